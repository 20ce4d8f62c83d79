import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { OLDEST_BROWSERS } from '../../scripts/site/browsers.mjs';
import { browserSuite, countPixels } from '../support/browser-suite.ts';
import { startServer } from '../support/command.ts';

/** With `--assets` the page loads all of its art as one bundle, from which a test can take one away. */
const inBrowser = browserSuite({ serve: () => startServer(['--assets', '.']) });
const GAME = '?mode=descent&seed=dig170';
const SINGLE_FILE = pathToFileURL(resolve('dist/deepfuse.html')).href;

const without = (path) => (page) =>
  page.route('**/assets.json', async (route) => {
    const json = await (await route.fetch()).json();
    delete json.files[path];
    await route.fulfill({ json });
  });

async function messageWhen(open, prepare) {
  const game = await open('', { prepare, starts: false });
  await game.until(() => !document.getElementById('message').textContent.startsWith('Loading'));
  assert.ok(await game.page.getByRole('alert').isVisible());
  return game.banner();
}

/** Opens the site and then the single file, and expects each to show one message, which cannot be closed. Returns the page. */
async function expectRefusal(open, options, wanted) {
  const game = await open('', { ...options, starts: false });
  const { page } = game;
  for (const url of [page.url(), SINGLE_FILE]) {
    if (url !== page.url()) await page.goto(url);
    const shown = page.locator('.message:visible');
    while ((await shown.innerText()).startsWith('Loading')) await page.waitForTimeout(20);
    assert.match(await shown.innerText(), wanted);
    assert.is(await page.locator('button').count(), 0);
  }
  return game;
}

inBrowser('with no WebGL2, the page says so, in the language of the link', async (open) => {
  const noWebgl = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const { page } = await expectRefusal(open, { prepare: noWebgl }, 'Deepfuse needs WebGL2');
  await page.goto(`${SINGLE_FILE}?lang=fr`);
  await page.locator('html[lang="fr"]').getByText('Deepfuse a besoin de WebGL2').waitFor();
  assert.match(await page.locator('meta[name="description"]').getAttribute('content'), 'gemmes');
});

inBrowser('with scripts off, the page says so', (open) =>
  expectRefusal(open, { javaScriptEnabled: false }, 'Deepfuse needs JavaScript'),
);

inBrowser('a browser that lacks a feature is told that it is too old', async (open) => {
  for (const lack of ['delete Intl.Segmenter', 'HTMLScriptElement.supports = () => false']) {
    const prepare = (page) => page.addInitScript(lack);
    const game = await expectRefusal(open, { prepare }, 'This browser is too old');
    // The game's script may well fail there, behind the message.
    game.errors.length = 0;
  }
});

test('the page and the manual name the versions that the game is built for', () => {
  for (const path of ['index.html', 'docs/hosting.md'])
    for (const target of OLDEST_BROWSERS) {
      const [, name, version] = /(\D+)(.+)/.exec(target);
      assert.match(
        readFileSync(path, 'utf8'),
        new RegExp(`${name}( or \\w+)?[ |]+${version}\\b`, 'i'),
        `${target} in ${path}`,
      );
    }
});

/** Runs in the page: what an extension, or a script that the host adds, may do. */
function failElsewhere() {
  const run = (script) => document.head.append(Object.assign(document.createElement('script'), script));
  run({ text: 'throw new Error("inline")' });
  run({ text: 'Promise.reject(new Error("rejected"))' });
  run({ text: 'setTimeout(() => { throw new Error("later"); })' });
  run({ src: URL.createObjectURL(new Blob(['throw new Error("loaded")'], { type: 'text/javascript' })) });
  dispatchEvent(
    new ErrorEvent('error', { message: 'ResizeObserver loop', filename: location.href, error: null }),
  );
}

inBrowser(
  "another script's error shows nothing, and the game's own shows a banner that Esc closes",
  async (open) => {
    const game = await open(GAME);
    for (const url of [game.page.url(), SINGLE_FILE + GAME]) {
      if (url !== game.page.url()) await game.page.goto(url);
      await game.started();
      await game.page.evaluate(failElsewhere);
      while (game.errors.length < 4) await game.page.waitForTimeout(20);
      assert.equal(
        [await game.banner(), game.errors.splice(0).sort()],
        ['', ['inline', 'later', 'loaded', 'rejected']],
      );

      await game.page.evaluate(() => {
        // One of the driver's own listeners then throws.
        const { driver } = deepfuseInternals;
        const { audio } = driver;
        driver.audio = undefined;
        dispatchEvent(new KeyboardEvent('keydown'));
        driver.audio = audio;
      });
      assert.match(await game.banner(), 'Deepfuse hit a fault');
      await game.press('Escape');
      assert.equal(
        [await game.banner(), await game.screen(), game.errors.splice(0).length],
        ['', 'playing', 1],
      );
    }
  },
);

inBrowser('a missing script, art bundle or shader is named', async (open) => {
  const missing = (name) => (page) => page.route(`**/${name}`, (route) => route.fulfill({ status: 404 }));
  assert.match(await messageWhen(open, missing('main.*.js')), /Could not load main\.\w+\.js/);
  assert.match(await messageWhen(open, missing('assets.json')), /assets\.json did not arrive.*404/);
  assert.is(await messageWhen(open, without('shaders/ground.glsl')), 'shaders/ground.glsl is missing');
});

inBrowser(
  'a missing sheet is named, the game plays with a stand-in, and a click closes the banner',
  async (open) => {
    const game = await open(GAME, { prepare: without('sprites/ui/icons.png') });
    await game.frames(10);
    assert.is(await game.banner(), 'sprites/ui/icons.png is missing');
    assert.is((await game.state()).ticks, 10);
    assert.ok(countPixels(await game.canvas(), 0xff00ff) > 0);
    await game.click('Close this message');
    await game.page.evaluate(() => deepfuseInternals.modeLoader.load());
    assert.equal([await game.banner(), await game.screen()], ['', 'playing']);
  },
);

inBrowser('with storage blocked, the player is told and the game plays', async (open) => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', { get: () => document.createElement('') });
  const game = await open(GAME, { prepare: (page) => page.addInitScript(block) });
  await game.frames(10);
  assert.match(await game.menuText(), "this browser's storage is blocked");
  assert.is((await game.state()).ticks, 10);
});

test.run();
