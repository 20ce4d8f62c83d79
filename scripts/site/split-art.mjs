// Splits the art into one bundle for the menus and one for each mode. It runs the page's own code to see which sheets
// each of them names, so a new mode needs no setting.

import * as esbuild from 'esbuild';
import { decode } from 'fast-png';
import { BUNDLE_PATH, lateBundlePath, modeBundlePath, SOURCES_PATH } from '../../src/assets/asset-bundle.ts';
import { parseSheet } from '../../src/assets/sheet.ts';
import { InputError, messageOf } from '../../src/core/input-error.ts';
import { shrink } from './shrink-art.mjs';

const PAGE_MODULES = `
  import './src/shell/app.ts';
  import './src/drivers/browser/driver.ts';
  export { LAZY_MODES } from './src/app/lazy-modes.ts';
  export { ANIMATIONS } from './src/scene/animation-ref.ts';`;

const pathsOf = (sheet) => [`sprites/${sheet}.png`, `sprites/${sheet}.json`];
const sheetsOf = ({ ANIMATIONS }) => [...new Set(ANIMATIONS.map(({ sheet }) => sheet))];

/** The sheets that the menus draw, and by the path of a mode's bundle, the further ones that it holds. */
async function findSheets() {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: PAGE_MODULES, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const url = `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`;
  const page = await import(url);
  const ofMenus = sheetsOf(page);
  const ofModes = {};
  for (const [index, { info }] of page.LAZY_MODES.entries()) {
    // Another fragment gives a fresh copy, in which no other mode has been loaded.
    const copy = await import(`${url}#${info.id}`);
    const late = (await copy.LAZY_MODES[index].load()).presentation?.lateSheets ?? [];
    ofModes[modeBundlePath(info.id)] = sheetsOf(copy).filter(
      (sheet) => ![...ofMenus, ...late].includes(sheet),
    );
    if (late.length > 0) ofModes[lateBundlePath(info.id)] = [...late];
  }
  return { ofMenus, ofModes };
}

/** Throws an InputError, so that a site with a broken sheet is never built. */
function checkSheet(files, sheet) {
  const [pngPath, jsonPath] = pathsOf(sheet);
  for (const path of [pngPath, jsonPath])
    if (files[path] === undefined) throw new InputError(`${path} is missing`);
  let image;
  try {
    image = decode(Buffer.from(files[pngPath], 'base64'));
  } catch (error) {
    throw new InputError(`${pngPath}: the PNG is damaged (${messageOf(error)})`);
  }
  parseSheet(jsonPath, files[jsonPath], image);
}

export const bundleOf = (files) => JSON.stringify({ files, isLive: false });

/** Returns the bundles by file name. A sheet that two modes draw is in both of theirs. */
export async function splitArt(files) {
  const { ofMenus, ofModes } = await findSheets();
  const modeSheets = Object.values(ofModes).flat();
  for (const sheet of new Set([...ofMenus, ...modeSheets])) checkSheet(files, sheet);
  const modePaths = modeSheets.flatMap(pathsOf);
  // With the PNGs apart from the text, a bundle is smaller when gzipped.
  const pngsLast = (a, b) => a.endsWith('.png') - b.endsWith('.png');
  const bundleOfPaths = (paths) =>
    bundleOf(Object.fromEntries(paths.sort(pngsLast).map((path) => [path, shrink(path, files[path])])));
  const sources = Object.entries(files).filter(([path, content]) => shrink(path, content) !== content);
  return Object.fromEntries([
    [BUNDLE_PATH, bundleOfPaths(Object.keys(files).filter((path) => !modePaths.includes(path)))],
    ...Object.entries(ofModes).map(([path, sheets]) => [path, bundleOfPaths(sheets.sort().flatMap(pathsOf))]),
    // Last, so that whatever reads every bundle in order ends with these.
    [SOURCES_PATH, bundleOf(Object.fromEntries(sources))],
  ]);
}
