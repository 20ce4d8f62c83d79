import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ALERT_TICKS } from '../../../src/modes/descent/sim/senses.ts';
import { MINER, Mood } from '../../../src/modes/descent/sim/world.ts';
import { layBomb } from '../../../src/systems/fuse.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import { strideTo } from '../../../src/systems/stride.ts';
import {
  advance,
  DIG,
  DOWN,
  EXPEDITION,
  LEFT,
  picture,
  RIGHT,
  STOP,
  WALK,
  worldFrom,
} from '../../support/descent.ts';
import { drawn } from '../../support/pictures.ts';

const MONSTER = 2;
const moodOf = (world, eid = MONSTER) => world.components.Monster.mood[eid];
const hearts = (world, eid) => world.components.Health.hearts[eid];

test('a slime sleeps until the miner comes near, warns, then hunts at three cells a second', () => {
  const world = worldFrom('#@.....s#');
  assert.equal(advance(world, 100), []);
  assert.equal(advance(world, 1.5 * WALK, RIGHT), ['monsterAlerted']);
  advance(world, ALERT_TICKS - 1, STOP);
  assert.fixture(picture(world), '#..@...s#');
  advance(world, 40);
  assert.fixture(picture(world), '#..@.s..#');
});

test('a wall hides the miner', () => {
  const world = worldFrom('#@#s#');
  advance(world, 100);
  assert.is(moodOf(world), Mood.asleep);
});

test('digging wakes a bat from afar, but not a slime; a blast wakes both', () => {
  const world = worldFrom('#%@#...b#s#');
  advance(world, DIG, LEFT);
  assert.equal([moodOf(world, 2), moodOf(world, 3)], [Mood.hunting, Mood.asleep]);
  advance(world, EXPEDITION.fuseTicks, BOMB | STOP);
  assert.is(moodOf(world, 3), Mood.hunting);
});

test('a monster that has lost the miner gives up', () => {
  const world = worldFrom('#%@#s#');
  advance(world, DIG, LEFT);
  advance(world, EXPEDITION.huntTicks - 1, STOP);
  assert.is(moodOf(world), Mood.hunting);
  advance(world, 1);
  assert.is(moodOf(world), Mood.wandering);
});

test('a bite costs one heart, and the miner then passes through the monster', () => {
  const world = worldFrom('#@.s....#');
  advance(world, 7 * WALK, RIGHT);
  assert.fixture(picture(world), '#..s...@#');
  assert.is(hearts(world, MINER), 2);
});

test('a slime is held up by a bomb, and killed by it', () => {
  const world = worldFrom('#....@..s#');
  advance(world, 100, BOMB | LEFT);
  assert.fixture(picture(world), '#@...xs..#');
  assert.ok(advance(world, 60).includes('monsterKilled'));
  assert.fixture(picture(world), '#@.......#');
  assert.equal([world.state.kills, world.cells.claimed.includes(1)], [1, false]);
});

test('a bat flies over water and spikes, unslowed and unhurt', () => {
  for (const ground of ['.', '~', '^']) {
    const world = worldFrom(`#@#b${ground}#`);
    world.components.Strider.speed[MONSTER] = 96;
    strideTo(world, MONSTER, 4);
    advance(world, 10);
    assert.equal([world.components.Strider.unitsLeft[MONSTER], hearts(world, MONSTER)], [0, 1], ground);
  }
});

test('a hunting bat is erratic: it sometimes flies away from the miner', () => {
  const world = worldFrom(`#@${'.'.repeat(20)}b${'.'.repeat(5)}#`, {
    ...EXPEDITION,
    monstersAlwaysHunt: true,
  });
  const moves = new Set();
  while (hearts(world, MINER) === 3) {
    const before = cellOf(world, MONSTER);
    advance(world, 1);
    moves.add(cellOf(world, MONSTER) - before);
  }
  assert.equal([...moves].sort(), [-1, 0, 1]);
});

test('a crab winds up, charges down its lane past a miner who steps aside, and is dazed by the wall', () => {
  const world = worldFrom(drawn`
    ##########
    #...@...c#
    #........#
    ##########`);
  assert.equal(advance(world, ALERT_TICKS + 1), ['monsterAlerted', 'monsterWoundUp']);
  advance(world, 36, DOWN);
  assert.is(cellOf(world, MONSTER), 18, 'it stands still while it warns');
  assert.ok(advance(world, 45).includes('monsterCrashed'));
  assert.fixture(
    picture(world),
    drawn`
    ##########
    #c.......#
    #...@....#
    ##########`,
  );
  assert.equal([moodOf(world), hearts(world, MINER)], [Mood.dazed, 3]);
});

test('a charge runs onto spikes, which hurt the crab', () => {
  const world = worldFrom('#....@.^c#');
  advance(world, ALERT_TICKS + 36 + 8);
  assert.is(hearts(world, MONSTER), 1);
});

test('a crab takes two blasts', () => {
  const world = worldFrom('#@#1c#');
  advance(world, 60);
  assert.is(hearts(world, MONSTER), 1);
  layBomb(world, cellOf(world, MONSTER), 1, 2);
  advance(world, 60);
  assert.fixture(picture(world), '#@#..#');
});

test.run();
