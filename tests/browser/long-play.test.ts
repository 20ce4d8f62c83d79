import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { browserSuite } from '../support/browser-suite.ts';
import { countGlObjects, footprintOf, GL_KINDS, grownMeasures } from '../support/footprint.ts';
import { fixSeeds, Monkey } from '../support/monkey.ts';
import { WINDOW } from '../support/workshop-page.ts';

const inSoak = process.env.SOAK ? browserSuite() : test.skip;
const MINUTES = Number(process.env.SOAK_MINUTES ?? 10);
const FEWEST_TOURS = 6;
const PAGES = 'title start playing paused saveAs saves replays replay records journal settings controls';

async function prepare(page) {
  await page.addInitScript(countGlObjects, GL_KINDS);
  await page.addInitScript(fixSeeds);
}

/** Runs in the page. */
function leakEverything(glKinds) {
  const gl = document.getElementById('game').getContext('webgl2');
  for (const kind of glKinds) gl[`create${kind}`](gl.VERTEX_SHADER);
  window.leaked ??= [];
  const kept = [
    Array.from({ length: 50 }, () => document.createElement('p')),
    new Uint8Array(2e6),
    Array.from({ length: 1e4 }, () => ({})),
  ];
  for (let count = 0; count < 10; count++) addEventListener('resize', () => leaked.push(kept));
}

inSoak('a leak of each kind is noticed, and so is an error', async (open) => {
  const game = await open('', { prepare });
  const samples = [];
  for (let sample = 0; sample < FEWEST_TOURS; sample++) {
    await game.page.evaluate(leakEverything, GL_KINDS);
    samples.push(await footprintOf(game));
  }
  assert.equal(grownMeasures(samples), Object.keys(samples[0]));

  await game.page.evaluate(() => void Promise.reject(new Error('planted')));
  await game.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  assert.match(await new Monkey(game).wait(1).catch(({ message }) => message), 'planted');
  game.errors.length = 0;
});

inSoak(
  'ten minutes of bots and random input, through every mode, menu and tool, leak nothing',
  async (open) => {
    const game = await open('', { ...WINDOW, prepare, hasSound: true, acceptDownloads: false });
    const monkey = new Monkey(game);
    const samples = [];
    const startedMs = Date.now();
    while (samples.length < FEWEST_TOURS || Date.now() - startedMs < MINUTES * 60_000) {
      for (const { mode, info } of MODE_DEFINITIONS)
        for (const { rules } of info.rulesets) await monkey.tourCard(mode.id, rules);
      await monkey.tourMenus();
      await monkey.tourWorkshop();
      await monkey.goHome();
      await monkey.wait(40, 250);
      samples.push(await footprintOf(game));
    }
    const seconds = Math.round((Date.now() - startedMs) / 1000);
    console.log(
      `note: ${samples.length} tours, ${monkey.inputs} random inputs and ${monkey.frames} frames in ${seconds} s`,
    );
    for (const name of Object.keys(samples[0]))
      console.log(`note: ${name} after each tour: ${samples.map((sample) => sample[name]).join(' ')}`);
    assert.equal(grownMeasures(samples), []);
    assert.equal(
      PAGES.split(' ').filter((page) => !monkey.pagesSeen.has(page)),
      [],
    );
  },
);

test.run();
