import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DijkstraMap } from '../../../src/grid/paths/dijkstra-map.ts';
import { ALERT_TICKS } from '../../../src/modes/descent/sim/mechanics/ai-state.ts';
import { spreadNoise } from '../../../src/modes/descent/sim/mechanics/noise.ts';
import { isMonsterShown } from '../../../src/modes/descent/sim/mechanics/sight.ts';
import { cellOf, placeAt } from '../../../src/systems/position.ts';
import {
  advance,
  aiStateName,
  DIG,
  EXPEDITION,
  eventsOf,
  MINER,
  picture,
  RIGHT,
  STOP,
  until,
  WALK,
  worldFrom,
} from '../../support/descent.ts';

const MONSTER = 2;
const aiStateOf = (world) => aiStateName(world, MONSTER);

test('a slime sleeps until he comes near, and starts before it moves', () => {
  const world = worldFrom('#@.....s#');
  assert.equal(advance(world, 3 * WALK, RIGHT), []);
  assert.equal(advance(world, WALK), ['monsterAlerted']);
  advance(world, ALERT_TICKS - WALK, STOP);
  assert.equal([picture(world), aiStateOf(world)], ['#....@.s#', 'startled']);
});

test('a wall hides him', () => {
  assert.equal(advance(worldFrom('#@#s#'), 100), []);
});

test('noise goes round corners, is muffled by dirt and is stopped by bedrock', () => {
  const world = worldFrom('@.%.#.\n..#.#.');
  const { costs } = spreadNoise(world, 0, 9, new DijkstraMap(world));
  assert.equal([...costs].map((cost) => (cost === Infinity ? '-' : cost)).join(''), '0125--12-6--');
});

test('a dig tells its cell and reach, and wakes a bat from further off than a slime', () => {
  const wakes = (monster, gap) => {
    const world = worldFrom(`#@%${'.'.repeat(gap - 1)}${monster}#`);
    const noise = eventsOf(world, DIG, RIGHT).find(({ kind }) => kind === 'noise');
    assert.equal([noise.cell, noise.detail], [2, EXPEDITION.digNoise]);
    return aiStateOf(world) !== 'asleep';
  };
  const reach = EXPEDITION.digNoise;
  assert.equal(
    [wakes('s', reach), wakes('s', reach + 1), wakes('b', reach + 6), wakes('b', reach + 7)],
    [true, false, true, false],
  );
});

test('a blast draws a monster to where it was, not to him', () => {
  const world = worldFrom('@#1...........s#');
  advance(world, 300);
  assert.is(aiStateOf(world), 'searching');
  assert.ok(cellOf(world, MONSTER) <= 3);
});

test('a monster that has lost him searches, gives up, and dozes off again', () => {
  const world = worldFrom('#.##########@.s#');
  until(world, 'monsterAlerted');
  placeAt(world, MINER, 1);
  const { tick } = world.state;
  assert.is(until(world, 'monsterLostTrack').tick - tick, EXPEDITION.huntTicks);
  assert.is(until(world, 'monsterGaveUp').tick - tick, EXPEDITION.huntTicks + EXPEDITION.searchTicks);
  assert.is(aiStateOf(world), 'wandering');
  advance(world, 6000);
  assert.is(aiStateOf(world), 'asleep');
});

test('on a restless floor a sleeper gets up by itself, but a mimic never does', () => {
  const stateAfter = (drawing) => {
    const world = worldFrom(drawing, { ...EXPEDITION, restlessPerMille: [1000, 1000] });
    advance(world, 60);
    return aiStateOf(world);
  };
  assert.equal(['@##s#', '@##q#'].map(stateAfter), ['wandering', 'asleep']);
});

test('he hears through a wall a monster that is after him, but not a sleeper', () => {
  const world = worldFrom('#@%%%s#');
  assert.not(isMonsterShown(world, MONSTER));
  advance(world, DIG, RIGHT);
  assert.equal([picture(world), isMonsterShown(world, MONSTER)], ['#@.%%s#', true]);
});

test.run();
