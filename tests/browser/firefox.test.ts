import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { firefoxTest, launchFirefox } from '../support/firefox.ts';
import { takeOverFrames } from '../support/game-page.ts';
import { builtSite, startHost } from '../support/static-host.ts';
import { checkWatchedGame, WATCHED_GAMES, watchGame } from '../support/watched-game.ts';

const inFirefox = firefoxTest();
const errors = [];
let host;
let browser;
let page;

if (inFirefox === test) {
  test.before(async () => {
    host = await startHost(builtSite());
    browser = await launchFirefox();
    [page] = await browser.pages();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.evaluateOnNewDocument(takeOverFrames);
  });
  test.after(() => Promise.all([browser?.close(), host?.stop()]));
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

for (const [index, { definition, name, query }] of WATCHED_GAMES.entries()) {
  const [way, addressOf] = WAYS[index % WAYS.length];
  inFirefox(`${name}, ${way}: Firefox reaches the same hash as Node, and draws`, async () => {
    await page.goto((await addressOf()) + query);
    await page.waitForFunction(() => globalThis.deepfuseInternals?.session, { polling: 20 });
    checkWatchedGame(definition, await page.evaluate(watchGame));
    assert.equal(errors, []);
  });
}

test.run();
