import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { tableIn } from '../../src/assets/site-table.ts';
import { translate } from '../../src/text/messages.ts';
import { browserSuite, countPixels, PLACEHOLDER_COLOUR } from '../support/browser-suite.ts';
import { soakCount } from '../support/soak.ts';
import { builtSite, drawsGame, nameStarting, startHost } from '../support/static-host.ts';

const LIMIT_BYTES = 450_000;
const site = builtSite();
const { files, parts } = tableIn(String(site['index.html']));
const urlsOf = (part) => parts[part].map((name) => files[name].url);
/** A browser with a window fetches these by itself. */
const DRESSING = ['icon.', 'icon-192.', 'app.'].map((start) => nameStarting(site, start));
let host;
const inBrowser = browserSuite({ serve: async () => (host = await startHost(site)) });
test.before.each(() => Object.assign(host.move(), { files: site, sent: [], delay: undefined }));

const FIRST_VISIT = { starts: false, serviceWorkers: 'allow' };

/** However slow the machine, this player never leaves the menus alone. Only requests matter, so nothing is rasterised. */
function hurry() {
  window.drawsNothing = true;
  setInterval(() => dispatchEvent(new Event('pointerdown')), 200);
}
const HURRIED_VISIT = { ...FIRST_VISIT, prepare: (page) => page.addInitScript(hurry) };

async function openTitle(open) {
  const game = await open('', HURRIED_VISIT);
  await game.until(() => globalThis.deepfuseInternals);
  await game.frames(1);
  return game;
}

async function click(game, name) {
  await game.page.getByRole('button', { name }).first().dispatchEvent('click');
  await game.frames(1);
}

const reaches = (game, page) =>
  game.until((page) => runFrames(1, 0) ?? document.getElementById('menu').dataset.screen === page, page);

async function throughTitle(open, { info }) {
  const game = await openTitle(open);
  await click(game, translate(info.title));
  await reaches(game, 'start');
  await game.page.keyboard.press('Enter');
  return game;
}

const byLink = (open, { mode }) => open(`?mode=${mode.id}&seed=1`, HURRIED_VISIT);

for (const definition of MODE_DEFINITIONS) {
  // Both ways fetch the same, so the sample tries both only for the largest mode, which is the first.
  const ways = Object.entries({ 'through the title': throughTitle, 'by link': byLink });
  for (const [way, begin] of ways.slice(0, soakCount(definition === MODE_DEFINITIONS[0] ? 2 : 1, 2))) {
    inBrowser(
      `${definition.mode.id} ${way}: all that is fetched before the game runs is under 450 kB`,
      async (open) => {
        const game = await begin(open, definition);
        const runsAtMs = await (await game.until(drawsGame)).jsonValue();
        const fetched = host.sent.filter(({ atMs }) => atMs <= runsAtMs).map(({ name }) => name);
        assert.equal(
          fetched.filter((name) => /\.js(on)?$/.test(name)).sort(),
          [...urlsOf('main'), files['assets.json'].url, ...urlsOf(definition.mode.id)].sort(),
        );
        const names = [...fetched, ...DRESSING.filter((name) => !fetched.includes(name))];
        const bytes = names.reduce((sum, name) => sum + gzipSync(site[name]).length, 0);
        console.log(`note: ${definition.mode.id} ${way} takes ${(bytes / 1000).toFixed(1)} kB gzipped`);
        assert.ok(bytes < LIMIT_BYTES, `${bytes} bytes, in ${names.join(', ')}`);
        assert.is(await game.banner(), '');
      },
    );
  }
}

test("no mode's simulation, bots or view is in the menus' scripts, or in another mode's", () => {
  const textOf = (part) =>
    urlsOf(part)
      .map((url) => site[url])
      .join();
  const phrases = {
    descent: 'descent/learnt/',
    arena: 'arena/ground',
    minefield: 'minefield/taught',
    heist: 'heist/met/',
  };
  for (const [mode, phrase] of Object.entries(phrases))
    assert.equal(
      ['main', ...Object.keys(phrases)].filter((part) => textOf(part).includes(phrase)),
      [mode],
    );
});

