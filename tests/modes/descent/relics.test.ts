import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Events } from '../../../src/engine/events.ts';
import { DEFUSE, LEAVE, POWER, REROLL } from '../../../src/modes/descent/sim/input.ts';
import { Cause } from '../../../src/modes/descent/sim/mechanics/causes.ts';
import { damageMiner } from '../../../src/modes/descent/sim/mechanics/damage.ts';
import { finishFloor } from '../../../src/modes/descent/sim/mechanics/finish-floor.ts';
import {
  blastRangeOf,
  lampRadiusOf,
  mostHearts,
  noticeRangeOf,
} from '../../../src/modes/descent/sim/mechanics/miner.ts';
import { ticksToHaunt } from '../../../src/modes/descent/sim/mechanics/monster-speed.ts';
import { giveRelic } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { canHeal, healPriceOf, openShop } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { isMonsterShown, passesForGem } from '../../../src/modes/descent/sim/mechanics/sight.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { OWN_TABLES } from '../../../src/modes/descent/sim/tables/own.ts';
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
  withKit,
  withRelics,
  worldFrom,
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

function wake(world) {
  world.entities.remove(2, world.components.Asleep);
  return world;
}

function hurt(world) {
  damageMiner(world, MINER, Cause.mine, new Events());
  return world;
}

function withPurse(world, purse) {
  world.state.purse = purse;
  return world;
}

const speedOf = (world) => after(world, [1]).components.Walker.speed[MINER];
const canEat = (world) => canHeal(hurt(withPurse(world, 100)), MINER);
const noisesOf = (world, ticks, input) =>
  eventsOf(world, ticks, input).flatMap(({ kind, detail }) => (kind === 'noise' ? detail : []));

function rerollPrices(world) {
  openShop(withPurse(world, 100));
  return [1, 2, 3].map(() => world.state.purse - after(world, [1, REROLL]).state.purse);
}

function purseAtHatch(world, purse) {
  world.state.lastDepth = 9;
  finishFloor(withPurse(world, purse), MINER, new Events());
  return world.state.purse;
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
  'tuning-fork': [
    '#@M##b#',
    (world) => aiStateName(after(wake(world), ...DEFUSE_AHEAD), 2) === 'dazed',
    false,
    true,
  ],
  dynamo: [
    '#@M#',
    (world) => until(after(world, [1, POWER], ...DEFUSE_AHEAD), 'powerReady', 0, 2000).tick,
    1500,
    1200,
  ],
  loupe: ['@.####&', (world) => after(world, [WALK, RIGHT]).cells.sight[6] > 0, false, true],
  'hunting-horn': ['@#1s#', (world) => after(world, [30]).state.purse, 0, 1],
  puffball: [
    '#@^###b#',
    (world) => aiStateName(after(wake(world), [WALK, RIGHT]), 2) === 'dazed',
    false,
    true,
  ],
  dice: ['@', rerollPrices, [3, 6, 9], [0, 3, 6]],
  ladle: ['@', healPriceOf, 20, 12],
  wadding: ['@####1#', (world) => until(world, 'noise').detail, 20, 5],
  cheese: ['@.....b#', (world) => after(world, [1, BOMB]).components.Awareness.luredTicks[2], 0, 119],
  'scrap-bucket': [
    '#@MMMM#',
    (world) => after(world, ...Array(4).fill(DEFUSE_AHEAD).flat()).state.purse,
    0,
    2,
  ],
  'hip-flask': ['@', (world) => [speedOf(world), speedOf(hurt(hurt(world)))], [80, 80], [80, 104]],
  nitro: [
    '@',
    (world) => [blastRangeOf(world, MINER) - 1, until(world, 'detonated', BOMB).tick],
    [3, 120],
    [6, 60],
  ],
  idol: [
    '#@d$#',
    (world) => [ticksToHaunt(world) / 60, after(world, [2 * WALK, RIGHT]).state.purse],
    [200, 6],
    [120, 8],
  ],
  'boiler-plate': [
    '#@M#',
    (world) => [heartsOf(after(world, [200, BOMB])), speedOf(world)],
    [2, 80],
    [3, 72],
  ],
  clogs: ['#@..#', (world) => [noisesOf(world, 40, RIGHT), speedOf(world)], [[], 80], [[4, 4], 96]],
  jackhammer: ['#@o#', (world) => [noisesOf(world, 5, RIGHT), picture(world)], [[], '#@o#'], [[12], '#@.#']],
  'troll-heart': ['@', (world) => [mostHearts(world, MINER), canEat(world)], [3, true], [5, false]],
  'dark-lantern': [
    '#@....s!#',
    (world) => [aiStateName(after(wake(world), [1]), 2), lampRadiusOf(world, MINER)],
    ['startled', 7],
    ['wandering', 4],
  ],
  'leaky-keg': [
    '@',
    (world) => [bombsOf(hurt(world)), world.cells.hasBomb[0], bombsOf(onSecondFloor(relicNames(world)))],
    [3, 0, 3],
    [2, 1, 6],
  ],
  hourglass: [
    '@',
    (world) => [until(world, 'powerEnded', POWER).tick, until(world, 'powerReady', 0, 3000).tick],
    [240, 1500],
    [480, 2400],
  ],
  'piggy-bank': [
    '@',
    (world) => [
      hurt(withPurse(world, 40)).state.purse,
      ...[40, 200].map((purse) => purseAtHatch(world, purse)),
    ],
    [40, 40, 200],
    [28, 50, 215],
  ],
  fang: [
    '@....s#1s#',
    (world) => {
      hurt(world).state.kills = 7;
      return [aiStateName(after(world, [1]), 2), heartsOf(after(world, [20]))];
    },
    ['asleep', 2],
    ['startled', 3],
  ],
};

