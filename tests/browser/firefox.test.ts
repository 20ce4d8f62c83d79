import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { Game } from '../../src/engine/game.ts';
import { rulesFor } from '../../src/engine/setup.ts';
import { defaultBot } from '../../src/modes/mode-definition.ts';
import { colourCount, countPixels, PLACEHOLDER_COLOUR } from '../support/browser-suite.ts';
import { ensureDisplay, firefoxObstacle, launchFirefox } from '../support/firefox.ts';
import { takeOverFrames } from '../support/game-page.ts';
import { builtSite, startHost } from '../support/static-host.ts';

const SECONDS_PLAYED = 20;
const obstacle = firefoxObstacle();
if (obstacle && process.env.CI === 'true') throw new Error(obstacle);
if (obstacle) console.log(`note: ${obstacle}`);
const inFirefox = obstacle ? test.skip : test;
const errors = [];
let host;
let browser;
let page;

if (!obstacle) {
  ensureDisplay();
  test.before(async () => {
    host = await startHost(builtSite());
    browser = await launchFirefox();
    [page] = await browser.pages();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.evaluateOnNewDocument(takeOverFrames);
  });
  test.after(() => Promise.all([browser?.close(), host?.stop()]));
}

function resultInNode(pack, setup, ticks) {
  const game = new Game(pack.mode, setup);
  const bots = Array.from({ length: rulesFor(pack.mode, setup).seats }, (_, seat) =>
    pack.bots.create(game.world, defaultBot(pack, setup.difficulty), seat, setup.seed),
  );
  while (!game.isOver && game.world.state.tick < ticks) game.step(Uint32Array.from(bots, (bot) => bot()));
  return game.result();
}

async function checkGame(url, pack, rules) {
  await page.goto(`${url}?mode=${pack.mode.id}&rules=${rules}&seed=fox+%C3%A9&watch`);
  await page.waitForFunction(() => globalThis.deepfuseInternals?.session, { polling: 20 });
  const { setup, result, picture, banner } = await page.evaluate(async (seconds) => {
    const { game } = deepfuseInternals.session;
    runFrames(4 * seconds, 250);
    const picture = document.getElementById('game').toDataURL();
    return {
      setup: game.setup,
      result: game.result(),
      picture,
      banner: document.getElementById('message').textContent,
    };
  }, SECONDS_PLAYED);
  assert.equal([banner, errors], ['', []]);
  assert.ok(result.ticks > 0, 'the game ran');
  assert.equal(result, resultInNode(pack, setup, result.ticks));
  const image = PNG.sync.read(Buffer.from(picture.split(',')[1], 'base64'));
  assert.ok(colourCount(image) > 15, `only ${colourCount(image)} colours were drawn`);
  assert.is(countPixels(image, PLACEHOLDER_COLOUR), 0);
}

/** Each game is loaded in the next of these ways, so that one short session covers them all. */
const WAYS = Object.entries({
  'from a host': () => Object.assign(host, { isDown: false }).url,
  offline: async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 20 });
    return Object.assign(host, { isDown: true }).url;
  },
  'from the single file': () => pathToFileURL(resolve('dist/deepfuse.html')).href,
});

const GAMES = MODE_DEFINITIONS.flatMap((pack) => pack.info.rulesets.map(({ rules }) => ({ pack, rules })));
for (const [index, { pack, rules }] of GAMES.entries()) {
  const [way, addressOf] = WAYS[index % WAYS.length];
  inFirefox(`${pack.mode.id}, ${rules}, ${way}: Firefox reaches the same hash as Node, and draws`, async () =>
    checkGame(await addressOf(), pack, rules),
  );
}

test.run();
