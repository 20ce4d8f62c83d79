import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../../src/engine/game.ts';
import { distancesFrom } from '../../src/grid/distance-map.ts';
import { createBot } from '../../src/modes/descent/bot/bots.ts';
import { descent } from '../../src/modes/descent/sim/mode.ts';
import { Tile } from '../../src/modes/descent/sim/tables/tiles.ts';
import { autotile } from '../../src/systems/autotile.ts';
import { flowFieldOf, flowTowards } from '../../src/systems/chase-target.ts';
import { moveStriders, placeStrider, strideTo } from '../../src/systems/move-striders.ts';
import { CELL, centreOf } from '../../src/systems/position.ts';
import { mapOf, setTile } from '../../src/systems/tiles.ts';
import { advance, CLASSIC, DIG, picture, RIGHT, STOP, UP, WALK, worldFrom } from '../support/descent.ts';
import { drawn } from '../support/pictures.ts';
import { seeded } from '../support/soak.ts';

/** Ticks a cell, at 2.5 cells a second. */
const CREEP = 24;

test('a chaser takes the shortest way round walls and traps, at 2.5 cells a second', () => {
  const world = worldFrom(
    drawn`
    #######
    #s^.%@#
    #.#.#.#
    #.....#
    #######`,
    CLASSIC,
  );
  advance(world, 5 * CREEP);
  assert.fixture(
    picture(world),
    drawn`
    #######
    #.^.%@#
    #.#.#.#
    #...s.#
    #######`,
  );
});

test('a chaser that is walled off waits, and comes through as soon as the wall is dug', () => {
  const world = worldFrom('#@%...s#', CLASSIC);
  advance(world, 3 * CREEP);
  assert.fixture(picture(world), '#@%...s#');
  advance(world, DIG, RIGHT);
  advance(world, 2 * CREEP, STOP);
  assert.fixture(picture(world), '#@..s..#');
});

test('where the rules blend, a chaser cuts across open ground but never a corner', () => {
  const start = drawn`
    #######
    #s....#
    #.....#
    #..#..#
    #.....#
    #....@#
    #######`;
  const world = worldFrom(start, { ...CLASSIC, chasersBlend: true });
  const { x, y } = world.components.Position;
  advance(world, 10);
  assert.ok(x[2] > 1.5 * CELL && x[2] === y[2], 'it sets off diagonally');
  while (descent.outcome(world) === 'playing') {
    advance(world, 1);
    assert.ok(
      Math.max(Math.abs(x[2] - 3.5 * CELL), Math.abs(y[2] - 3.5 * CELL)) >= CELL,
      'clear of the pillar',
    );
  }
});

test('chasers queue instead of stacking', () => {
  const game = new Game(descent, { mode: 'descent', rules: 'classic', difficulty: 'hard', seed: 'crowd' });
  const { world } = game;
  const { Position, Strider } = world.components;
  const bot = createBot(world);
  const monsters = world.entities.inIdOrder(Strider);
  let closest = Infinity;
  while (!game.isOver && world.state.tick < 900) {
    game.step(Uint32Array.of(bot()));
    for (const a of monsters) {
      for (const b of monsters) {
        if (a < b)
          closest = Math.min(
            closest,
            Math.hypot(Position.x[a] - Position.x[b], Position.y[a] - Position.y[b]),
          );
      }
    }
  }
  assert.ok(closest <= CELL, 'they did crowd');
  assert.ok(closest >= 0.7 * CELL, `two came within ${closest / CELL} cells`);
});

