import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { browserSuite, colourCount, countPixels, PLACEHOLDER_COLOUR } from '../support/browser-suite.ts';
import { scratchFolder, startServer } from '../support/command.ts';
import { drawsGame, nameStarting, siteOfVersion, startHost } from '../support/static-host.ts';

const [A, B] = ['A', 'B'].map(siteOfVersion);
/** The mode with the least art, for the tests that only need some game. */
const GAME = '?mode=minefield';
const PATIENCE_MS = 4000;
const GREEN = 0x00ff00;
let host;
const inBrowser = browserSuite({ serve: async () => (host = await startHost(A)) });
test.before.each(() => Object.assign(host.move(), { files: A, isDown: false, delay: undefined }));

const isKept = (game) => game.until(() => navigator.serviceWorker.controller);

async function install(game) {
  await game.until(() => globalThis.deepfuseInternals);
  await game.page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await isKept(game);
  return game;
}

const openAndKeep = async (open) => install(await open('', { serviceWorkers: 'allow', starts: false }));

/** Without this, the browser's own cache could pass for the offline copy. */
async function clearBrowserCache({ context, page }) {
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
}

async function plays(game, url) {
  await game.page.goto(url);
  await game.until(drawsGame);
  const picture = await game.canvas();
  assert.ok(colourCount(picture) > 15, url);
  assert.equal([countPixels(picture, PLACEHOLDER_COLOUR), await game.banner()], [0, ''], url);
}

/** Begins in a game. The workshop must then have every mode, and the shaders' files. */
async function opensTools(game, url) {
  await game.page.keyboard.press('F3');
  await game.until(() => runFrames(1, 0) ?? document.querySelector('.inspector'));
  await game.press('F3', 'F3');
  await game.page.keyboard.press('F4');
  await game.page.getByRole('region', { name: 'Workshop' }).waitFor();
  await game.page.getByText('void main').first().waitFor({ state: 'attached' });
  assert.equal(
    [await game.page.evaluate(() => deepfuseInternals.model.definitions.length), await game.banner()],
    [MODE_DEFINITIONS.length, ''],
  );
  await game.page.goto(`${url}?bench`);
  await game.until(
    () => document.querySelector('.bench') && document.querySelector('link[rel=stylesheet]').sheet,
  );
}

/** Visits a page that runs the scripts of every mode and draws nothing, and returns the versions that they came from. */
async function versionsOnVisit(game) {
  await game.page.goto(`${host.url}?bench`);
  await game.until(() => document.querySelector('.bench'));
  return game.page.evaluate(() => [...new Set(versionsRun)].join());
}

async function visitsNewVersion(game) {
  const startedMs = Date.now();
  const versions = await versionsOnVisit(game);
  // On a busy machine the worker may run out of patience, and rightly serve the old version once more.
  if (versions === 'A' && Date.now() - startedMs > PATIENCE_MS) return visitsNewVersion(game);
  assert.is(versions, 'B');
}

const storedNames = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => url.split('/').at(-1)).sort();
  });

inBrowser(
  'from a sub-path, a visit to the title is enough for every mode and tool to work offline',
  async (open) => {
    const game = await open('', { serviceWorkers: 'allow', starts: false });
    await game.until(() => globalThis.deepfuseInternals);
    await isKept(game);

    const devtools = await game.context.newCDPSession(game.page);
    const { errors, data, url } = await devtools.send('Page.getAppManifest');
    const { icons, start_url } = JSON.parse(data);
    assert.equal([errors, new URL(start_url, url).href], [[], host.url]);
    const sizeOf = ({ width, height }) => `${width}x${height}`;
    assert.equal(
      icons.map(({ src, purpose }) => `${sizeOf(PNG.sync.read(A[src]))} ${purpose}`),
      ['192x192 any', '512x512 any', '512x512 maskable'],
    );

    host.isDown = true;
    await clearBrowserCache(game);
    for (const { mode } of MODE_DEFINITIONS) await plays(game, `${host.url}index.html?mode=${mode.id}`);
    await opensTools(game, host.url);
  },
);

