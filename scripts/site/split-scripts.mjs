// Reads esbuild's account of a split build, to tell which scripts each part of the game needs.
import { basename, dirname, parse, resolve } from 'node:path';

const MAIN = 'src/app/main.ts';

/**
 * esbuild makes a script for each set of parts that share some code. That would cut the menus into fifty, which
 * compress worse and each need listing. So every part is made to import all of the menus, which have loaded by then.
 */
export function keepMenusWhole({ inputs }) {
  const imports = Object.values(inputs).flatMap(({ imports }) => imports);
  const parts = imports.filter(({ kind }) => kind === 'dynamic-import').map(({ path }) => resolve(path));
  return (path, contents) =>
    parts.includes(path) ? `${contents}\nimport ${JSON.stringify(resolve(MAIN))};` : contents;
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