test('the flow field is rebuilt only when a way closes', () => {
  const world = worldFrom('##%###\n#@..#s\n######', CLASSIC);
  const rebuildsIn = (ticks, input) => {
    const before = flowFieldOf(world).rebuilds;
    advance(world, ticks, input);
    return flowFieldOf(world).rebuilds - before;
  };
  assert.is(rebuildsIn(100, STOP), 1);
  assert.is(rebuildsIn(WALK / 2 - 1, RIGHT), 0, 'moving within a cell');
  assert.is(rebuildsIn(WALK / 2 + 1, RIGHT), 0, 'entering the next, which is mended in place');
  assert.equal([...flowFieldOf(world).distances.steps.subarray(7, 10)], [1, 0, 1]);
  assert.is(rebuildsIn(DIG - 1, UP), 0, 'swinging the pick');
  assert.is(rebuildsIn(1, UP), 0, 'breaking the dirt, which is mended in place');
  assert.is(flowFieldOf(world).distances.steps[2], 1);
  setTile(world, 2, Tile.dirt);
  assert.is(rebuildsIn(1, STOP), 1, 'closing a way');
});

test('after any edits, a mended field is the same as one built from scratch', () => {
  const edit = fc.tuple(
    fc.nat(47),
    fc.constantFrom(Tile.floor, Tile.floor, Tile.floor, Tile.dirt, Tile.spikes),
  );
  let mended = 0;
  const property = fc.property(
    fc.array(fc.array(edit, { minLength: 1, maxLength: 4 }), { minLength: 10 }),
    (ticks) => {
      const world = worldFrom('@..%%%..\n%%.%%%.%\n...%....\n.%%%%%%.\n.%..%%..\n...%%...');
      for (const edits of ticks) {
        const { rebuilds } = flowFieldOf(world);
        for (const [cell, tile] of edits) setTile(world, cell, tile);
        const field = flowTowards(world, [0]);
        autotile(world);
        const fresh = distancesFrom(mapOf(world), [0], world.tiles.safe);
        assert.equal([field.steps, field.reachedCount], [fresh.steps, fresh.reachedCount]);
        if (flowFieldOf(world).rebuilds === rebuilds) mended++;
      }
    },
  );
  fc.assert(property, seeded());
  assert.ok(mended > 300);
});

test('after any moves of the targets and edits, the field is the same as one built from scratch', () => {
  const edit = fc.tuple(fc.nat(47), fc.constantFrom(Tile.floor, Tile.floor, Tile.floor, Tile.dirt));
  const targets = fc.oneof({ arbitrary: fc.tuple(fc.nat(47)), weight: 5 }, fc.tuple(fc.nat(47), fc.nat(47)));
  let followed = 0;
  const property = fc.property(
    fc.array(fc.tuple(targets, fc.array(edit, { maxLength: 2 })), { minLength: 10 }),
    (ticks) => {
      const world = worldFrom('@...%...\n.%..%%.%\n........\n.%%%%%%.\n.%..%...\n...%%...');
      for (const [cells, edits] of ticks) {
        const { rebuilds } = flowFieldOf(world);
        for (const [cell, tile] of edits) setTile(world, cell, tile);
        assert.equal(
          flowTowards(world, cells).steps,
          distancesFrom(mapOf(world), cells, world.tiles.safe).steps,
        );
        autotile(world);
        if (flowFieldOf(world).rebuilds === rebuilds) followed++;
      }
    },
  );
  fc.assert(property, seeded());
  assert.ok(followed > 100);
});

test('water that an edit brings to a dry map slows a strider', () => {
  const world = worldFrom('#@#s..#');
  const { Position, Strider } = world.components;
  const [eid] = world.entities.inIdOrder(Strider);
  Strider.speed[eid] = 40;
  strideTo(world, eid, 4);
  moveStriders(world);
  setTile(world, 3, Tile.water);
  moveStriders(world);
  assert.is(Position.x[eid] - centreOf(3), 40 + 20);
});

test('water halves the pace of a strider on foot, but not of one that flies', () => {
  const paceOf = (flies) => {
    const world = worldFrom('#@#s~~#');
    const { Position, Strider } = world.components;
    const [eid] = world.entities.inIdOrder(Strider);
    Strider.speed[eid] = 40;
    if (flies) world.entities.add(eid, world.components.Flying);
    placeStrider(world, eid, 4);
    strideTo(world, eid, 5);
    moveStriders(world);
    return Position.x[eid] - centreOf(4);
  };
  assert.equal([paceOf(0), paceOf(1)], [20, 40]);
});

test.run();
