// Builds the site for a static host, and the single file.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as esbuild from 'esbuild';
import { minify } from 'oxc-minify';
import { BUNDLE_PATH, modeBundlePath } from '../../src/assets/asset-bundle.ts';
import { SINGLE_FILE_NAME } from '../../src/assets/site-table.ts';
import { readAssetFiles } from '../../src/server/asset-files.ts';
import { LICENCES_NAME, licencesOf } from '../package/licences.mjs';
import { OLDEST_BROWSERS } from './browsers.mjs';
import { moveSounds } from './move-sounds.mjs';
import { hashedSite, singleFile } from './pages.mjs';
import { bundleOf, splitArt } from './split-art.mjs';
import { splitEnglish } from './split-english.mjs';
import { keepScriptsWhole, scriptPartsOf } from './split-scripts.mjs';
import { stripDescriptions } from './strip-descriptions.mjs';

/** twgl makes its 3D shapes' helpers by calls as it loads, which keeps them in a bundle unless they are marked. */
const dropUnusedTwgl = {
  name: 'drop unused twgl',
  setup: (build) =>
    build.onLoad({ filter: /twgl-full\.module\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /^const \w+ = (?=createBuffer(Info)?Func\(|wrapCallbackFnToAsyncFn\()/gm,
        '$&/* @__PURE__ */ ',
      ),
    })),
};

/** They are for translators. */
const dropMessageComments = {
  name: 'drop message comments',
  setup: (build) =>
    build.onLoad({ filter: /\.ftl$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^#.*\r?\n/gm, ''),
      loader: 'text',
    })),
};

/** Each rewrite takes a source file's path and text, and returns the text to bundle. */
const rewriteSources = (...rewrites) => ({
  name: 'rewrite sources',
  setup: (build) =>
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: rewrites.reduce((text, rewrite) => rewrite(path, text), readFileSync(path, 'utf8')),
      loader: 'ts',
    })),
});

/** A page is no text screen. Told so, the minifier leaves out what the modes draw only in a terminal. */
const dropTextScreen = (path, contents) =>
  /[\\/]src[\\/]modes[\\/]/.test(path)
    ? contents
        .replace(/\b(\w+\.)*scene\.textScreen\b(?![.?])/g, 'undefined')
        .replace(/glyphRules: GLYPH_RULES,/, '')
    : contents;

/** Oxc's minifier shrinks esbuild's output a little further. */
async function minifyAgain({ files, metafile }) {
  const options = { module: true, compress: { target: OLDEST_BROWSERS } };
  const shrunk = Object.entries(files).map(async ([name, text]) => {
    if (!name.endsWith('.js')) return [name, text];
    const { code, errors } = await minify(name, text, options);
    if (errors.length > 0) throw new Error(`${name}: ${errors[0].message}`);
    return [name, code];
  });
  return { files: Object.fromEntries(await Promise.all(shrunk)), metafile };
}

async function bundle(options, plugins = []) {
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    minify: true,
    // licences.txt has them all.
    legalComments: 'none',
    metafile: true,
    write: false,
    plugins: [dropUnusedTwgl, dropMessageComments, ...plugins],
  });
  return { files: Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])), metafile };
}

const readIcons = () => ({
  ...Object.fromEntries(readdirSync('icons').map((name) => [name, readFileSync(`icons/${name}`)])),
  'icon.png': readFileSync('sprites/icon.png'),
});

function singleFileOf(wholeScript, art, licences) {
  const inlined = { ...wholeScript.files, ...readIcons(), [BUNDLE_PATH]: bundleOf(art) };
  return singleFile(readFileSync('index.html', 'utf8'), inlined, licences);
}

/** Its text, from the project as it now is. `npm start` makes it when the workshop exports a game. */
export async function buildSingleFile(page, plugins) {
  const wholeScript = await bundle(page, plugins);
  return singleFileOf(wholeScript, readAssetFiles('.'), licencesOf([wholeScript.metafile]));
}

/** `page` holds esbuild's options for the page's scripts, and names the site's folder. Returns the metafiles. */
export async function buildSite(page, singleFilePath) {
  const art = readAssetFiles('.');
  const wholeScript = await bundle(page);
  const [scripts, worker, artBundles] = await Promise.all([
    bundle({ ...page, splitting: true, chunkNames: '[name]-[hash]' }, [
      rewriteSources(
        keepScriptsWhole(wholeScript.metafile),
        splitEnglish(wholeScript.metafile),
        stripDescriptions(),
        dropTextScreen,
        await moveSounds(wholeScript.metafile),
      ),
    ]).then(minifyAgain),
    bundle({ ...page, entryPoints: ['src/app/sw.ts'], format: 'iife' }),
    splitArt(art),
  ]);
  const html = readFileSync('index.html', 'utf8');
  const parts = scriptPartsOf(scripts.metafile);
  for (const [part, names] of Object.entries(parts))
    if (modeBundlePath(part) in artBundles) names.push(modeBundlePath(part));
  const hashed = hashedSite(html, { ...scripts.files, ...artBundles, ...readIcons() }, parts);
  const metafiles = [scripts.metafile, worker.metafile];
  const licences = licencesOf(metafiles);
  // The page's table leaves these two out, so that no visit loads them.
  const single = singleFileOf(wholeScript, art, licences);
  const site = { ...worker.files, [LICENCES_NAME]: licences, [SINGLE_FILE_NAME]: single, ...hashed };
  mkdirSync(page.outdir, { recursive: true });
  for (const [name, content] of Object.entries(site)) writeFileSync(`${page.outdir}/${name}`, content);
  writeFileSync(singleFilePath, single);
  return metafiles;
}
