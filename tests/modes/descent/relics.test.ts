import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DEFUSE, LEAVE, POWER } from '../../../src/modes/descent/sim/input.ts';
import { lampRadiusOf, mostHearts } from '../../../src/modes/descent/sim/mechanics/miner.ts';
import { giveRelic } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { openShop } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { isMonsterShown, passesForGem } from '../../../src/modes/descent/sim/mechanics/sight.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { describe } from '../../../src/modes/descent/view/words.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import {
  advance,
  aiStateName,
  bombsOf,
  EXPEDITION,
  eventsOf,
  heartsOf,
  LEFT,
  MINER,
  picture,
  RELICS,
  RIGHT,
  relicNames,
  STOP,
  until,
  WALK,
  withRelics,
} from '../../support/descent.ts';

const after = (world, ...steps) => {
  for (const [ticks, input] of steps) advance(world, ticks, input);
  return world;
};
const BLAST = [[200, BOMB | LEFT]];
const DEFUSE_AHEAD = [
  [1, RIGHT],
  [1, STOP],
  [1, DEFUSE],
  [WALK, RIGHT],
];

function onSecondFloor(relics) {
  const world = descent.generate(EXPEDITION, 'relics');
  for (const name of relics) giveRelic(world, MINER, name);
  openShop(world);
  return after(world, [1, LEAVE]);
}

/** By relic: a scene, what to measure of it, and the measure without the relic and with it. */
const TRIALS = {
  drill: ['#....@%o%%#', (world) => picture(after(world, ...BLAST)), '#@.....o%%#', '#@.......%#'],
  plunger: [
    '#....@.#',
    (world) => [after(world, [50, BOMB | LEFT], [5, DEFUSE])].map(picture)[0],
    '#@...x.#',
    '#@*****#',
  ],
  'felt-boots': [
    '#@%~#',
    (world) => eventsOf(world, 90, RIGHT).filter(({ kind }) => kind === 'noise').length,
    2,
    0,
  ],
  'iron-boot': [
    '#.@....^.#',
    (world) => picture(after(world, [WALK, BOMB | LEFT], [2, RIGHT], [60, STOP])),
    '#@x....^.#',
    '#@....x^.#',
  ],
  'quick-match': [
    '@#1MM',
    (world) => [until(world, 'mineBlew').tick, after(world, [60]).state.chainScore, bombsOf(world)],
    [10, 75, 3],
    [7, 150, 4],
  ],
  'powder-keg': [
    '#......@....%#',
    (world) => picture(after(world, ...BLAST)),
    '#@..........%#',
    '#@...........#',
  ],
  bandolier: [
    '#@MMMMMM#',
    (world) => [
      bombsOf(after(world, ...Array(6).fill(DEFUSE_AHEAD).flat())),
      bombsOf(onSecondFloor(relicNames(world))),
    ],
    [5, 3],
    [8, 4],
  ],
  'steel-pick': ['#@o#', (world) => picture(after(world, [9, RIGHT])), '#@o#', '#@.#'],
  'dowsing-rod': [
    '@',
    (world) => {
      const { tile, sight } = onSecondFloor(relicNames(world)).cells;
      return tile.every(
        (each, cell) => sight[cell] > 0 || (each !== Tile.buriedRichGem && each !== Tile.hatch),
      );
    },
    false,
    true,
  ],
  canary: [
    'q..@####s',
    (world) => [passesForGem(world, 2), isMonsterShown(world, 3)],
    [true, false],
    [false, true],
  ],
  'hard-hat': [
    'M@%\n#%#',
    (world) => heartsOf(after(world, [1, DEFUSE], [1, RIGHT], [1, STOP], [1, DEFUSE])),
    1,
    2,
  ],
  'velvet-pouch': ['#@k#', (world) => after(world, [WALK, RIGHT]).state.purse, 0, 5],
  'storm-lantern': ['#@.t#', (world) => lampRadiusOf(after(world, [200]), MINER), 2, 10],
  waders: [
    '#@~~^..#',
    (world) => [picture(after(world, [5 * WALK, RIGHT])), heartsOf(world)],
    ['#.~~@..#', 2],
    ['#.~~^.@#', 3],
  ],
  locket: ['@', (world) => mostHearts(world, MINER), 3, 4],
  salve: [
    `#@${'M'.repeat(12)}#`,
    (world) => {
      world.components.Health.hearts[MINER] = 1;
      return heartsOf(after(world, ...Array(12).fill(DEFUSE_AHEAD).flat()));
    },
    1,
    2,
  ],
  magnet: ['$#@.$$$', (world) => picture(after(world, [60])), '$#@.$$$', '$#@...$'],
  mainspring: ['@', (world) => until(world, 'powerReady', POWER, 2000).tick, 1500, 900],
  apron: ['#@#', (world) => heartsOf(after(world, [200, BOMB])), 2, 3],
  'thunder-cap': [
    '#....@##s#',
    (world) => aiStateName(after(world, [125, BOMB | LEFT]), 2),
    'asleep',
    'dazed',
  ],
};

for (const { name } of RELICS) {
  test(`${name}: ${describe('relic', { name }).lore}`, () => {
    const [drawing, measure, without, withIt] = TRIALS[name];
    assert.equal(measure(withRelics(drawing)), without, 'without it');
    assert.equal(measure(withRelics(drawing, name)), withIt, 'with it');
  });
}

test('effects add up: a drill with a powder keg bores five cells', () => {
  assert.fixture(
    picture(after(withRelics('#......@%%%%%%#', 'drill', 'powder-keg'), ...BLAST)),
    '#@...........%#',
  );
});

test('the apron is no proof against a mine', () => {
  assert.is(heartsOf(after(withRelics('#@M#', 'apron'), [200, BOMB])), 2);
});

test('with no bomb lit, the plunger leaves Defuse to defuse', () => {
  assert.is(after(withRelics('#@M#', 'plunger'), ...DEFUSE_AHEAD).state.defusals, 1);
});

test('an unknown relic is an error', () => {
  assert.throws(() => withRelics('@', 'spoon'), /no relic called spoon/);
});

test('the plunger sets off the oldest of his bombs, and only that', () => {
  const world = withRelics('#..........@.#', 'plunger');
  after(world, [5 * WALK, BOMB | LEFT], [5 * WALK, BOMB | LEFT], [5, DEFUSE]);
  assert.fixture(picture(world), '#@....x.*****#');
});

test.run();
