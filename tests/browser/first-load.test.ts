import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { browserSuite } from '../support/browser-suite.ts';
import { soakCount } from '../support/soak.ts';
import { builtSite, drawsGame, nameStarting, startHost } from '../support/static-host.ts';

const LIMIT_BYTES = 400_000;
const site = builtSite();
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

async function throughTitle(open, { cover }) {
  const game = await openTitle(open);
  await click(game, cover.title);
  await game.until(() => runFrames(1, 0) ?? drawCalls > 0);
  await game.page.keyboard.press('Enter');
  return game;
}

const byLink = (open, { mode }) => open(`?mode=${mode.id}&seed=1`, HURRIED_VISIT);

for (const pack of MODE_DEFINITIONS) {
  // Both ways fetch the same, so the sample tries both only for the largest mode, which is the first.
  const ways = Object.entries({ 'through the title': throughTitle, 'by link': byLink });
  for (const [way, begin] of ways.slice(0, soakCount(pack === MODE_DEFINITIONS[0] ? 2 : 1, 2))) {
    inBrowser(
      `${pack.mode.id} ${way}: all that is fetched before the game runs is under 400 kB`,
      async (open) => {
        const game = await begin(open, pack);
        const runsAtMs = await (await game.until(drawsGame)).jsonValue();
        const fetched = host.sent.filter(({ atMs }) => atMs <= runsAtMs).map(({ name }) => name);
        assert.equal(
          fetched.flatMap((name) => /^art-(\w+)/.exec(name)?.[1] ?? []).sort(),
          ['common', pack.mode.id].sort(),
        );
        const names = [...fetched, ...DRESSING.filter((name) => !fetched.includes(name))];
        const bytes = names.reduce((sum, name) => sum + gzipSync(site[name]).length, 0);
        console.log(`note: ${pack.mode.id} ${way} takes ${(bytes / 1000).toFixed(1)} kB gzipped`);
        assert.ok(bytes < LIMIT_BYTES, `${bytes} bytes, in ${names.join(', ')}`);
        assert.is(await game.banner(), '');
      },
    );
  }
}

/** Keeps a mode's art on its way until the returned function is called. */
function holdBack(mode) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.delay = (name) => name.startsWith(`art-${mode}.`) && released;
  return release;
}

const saying = (game, text) =>
  game.until((text) => document.getElementById('message').textContent.includes(text), text);

inBrowser('while its art is on its way, a game neither runs, nor draws, nor takes a press', async (open) => {
  const release = holdBack('descent');
  const game = await open('?mode=descent&seed=dig170', HURRIED_VISIT);
  await game.until(() => globalThis.deepfuseInternals?.session);
  await game.frames(30);
  await game.press('Space', 'Escape');
  await saying(game, 'Loading');
  assert.equal([(await game.state()).ticks, await game.page.evaluate(() => drawCalls)], [0, 0]);
  release();
  await game.until(drawsGame);
  assert.is((await game.state()).ticks, 0, 'the wait is not caught up');
  await game.frames(10);
  assert.equal([await game.screen(), await game.banner()], ['playing', '']);
  assert.match(await game.status(), '3 bombs');
});

inBrowser("a menu that shows a mode's art waits for it too", async (open) => {
  const release = holdBack('arena');
  const game = await openTitle(open);
  await click(game, 'Arena');
  assert.is(await game.page.evaluate(() => drawCalls), 0);
  await saying(game, 'Loading');
  release();
  await game.until(() => document.getElementById('message').hidden);
  await game.frames(1);
  assert.equal([await game.screen(), await game.page.evaluate(() => drawCalls > 0)], ['start', true]);
});

inBrowser('art that is missing or cut short is named, and a press tries again', async (open) => {
  const [common, own] = ['art-common.', 'art-minefield.'].map((start) => nameStarting(site, start));
  host.files = { ...site, [common]: undefined, [own]: site[own].subarray(0, -100) };
  const game = await open('?mode=minefield', FIRST_VISIT);
  await saying(game, `Could not load the game's art: ${common}`);
  host.files[common] = site[common];
  await game.page.keyboard.press('Space');
  await game.until(() => globalThis.deepfuseInternals?.session);
  await game.frames(1);
  await saying(game, `Could not load this mode's art: ${own}`);
  host.files = site;
  await game.page.mouse.click(240, 135);
  await game.until(drawsGame);
  assert.equal(
    [await game.banner(), await game.page.evaluate(() => deepfuseInternals.session.game.recording.ticks)],
    ['', 0],
  );
});

test.run();
