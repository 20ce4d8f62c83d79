import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Curse } from '../../../src/modes/arena/sim/components.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { PARTY } from '../../../src/modes/arena/sim/rules.ts';
import { Tile } from '../../../src/modes/arena/sim/tiles.ts';
import { CELL } from '../../../src/systems/position.ts';
import { BOMB, steer } from '../../../src/systems/steering.ts';
import {
  A,
  advance,
  cellIn,
  curse,
  DOWN,
  LEFT,
  looksLike,
  placeOf,
  RIGHT,
  STOP,
  UP,
  WALK,
  worldFrom,
} from '../../support/arena.ts';

test('a fighter walks four cells a second, and stops at once when told', () => {
  const world = worldFrom('A......');
  advance(world, PARTY.ticksPerSecond, RIGHT);
  advance(world, 30, STOP);
  assert.equal(placeOf(world, A), [4, 0]);
});

test('a turn made a little early or late slides round the corner', () => {
  for (const ticks of [WALK - 6, WALK + 6]) {
    const world = worldFrom(`
      A..
      #.#
      #.#`);
    advance(world, ticks, RIGHT);
    advance(world, 2 * WALK + 6, DOWN);
    assert.equal(placeOf(world, A), [1, 2]);
  }
});

test('pushing into a corner from up to 40% of a tile off slides into the lane, goes straight, and stops on release', () => {
  for (const [input, along, sign] of [
    [LEFT, 0, -1],
    [RIGHT, 0, 1],
    [UP, 1, -1],
    [DOWN, 1, 1],
  ]) {
    for (let percent = -40; percent <= 40; percent += 10) {
      const world = worldFrom(`
        ###.###
        ###.###
        ###.###
        ...A...
        ###.###
        ###.###
        ###.###`);
      world.components.Position[along ? 'x' : 'y'][A] += (CELL * percent) / 100;
      advance(world, WALK, input);
      const inLane = placeOf(world, A);
      assert.is(inLane[1 - along], 3, `in lane from ${percent}% off`);
      advance(world, WALK);
      advance(world, WALK, STOP);
      const [travelled, drift] = [along, 1 - along].map((axis) => placeOf(world, A)[axis] - inLane[axis]);
      assert.equal([Math.round(travelled * CELL), drift], [sign * CELL, 0]);
    }
  }
});

test('two keys held together take the first opening', () => {
  const world = worldFrom(`
    A....
    ##.##`);
  advance(world, 4 * WALK, steer(1, 1));
  assert.equal(placeOf(world, A), [2, 1]);
});

test('a fighter walks off his bomb, and cannot walk back onto it', () => {
  const world = worldFrom('.A..');
  advance(world, 2 * WALK, BOMB | RIGHT);
  advance(world, 3 * WALK, LEFT);
  looksLike(world, '.xA.');
});

test('nobody moves in the countdown, but a key held down during it counts afterwards', () => {
  const world = arena.generate({ ...PARTY, board: 'meadow' }, 'test');
  advance(world, PARTY.countdownTicks + 1, RIGHT | BOMB);
  assert.equal(placeOf(world, A), [0, 0]);
  assert.not.ok(advance(world, WALK).includes('bombLaid'));
  assert.equal(placeOf(world, A), [1, 0]);
});

test('ice is a quarter faster', () => {
  const world = worldFrom('A======', { ground: '=' });
  advance(world, 60, RIGHT);
  assert.equal(placeOf(world, A), [5, 0]);
});

test('one who lets go on ice skids to its end, and stops there', () => {
  const world = worldFrom('A===...');
  advance(world, WALK, RIGHT);
  advance(world, 10 * WALK, STOP);
  looksLike(world, '.===A..');
});

test('one can turn on ice, and a skid goes straight on past openings', () => {
  const world = worldFrom(`
    A====
    #=#=#`);
  advance(world, 20, RIGHT);
  advance(world, 1, steer(1, 1));
  advance(world, 5 * WALK, STOP);
  assert.equal(placeOf(world, A), [4, 0]);
  advance(world, 12, LEFT);
  advance(world, WALK, DOWN);
  assert.equal(placeOf(world, A), [3, 1]);
});

test('a skid ends at an obstacle, and does not start again when that has gone', () => {
  const world = worldFrom(`
    A==+.
    ###.#
    ###x#`);
  advance(world, WALK, RIGHT);
  advance(world, 2 * WALK, STOP);
  world.components.Fuse.ticks.fill(1);
  advance(world, 6 * WALK);
  looksLike(
    world,
    `
    .=A..
    ###.#
    ###.#`,
  );
});

test('a belt carries a fighter two cells a second, round its bends and off its end', () => {
  const world = worldFrom(
    `
    A>>v
    ###v
    ..<<`,
    { ground: '>' },
  );
  advance(world, 60);
  assert.equal(placeOf(world, A), [2, 0]);
  advance(world, 300);
  looksLike(
    world,
    `
    >>>v
    ###v
    .A<<`,
  );
});

test('a fighter can walk against a belt, even when slowed', () => {
  for (const isSlowed of [false, true]) {
    const world = worldFrom('.>>A', { ground: '>' });
    if (isSlowed) curse(world, A, Curse.slow);
    advance(world, 200, LEFT);
    looksLike(world, 'A>>>');
  }
});

test('two keys held together step off a belt at the first opening, with the belt or against it', () => {
  for (const [dx, belt] of [
    [1, '>'],
    [1, '<'],
    [-1, '>'],
    [-1, '<'],
  ]) {
    const row = belt.repeat(4);
    const world = worldFrom(`##.##\n${dx > 0 ? `A${row}` : `${row}A`}`, { ground: belt });
    advance(world, 120, steer(dx, -1));
    assert.equal(placeOf(world, A), [2, 0], `going ${dx} on ${belt}`);
  }
});

test('a belt does not hold back one who turns off it', () => {
  const world = worldFrom(
    `
    #.#
    >A>`,
    { ground: '>' },
  );
  advance(world, WALK, UP);
  assert.equal(placeOf(world, A), [1, 0]);
});

test('a ring sends a fighter to its twin, and back only when he steps in again', () => {
  const world = worldFrom('Ao#o..');
  assert.equal(advance(world, 8, RIGHT), ['warped']);
  assert.equal(advance(world, 60, STOP), []);
  looksLike(world, '.o#A..');
  advance(world, WALK, RIGHT);
  advance(world, 2 * WALK, LEFT);
  looksLike(world, 'Ao#o..');
});

test('a ring is shut while a bomb lies on its twin', () => {
  const world = worldFrom('Bo#A.');
  world.cells.tile[cellIn(3, 0)] = Tile.ringA;
  advance(world, WALK, BOMB | RIGHT, RIGHT);
  looksLike(world, '.B#xA');
});

test('a ring is shut while its twin is walled in, since nobody could leave again', () => {
  const world = worldFrom('Ao.#+o+');
  advance(world, 2 * WALK, RIGHT);
  looksLike(world, '.oA#+o+');
});

test.run();