inBrowser(
  'a deploy leaves an open page its own files, and the next visit gets all the new ones',
  async (open) => {
    const game = await openAndKeep(open);
    const oldPage = game.page;
    host.files = B;
    await clearBrowserCache(game);
    await game.openTab();
    // The second visit is the one that tidies.
    await visitsNewVersion(game);
    await visitsNewVersion(game);
    const oldArt = nameStarting(A, 'assets-arena.');
    assert.is(await oldPage.evaluate(async (url) => (await (await fetch(url)).text()).at(-1), oldArt), ' ');

    await oldPage.close();
    await game.until(() => {
      navigator.locks.query().then(({ held }) => (window.openPages = held.length));
      return window.openPages === 1;
    });
    await visitsNewVersion(game);
    assert.equal(
      await storedNames(game.page),
      Object.keys(B)
        .filter((name) => name !== 'sw.js')
        .sort(),
    );
    host.isDown = true;
    await plays(game, host.url + GAME);
    assert.equal(await game.page.evaluate(() => [...new Set(versionsRun)]), ['B']);
  },
);

inBrowser(
  'a deploy that is cut halfway, or a download that stalls, leaves the old version whole',
  async (open) => {
    const game = await openAndKeep(open);
    const main = nameStarting(B, 'main.');
    const cuts = {
      'no script': { ...B, [main]: undefined },
      'half a script': { ...B, [main]: B[main].subarray(0, B[main].length >> 1) },
      'half a page': { ...B, 'index.html': B['index.html'].slice(0, -200) },
      'no page': { ...B, 'index.html': undefined },
    };
    for (const [cut, files] of Object.entries(cuts)) {
      host.files = files;
      assert.is(await versionsOnVisit(game), 'A', cut);
    }

    let release;
    const released = new Promise((resolve) => (release = resolve));
    Object.assign(host, { files: B, delay: (name) => name === main && released });
    assert.is(await versionsOnVisit(game), 'A');
    release();
    await visitsNewVersion(game);
  },
);

inBrowser('where a built site was served before, edited art shows at the first visit', async (open) => {
  const mod = scratchFolder();
  mkdirSync(join(mod, 'shaders'));
  const green = readFileSync('shaders/overlay.glsl', 'utf8').replace(
    /}\s*$/,
    'colour = vec4(0.0, 1.0, 0.0, 1.0);}',
  );
  writeFileSync(join(mod, 'shaders/overlay.glsl'), green);
  const game = await open('nothing', { serviceWorkers: 'allow', starts: false });
  const built = await startServer();
  await game.page.goto(built.url + GAME);
  await install(game);
  await built.stop();

  const live = await startServer(['--assets', mod, '--port', new URL(built.url).port]);
  await game.page.reload();
  await game.until(drawsGame);
  assert.ok(countPixels(await game.canvas(), GREEN) > 1000);
  await game.until(() => {
    Promise.all([navigator.serviceWorker.getRegistrations(), caches.keys()]).then(
      (left) => (window.left = left.flat()),
    );
    return window.left?.length === 0;
  });
  await live.stop();
});

inBrowser('the single file plays every mode and opens the tools, and asks for nothing else', async (open) => {
  const alone = join(scratchFolder(), 'my game.html');
  writeFileSync(alone, readFileSync(resolve('dist/deepfuse.html')));
  const { href } = pathToFileURL(alone);
  const game = await open('nothing', { starts: false });
  const asked = [];
  game.page.on('request', (request) => asked.push(request.url()));
  for (const { mode } of MODE_DEFINITIONS) await plays(game, `${href}?mode=${mode.id}`);
  await opensTools(game, href);
  assert.equal(
    asked.filter((url) => !url.startsWith(href) && !/^(blob|data):/.test(url)),
    [],
  );
});

test.run();
