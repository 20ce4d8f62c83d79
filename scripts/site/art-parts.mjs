// Splits the art by who needs it, and packs each part for the built site.
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import { PNG } from 'pngjs';
import { parseSheet } from '../../src/assets/sheet.ts';
import { COMMON_PART, partFileName } from '../../src/assets/site-table.ts';
import { InputError, messageOf } from '../../src/core/input-error.ts';
import { packPart } from '../../src/scene/packing/art-part.ts';

const MENU_MODULES = ['./src/shell/app.ts', './src/drivers/browser/driver.ts'];

/** Runs some modules apart from all others, to see which sheets their looks name. */
async function loadAlone(modules) {
  const contents = [...modules, './src/scene/animation-ref.ts']
    .map((path) => `export * from '${path}';`)
    .join('');
  const { outputFiles } = await esbuild.build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const exported = await import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
  );
  const pack = Object.values(exported).find((value) => value?.createView);
  return { pack, sheets: [...new Set(exported.ANIMATIONS.map((look) => look.sheet))].sort() };
}

/** By mode, the sheets that neither the menus nor another mode draw. */
async function findSheetsOfModes() {
  const folders = readdirSync('src/modes', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const [menus, ...modes] = await Promise.all(
    [MENU_MODULES, ...folders.map(({ name }) => [`./src/modes/${name}/definition.ts`])].map(loadAlone),
  );
  const uses = [menus, ...modes].flatMap(({ pack, sheets }) => [...sheets, pack?.info.picture.sheet]);
  const isUsedOnce = (sheet) => uses.indexOf(sheet) === uses.lastIndexOf(sheet);
  return Object.fromEntries(modes.map(({ pack, sheets }) => [pack.mode.id, sheets.filter(isUsedOnce)]));
}

function readPng(path, base64) {
  try {
    return PNG.sync.read(Buffer.from(base64, 'base64'));
  } catch (error) {
    throw new InputError(`${path}: the PNG is damaged (${messageOf(error)})`);
  }
}

export function readSheet(files, name) {
  const [pngPath, jsonPath] = [`sprites/${name}.png`, `sprites/${name}.json`];
  for (const path of [pngPath, jsonPath])
    if (files[path] === undefined) throw new InputError(`${path} is missing`);
  const { width, height, data } = readPng(pngPath, files[pngPath]);
  const { frames, animations } = parseSheet(jsonPath, files[jsonPath], { width, height });
  return { name, width, height, frames, animations, colours: new Uint32Array(new Uint8Array(data).buffer) };
}

/** The length of the index, the index, then the pixels. It is gzipped here, since hosts leave a `.bin` as it is. */
function partFile(part) {
  const { index, pixels } = packPart(part);
  const zipped = gzipSync(JSON.stringify(index), { level: 9 });
  const length = Buffer.alloc(4);
  length.writeUInt32BE(zipped.length);
  return Buffer.concat([length, zipped, pixels]);
}

/** `files` is the plain bundle's. Returns the parts by file name, and which sheets each mode's part holds. */
export async function packArt(files) {
  const sheetsOfMode = await findSheetsOfModes();
  const ofModes = Object.values(sheetsOfMode).flat();
  const sheetNames = Object.keys(files).flatMap((path) => /^sprites\/(.*)\.json$/.exec(path)?.[1] ?? []);
  const shaders = Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith('shaders/')));
  const namesByPart = {
    ...sheetsOfMode,
    [COMMON_PART]: sheetNames.filter((name) => !ofModes.includes(name)).sort(),
  };
  const parts = Object.entries(namesByPart).map(([part, names]) => [
    partFileName(part),
    partFile({
      files: part === COMMON_PART ? shaders : {},
      sheets: names.map((name) => readSheet(files, name)),
    }),
  ]);
  return { parts: Object.fromEntries(parts), sheetsOfMode };
}
