import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { allCases } from '../../src/tools/bench/all-cases.ts';
import { filterCases, GROUP_TITLES } from '../../src/tools/bench/page/descriptions.ts';
import { findLimits, formatLimits } from '../../src/tools/bench/page/find-limits.ts';

const CASES = allCases(MODE_DEFINITIONS);

test('a heading, as it is shown or as it is typed, finds all of its cases, and words narrow it', () => {
  for (const [group, title] of Object.entries(GROUP_TITLES))
    for (const typed of [title, ` ${title.toUpperCase()} `])
      assert.equal(
        filterCases(CASES, typed),
        CASES.filter((each) => each.group === group),
        typed,
      );
  const names = (filter) => [...new Set(filterCases(CASES, filter).map(({ name }) => name))];
  assert.equal(
    [names('systems  blast'), names('tick crowd'), names('grid blast')],
    [['blast'], ['tick-crowd'], []],
  );
  assert.equal(
    [names('fuse, blast,'), names('path'), names('Flow Field')],
    [['fuse', 'blast'], ['jps', 'jps-4way', 'astar', 'astar-terrain'], ['flow-field']],
  );
  assert.is(filterCases(CASES, '').length, CASES.length);
});

/** A made-up device, whose frames wait for its screen, so that the right answer is known. */
function deviceOf({ hz, emptyMs, monstersAMs = 1000, spritesAMs = 10_000, stallEvery = Infinity }) {
  const period = 1000 / hz;
  let [nowMs, workMs, frames] = [0, 0, 0];
  let load;
  return {
    async nextFrame() {
      nowMs += period * Math.max(1, Math.ceil(workMs / period));
      workMs = 0;
      return nowMs;
    },
    draw() {
      workMs = emptyMs + load.monsters / monstersAMs + load.sprites / spritesAMs;
      if (++frames % stallEvery === 0) workMs += 200;
    },
    setLoad: (next) => (load = next),
  };
}

for (const [name, device, heldHz] of [
  ['at 60 Hz', { hz: 60, emptyMs: 2 }, 60],
  ['at 144 Hz', { hz: 144, emptyMs: 2 }, 144],
  ['on a device that stalls now and then', { hz: 60, emptyMs: 2, stallEvery: 250 }, 60],
  ['on one that holds little', { hz: 60, emptyMs: 16 }, 60],
  ['at a third of the rate, where the empty hall is too slow for more', { hz: 60, emptyMs: 40 }, 20],
  ['with time to spare, where the empty hall only just makes 10 fps', { hz: 60, emptyMs: 99.99 }, 7.5],
])
  test(`the limits are found to within a tenth, and never overstated, ${name}`, async () => {
    const limits = await findLimits(deviceOf(device));
    const spareMs = 1000 / heldHz - device.emptyMs;
    assert.equal([limits.refreshHz, limits.heldHz], [device.hz, heldHz]);
    for (const share of [limits.monsters / (1000 * spareMs), limits.sprites / (10_000 * spareMs)])
      assert.ok(share <= 1 && share >= 1 / 1.1, JSON.stringify(limits));
  });

test('the result says so when it is beyond either end of the search, or below the refresh rate', async () => {
  const limits = await findLimits(deviceOf({ hz: 60, emptyMs: 20, monstersAMs: 1, spritesAMs: 1e9 }));
  assert.equal(formatLimits(limits, ['Canvas: 4×3']).split('\n'), [
    'Deepfuse holds hardly any monsters, or at least 2,048,000 sprites, at 30 fps.',
    'The screen refreshes at 60 Hz, which not even the empty hall holds.',
    'Canvas: 4×3',
  ]);
});

test.run();
