import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { colourCount } from '../support/browser-suite.ts';
import { takeOverFrames } from '../support/game-page.ts';
import { soakCount } from '../support/soak.ts';
import { builtSite, startHost } from '../support/static-host.ts';
import { checkWatchedGame, WATCHED_GAMES, watchGame } from '../support/watched-game.ts';
import { launchWebKit, webKitTest } from '../support/webkit.ts';

/** WebDriver's names for keys. */
const KEYS = { right: '\uE014', down: '\uE015', space: '\uE00D' };
const inWebKit = webKitTest();
let host;
let page;

/** Runs in the page. */
function prepare() {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  // To synthesize every sound is most of what a page costs.
  delete window.AudioContext;
}

if (inWebKit === test) {
  test.before(async () => {
    // WebDriver cannot add a script before a page's own, so the host does.
    const site = builtSite();
    const scripts = [takeOverFrames, prepare].map((script) => `<script>(${script})()</script>`).join('');
    const html = String(site['index.html']).replace('</head>', (end) => scripts + end);
    host = await startHost({ ...site, 'index.html': html });
    page = await launchWebKit();
  });
  test.after(() => Promise.all([page?.close(), host?.stop()]));
}

const gameOpens = () => page.until(() => globalThis.deepfuseInternals?.session !== undefined);
const result = () => page.evaluate(() => deepfuseInternals.session.game.result());

async function hold(key, frames) {
  await page.keyDown(key);
  await page.evaluate((frames) => {
    window.drawsNothing = true;
    runFrames(frames, 100);
  }, frames);
  await page.keyUp(key);
}

// The sample has each mode's first rules. Firefox plays them all.
const isFirstOfMode = (game) =>
  WATCHED_GAMES.find(({ definition }) => definition === game.definition) === game;
for (const { definition, name, query } of soakCount(WATCHED_GAMES.filter(isFirstOfMode), WATCHED_GAMES))
  inWebKit(`${name}: WebKit reaches the same hash as Node, and draws`, async () => {
    await page.goto(host.url + query);
    await gameOpens();
    checkWatchedGame(definition, await page.evaluate(watchGame));
    assert.equal(await page.evaluate(() => errors), []);
  });

for (const { mode } of MODE_DEFINITIONS)
  inWebKit(`${mode.id}: a game played with real keys in WebKit is the same after a reload`, async () => {
    await page.goto(`${host.url}?mode=${mode.id}&seed=reload${mode.id === 'heist' ? '&tutorial=on' : ''}`);
    await gameOpens();
    for (const key of [KEYS.right, KEYS.down, KEYS.space]) await hold(key, 3);
    const before = await result();
    assert.ok(before.ticks > 0, 'the game ran');
    await page.evaluate(() => deepfuseInternals.putAway());
    assert.equal(await page.evaluate(() => errors), []);
    await page.reload();
    await gameOpens();
    assert.equal(await result(), before);
  });

inWebKit('the single file is on the screen, selects only in fields, and reports its own fault', async () => {
  await page.goto(`${pathToFileURL(resolve('dist/deepfuse.html'))}?mode=minefield`);
  await gameOpens();
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  assert.ok(colourCount(await page.screenshot()) > 15);
  const selectable = await page.evaluate(() => {
    const field = document.getElementById('menu').appendChild(document.createElement('input'));
    return [document.getElementById('game'), field].map(
      (element) => getComputedStyle(element).webkitUserSelect,
    );
  });
  assert.equal(selectable, ['none', 'text']);
  await page.evaluate(() => {
    deepfuseInternals.message = () => {
      throw new Error('planted');
    };
  });
  await page.click(10, 100);
  await page.until(() => document.getElementById('message').textContent.includes('fault: planted'));
});

test.run();