inBrowser('a game with a bot waits for the bots to arrive, and then plays', async (open) => {
  const game = await openTitle(open);
  await click(game, 'Descent');
  await reaches(game, 'start');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.delay = (name) => urlsOf('bots').includes(name) && released;
  await click(game, 'Watch');
  await game.frames(10);
  assert.equal([await game.screen(), (await game.state()).ticks], ['playing', 0]);
  release();
  await game.until(() => runFrames(1, 20) ?? deepfuseInternals.session.world.state.tick > 0);
  assert.is(await game.banner(), '');
});

inBrowser('while its art is on its way, a game neither starts nor takes a press', async (open) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.delay = (name) => name.startsWith('assets-descent.') && released;
  const game = await open('?mode=descent&seed=dig170', HURRIED_VISIT);
  await game.until(() => globalThis.deepfuseInternals?.modeLoader.isWaiting);
  await game.frames(30);
  await game.press('Space', 'Enter');
  assert.is(await game.screen(), 'title');
  assert.match(await game.menuText(), 'Loading Descent...');
  release();
  await game.until(() => deepfuseInternals.session !== undefined);
  await game.frames(10);
  assert.equal([await game.screen(), (await game.state()).ticks, await game.banner()], ['playing', 10, '']);
  assert.match(await game.status(), '3 bombs');
});

inBrowser('art or a script that is missing or cut short is named, and a press tries again', async (open) => {
  const [common, art] = ['assets.json', 'assets-minefield.json'].map((name) => files[name].url);
  const script = urlsOf('minefield')[1];
  host.files = { ...site, [common]: undefined, [art]: site[art].subarray(0, -100) };
  const game = await open('?mode=minefield', FIRST_VISIT);
  await game.until((name) => document.getElementById('message').textContent.includes(name), common);
  host.files[common] = site[common];
  await game.page.keyboard.press('Space');
  await reaches(game, 'confirm');
  assert.match(await game.menuText(), art);
  host.files = site;
  await game.page.keyboard.press('Enter');
  await game.until(drawsGame);
  assert.equal([await game.banner(), countPixels(await game.canvas(), PLACEHOLDER_COLOUR)], ['', 0]);

  host.files = { ...site, [script]: undefined };
  const second = await open('?mode=minefield', HURRIED_VISIT);
  await second.until(() => globalThis.deepfuseInternals);
  await reaches(second, 'confirm');
  assert.match(await second.menuText(), script);
  host.files = site;
  await second.page.keyboard.press('Enter');
  await second.until(drawsGame);
});

inBrowser('a game that needs late art waits for it, paused, and is then drawn whole', async (open) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.delay = (name) => name.startsWith('assets-descent-late.') && released;
  const game = await open('?mode=descent&seed=1', FIRST_VISIT);
  await reaches(game, 'playing');
  await game.frames(10);
  assert.is(await game.screen(), 'playing');
  await game.press('Escape');
  await game.page.evaluate(() => {
    const bytes = new TextEncoder().encode(
      'deepfuse level 1\nmode: descent\n\n#######\n#@..g.#\n#=###$#\n#######',
    );
    deepfuseInternals.message({ kind: 'fileOpened', name: 'mole.txt', bytes });
  });
  await game.until(() => deepfuseInternals.model.game.level !== undefined);
  await game.page.evaluate(() => deepfuseInternals.dispatch({ kind: 'open', page: 'playing' }));
  await game.frames(3);
  assert.is(await game.screen(), 'paused');
  release();
  await game.page.evaluate(() => deepfuseInternals.lateArt.load());
  await game.press('Escape');
  await game.frames(10);
  assert.equal(
    [await game.screen(), await game.banner(), countPixels(await game.canvas(), PLACEHOLDER_COLOUR)],
    ['playing', '', 0],
  );
});

test.run();
