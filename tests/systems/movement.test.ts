import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CELL, centreOf } from '../../src/systems/position.ts';
import { BOMB, steer } from '../../src/systems/steering.ts';
import { advance, DOWN, LEFT, MINER, picture, RIGHT, STOP, UP, WALK, worldFrom } from '../support/descent.ts';
import { drawn } from '../support/pictures.ts';
import { seeded } from '../support/soak.ts';

const placeOf = ({ components: { Position } }) => ({ x: Position.x[MINER], y: Position.y[MINER] });

test('the miner walks five cells a second, from the first tick, until told to stop', () => {
  const world = worldFrom('#@.......#');
  advance(world, 1, RIGHT);
  assert.ok(placeOf(world).x > centreOf(1));
  advance(world, 59);
  assert.is(placeOf(world).x, centreOf(6));
  advance(world, 30, STOP);
  assert.is(placeOf(world).x, centreOf(6));
});

test('a diagonal is no faster than a straight line', () => {
  const world = worldFrom(`@${'.....\n.'.repeat(5)}.....`);
  advance(world, 60, steer(1, 1));
  const { x, y } = placeOf(world);
  assert.is(x, y);
  assert.ok(Math.abs(Math.hypot(x - centreOf(0), y - centreOf(0)) / CELL - 5) < 0.1);
});

test('water halves his speed', () => {
  const world = worldFrom('#@~~~~~~#');
  advance(world, WALK / 2 + 2 * WALK * 2, RIGHT);
  assert.is(placeOf(world).x, centreOf(3) + CELL / 2);
});

test('pushing into a corner from up to 40% of a tile off slides into the lane, goes straight, and stops on release', () => {
  const crossroads = drawn`
    ####.####
    ####.####
    ####.####
    ###...###
    ....@....
    ###...###
    ####.####
    ####.####
    ####.####`;
  for (const [input, along, across] of [
    [UP, 'y', 'x'],
    [DOWN, 'y', 'x'],
    [LEFT, 'x', 'y'],
    [RIGHT, 'x', 'y'],
  ]) {
    for (let percent = -40; percent <= 40; percent += 5) {
      const world = worldFrom(crossroads);
      world.components.Position[across][MINER] += (CELL * percent) / 100;
      advance(world, 2 * WALK, input);
      for (let tick = 0; tick < WALK; tick++) {
        const before = placeOf(world);
        advance(world, 1);
        assert.is(placeOf(world)[across], centreOf(4), `in lane from ${percent}% off`);
        assert.is(Math.abs(placeOf(world)[along] - before[along]), CELL / WALK);
      }
      const released = placeOf(world);
      advance(world, 5, STOP);
      assert.equal(placeOf(world), released);
    }
  }
});

test('a dead end steers him into a lane that he is already partly in', () => {
  const world = worldFrom('#####\n#@###\n#...#\n#####');
  world.components.Position.y[MINER] += CELL * 0.3;
  advance(world, 4 * WALK, RIGHT);
  assert.fixture(picture(world), '#####\n#.###\n#..@#\n#####');
});

test('running diagonally along a wall turns into the first gap', () => {
  const world = worldFrom(drawn`
    ########
    ####.###
    #@.....#
    ########`);
  advance(world, 6 * WALK, steer(1, -1));
  assert.fixture(
    picture(world),
    drawn`
    ########
    ####@###
    #......#
    ########`,
  );
});

test('he can walk off his bomb, but not back through it', () => {
  const world = worldFrom('#..@..#');
  advance(world, WALK, RIGHT | BOMB);
  advance(world, 3 * WALK, LEFT);
  assert.fixture(picture(world), '#..x@.#');
});

test('no steering ever puts any part of him inside a wall', () => {
  const orders = fc.array(
    fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 }), fc.nat(25)),
    { minLength: 20 },
  );
  const property = fc.property(orders, (course) => {
    const world = worldFrom(drawn`
      ########
      #@.#~..#
      #..~~#.#
      ##.#...#
      #....#.#
      ########`);
    for (const [dx, dy, ticks] of course) {
      for (let tick = 0; tick < ticks; tick++) {
        advance(world, 1, steer(dx, dy));
        const { x, y } = placeOf(world);
        for (const cornerX of [x - CELL / 2, x + CELL / 2 - 1]) {
          for (const cornerY of [y - CELL / 2, y + CELL / 2 - 1]) {
            const cell = Math.floor(cornerY / CELL) * world.width + Math.floor(cornerX / CELL);
            assert.is(world.tiles.solid[world.cells.tile[cell]], 0);
          }
        }
      }
    }
  });
  fc.assert(property, seeded(60));
});

test.run();
