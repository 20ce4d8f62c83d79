import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, countPixels } from '../support/browser-suite.ts';
import { startServer } from '../support/command.ts';

/** With `--assets` the page loads all of its art as one bundle, from which a test can take one away. */
const inBrowser = browserSuite({ serve: () => startServer(['--assets', '.']) });
const GAME = '?mode=descent&seed=dig170';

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

inBrowser('with no WebGL2, the page says so', async (open) => {
  const noWebgl = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  assert.match(await messageWhen(open, noWebgl), 'Deepfuse needs WebGL2');
});

inBrowser('a missing script, art bundle or shader is named', async (open) => {
  const missing = (name) => (page) => page.route(`**/${name}`, (route) => route.fulfill({ status: 404 }));
  assert.match(await messageWhen(open, missing('main.*.js')), /Could not load main\.\w+\.js/);
  assert.match(await messageWhen(open, missing('assets.json')), /assets\.json did not arrive.*404/);
  assert.is(await messageWhen(open, without('shaders/ground.glsl')), 'shaders/ground.glsl is missing');
});

inBrowser('a missing sheet is named, and the game plays with a stand-in', async (open) => {
  const game = await open(GAME, { prepare: without('sprites/ui/icons.png') });
  await game.frames(10);
  assert.is(await game.banner(), 'sprites/ui/icons.png is missing');
  assert.is((await game.state()).ticks, 10);
  assert.ok(countPixels(await game.canvas(), 0xff00ff) > 0);
});

inBrowser('with storage blocked, the player is told and the game plays', async (open) => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', { get: () => document.createElement('') });
  const game = await open(GAME, { prepare: (page) => page.addInitScript(block) });
  await game.frames(10);
  assert.match(await game.menuText(), "this browser's storage is blocked");
  assert.is((await game.state()).ticks, 10);
});

test.run();
