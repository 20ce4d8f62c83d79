// Builds the site, its single file, the command and the library into dist/.
// With --serve, it leaves out the library, serves the site, and rebuilds on every save. --with FOLDER then adds a mode.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { addMode } from './scripts/extra-mode.mjs';
import { listBenchCases } from './scripts/list-bench-cases.mjs';
import { listContent } from './scripts/list-content.mjs';
import { listMessages } from './scripts/list-messages.mjs';
import { writeDeclarations } from './scripts/package/declarations.mjs';
import { LICENCES_NAME, licencesOf } from './scripts/package/licences.mjs';
import { OLDEST_BROWSERS } from './scripts/site/browsers.mjs';

// The build reads the art, and serves, with the same code as the command.
register('./scripts/typescript-hooks.mjs', import.meta.url);
const { readAssetFiles } = await import('./src/server/asset-files.ts');
const { BUNDLE_PATH } = await import('./src/assets/asset-bundle.ts');

process.chdir(fileURLToPath(new URL('.', import.meta.url)));
listBenchCases();
listContent();
try {
  listMessages();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
const SITE = 'dist/site';
const [flag, ...serveArgs] = process.argv.slice(2);
const withAt = flag === '--serve' ? serveArgs.indexOf('--with') : -1;
const extraModes = withAt < 0 ? [] : [addMode(serveArgs.splice(withAt, 2)[1] ?? '.')];

const page = {
  entryPoints: [
    'src/app/main.ts',
    'src/tools/bench/page/bench.css',
    'src/tools/inspector/inspector.css',
    'src/tools/workshop/styles/workshop.css',
  ],
  entryNames: '[name]',
  outdir: SITE,
  bundle: true,
  format: 'esm',
  target: OLDEST_BROWSERS,
};

/** Colyseus imports these for what the game never uses: its own HTTP routes, and optional parts of its own. */
const UNUSED_BY_SERVER = /^(express|@colyseus\/(tools|auth|greeting-banner)|@pm2\/io|msgpackr-extract)$/;
const leaveOutUnused = {
  name: 'leave out unused',
  setup(build) {
    build.onResolve({ filter: UNUSED_BY_SERVER }, ({ path }) => ({ path, namespace: 'unused' }));
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

const command = {
  entryPoints: {
    cli: 'src/cli/main.ts',
    'cli-module-host': 'src/cli/bots/module-host.ts',
    'cli-search-copy': 'src/cli/bots/search-copy.ts',
    'cli-tournament-worker': 'src/cli/bots/tournament-worker.ts',
  },
  outdir: 'dist',
  // The match server is a part of its own, which only `serve` loads.
  splitting: true,
  chunkNames: 'cli-[name]-[hash]',
  plugins: [leaveOutUnused, ...extraModes],
  // Outside a browser, the first of these would bring 90 kB of tables for legacy encodings.
  alias: { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-lite.js' },
  // For the CommonJS packages in the bundle.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
  bundle: true,
  // Folds constants, which a bundle would otherwise read as variables in every hot loop.
  minifySyntax: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
};

const library = {
  entryPoints: { grid: 'src/grid/index.ts', library: 'src/app/library.ts' },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2022',
};

function copyStaticFiles() {
  mkdirSync(SITE, { recursive: true });
  copyFileSync('index.html', `${SITE}/index.html`);
  copyFileSync('sprites/icon.png', `${SITE}/icon.png`);
  writeFileSync(`${SITE}/${BUNDLE_PATH}`, JSON.stringify({ files: readAssetFiles('.'), isLive: false }));
}

async function serveAndWatch(values) {
  const { startServing } = await import('./src/cli/serve.ts');
  let site;
  let endFirstBuild;
  const firstBuild = new Promise((resolve) => (endFirstBuild = resolve));
  function onBuilt({ errors }) {
    endFirstBuild(errors);
    if (errors.length === 0) site?.announce('code');
  }
  const reloadPages = { name: 'reload pages', setup: (build) => build.onEnd(onBuilt) };
  const relistMessages = { name: 'list messages', setup: (build) => build.onStart(listMessages) };
  const context = await esbuild.context({
    ...page,
    sourcemap: true,
    plugins: [relistMessages, reloadPages, ...extraModes],
  });
  try {
    // Watching begins with a build. Serving waits for it, or it would reload the first page to be opened.
    await context.watch();
    const errors = await firstBuild;
    if (errors.length > 0) throw new Error(`The page's code has an error: ${errors[0].text}`);
    const singleFile = async () => {
      const { buildSingleFile } = await import('./scripts/site/build-site.mjs');
      return buildSingleFile(page, extraModes);
    };
    site = await startServing(SITE, { assets: '.', ...values }, true, singleFile);
  } catch (error) {
    await context.dispose();
    throw error;
  }
}

async function buildPackage(commandMetafile) {
  const { buildSite } = await import('./scripts/site/build-site.mjs');
  const siteMetafiles = await buildSite(page, 'dist/deepfuse.html');
  const { metafile } = await esbuild.build({ ...library, metafile: true });
  writeFileSync(`dist/${LICENCES_NAME}`, licencesOf([commandMetafile, metafile, ...siteMetafiles]));
  writeDeclarations(Object.values(library.entryPoints), 'dist/types');
}

rmSync('dist', { recursive: true, force: true });
// esbuild has already printed whatever it rejects.
const builtCommand = await esbuild.build({ ...command, metafile: true }).catch(() => process.exit(1));
const { writeSchemas } = await import('./scripts/package/schemas.mjs');
writeSchemas('dist/schemas');
if (flag === '--serve') {
  copyStaticFiles();
  const [{ runCommand }, { serve }] = await Promise.all([
    import('./src/cli/run.ts'),
    import('./src/cli/serve.ts'),
  ]);
  await runCommand([{ ...serve, run: serveAndWatch }], ['serve', ...serveArgs]);
} else {
  await buildPackage(builtCommand.metafile).catch((error) => {
    if (!error.errors) console.error(error.message);
    process.exit(1);
  });
}