/** By pair: a scene, what to measure of it, and the measure with its two relics if they made no pair, and as it is. */
const PAIR_TRIALS = {
  'shaped-charge': [
    '@#.%%%',
    (world) => [until(world, 'detonated', BOMB).tick, world.components.Blast.pierces.includes(1)],
    [60, false],
    [120, true],
  ],
  'cats-paws': [
    '#@..#',
    (world) => [noisesOf(world, 40, RIGHT), noticeRangeOf(world, MINER, 8)],
    [[4, 4], 8],
    [[], 6],
  ],
  assayer: ['#@o%#', (world) => after(world, [60, RIGHT]).state.purse, 0, 1],
  lodestone: ['@....d', (world) => after(world, [20]).state.purse, 0, 6],
  'night-eyes': [
    `@${'#'.repeat(13)}s`,
    (world) => [lampRadiusOf(world, MINER), isMonsterShown(world, 2)],
    [4, false],
    [7, true],
  ],
  'big-game': [
    '@#1s#',
    (world) => [after(world, [30]).state.purse, noticeRangeOf(world, MINER, 8)],
    [1, 11],
    [2, 8],
  ],
  resonance: [
    '#@M######b#',
    (world) => [
      aiStateName(after(wake(world), [1, POWER], ...DEFUSE_AHEAD), 2) === 'dazed',
      until(world, 'powerReady', 0, 2000).tick,
    ],
    [false, 1200],
    [true, 900],
  ],
  ironclad: [
    '@#1#s#',
    (world) => [speedOf(world), bombsOf(hurt(world)), aiStateName(world, 2) === 'dazed'],
    [72, 2, false],
    [80, 3, true],
  ],
  'hearty-appetite': ['@', canEat, false, true],
  'high-roller': [
    '@',
    (world) => [rerollPrices(world), purseAtHatch(world, 40)],
    [[0, 3, 6], 50],
    [[0, 0, 3], 60],
  ],
  fireworks: ['@#1MM', (world) => after(world, [60]).state.purse, 0, 2],
  'second-wind': ['@', (world) => hurt(world).components.Health.safeTicks[MINER], 90, 270],
};

const UNPAIRED = { ...OWN_TABLES, pairs: [] };

for (const { name, relics } of OWN_TABLES.pairs) {
  test(`${name}: ${describe('pair', { name }).lore}`, () => {
    const [drawing, measure, apart, together] = PAIR_TRIALS[name];
    const unpaired = worldFrom(drawing, EXPEDITION, UNPAIRED);
    for (const relic of relics) giveRelic(unpaired, MINER, relic);
    assert.equal(measure(unpaired), apart, 'as two relics');
    assert.equal(measure(withRelics(drawing, ...relics)), together, 'as a pair');
  });
}

test('a block that outlasts its recharge is not replaced while it stands', () => {
  const world = worldFrom('#..@..#', withKit('mason'));
  for (const name of ['hourglass', 'mainspring']) giveRelic(world, MINER, name);
  after(world, [1, POWER]).components.Power.rechargeTicks[MINER] = 0;
  assert.equal(advance(world, 1, POWER), ['powerRefused']);
});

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
