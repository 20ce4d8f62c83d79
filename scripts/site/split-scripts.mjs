// Reads esbuild's account of a split build, to tell which scripts each part of the game needs.
import { basename, dirname, parse, resolve } from 'node:path';

export const MAIN = 'src/app/main.ts';

export const DEFINITION = /^src\/modes\/(\w+)\/definition\.ts$/;
/** Loading these defines no animation, so a mode that has no use for one needs no more art for it. */
const ENGINE = /^src\/(core|ecs|engine|grid|minesweeper|systems)\//;

/** A source file, and all that it loads at once. */
export function importedBy(inputs, entry) {
  const paths = new Set([entry]);
  for (const importer of paths)
    for (const { path, kind } of inputs[importer].imports)
      if (kind === 'import-statement' && path in inputs) paths.add(path);
  return [...paths];
}

/**
 * esbuild makes a script for each set of parts that share some code. That would give a hundred, which compress worse,
 * and must list what they take from each other. So a part that uses any of the menus, of a mode, or of the engine code
 * that modes share is made to import the whole of it.
 */
export function keepScriptsWhole({ inputs }) {
  const imports = Object.values(inputs).flatMap(({ imports }) => imports);
  const parts = imports
    .filter(({ kind, path }) => kind === 'dynamic-import' && path in inputs)
    .map(({ path }) => path);
  const inMenus = new Set(importedBy(inputs, MAIN));
  const ownOf = (part) => importedBy(inputs, part).filter((path) => !inMenus.has(path));
  const modes = [...new Set(parts.filter((part) => DEFINITION.test(part)))];
  const ofEngine = modes.flatMap(ownOf).filter((path) => ENGINE.test(path));
  const shared = [...new Set(ofEngine.filter((path, index) => ofEngine.indexOf(path) < index))];
  function wholesOf(part) {
    const own = ownOf(part);
    const used = modes.filter(
      (mode) => mode !== part && own.some((path) => path.startsWith(`${dirname(mode)}/`)),
    );
    return [MAIN, ...used, ...(own.some((path) => shared.includes(path)) ? shared : [])];
  }
  const added = new Map(parts.map((part) => [resolve(part), wholesOf(part)]));
  return (path, contents) =>
    [contents, ...(added.get(path) ?? []).map((whole) => `import ${JSON.stringify(resolve(whole))};`)].join(
      '\n',
    );
}

/** A mode is named after its folder, and anything else after its file. */
function partNameOf(entryPoint) {
  const name = parse(entryPoint).name;
  return name === 'definition' ? basename(dirname(entryPoint)) : name;
}

/** By part, the names of its scripts. `main` is the menus, and no other part repeats its scripts. */
export function scriptPartsOf({ outputs }) {
  function withImports(path) {
    const paths = new Set([path]);
    for (const importer of paths)
      for (const { path, kind } of outputs[importer].imports)
        if (kind === 'import-statement') paths.add(path);
    return [...paths].map((path) => basename(path));
  }
  const entries = Object.entries(outputs).filter(([, { entryPoint }]) => /\.(ts|ftl)\b/.test(entryPoint));
  const { main, ...others } = Object.fromEntries(
    entries.map(([path, { entryPoint }]) => [partNameOf(entryPoint), withImports(path)]),
  );
  const ownScripts = ([part, names]) => [part, names.filter((name) => !main.includes(name))];
  return { main, ...Object.fromEntries(Object.entries(others).map(ownScripts)) };
}
