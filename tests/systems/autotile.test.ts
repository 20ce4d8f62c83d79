import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { restoreSnapshot, takeSnapshot } from '../../src/ecs/snapshot.ts';
import { BLOB_MASKS } from '../../src/grid/blob-shapes.ts';
import { BEDROCK_PLANE, Tile, WALL_PLANE } from '../../src/modes/descent/sim/tables/tiles.ts';
import { autotile, NO_SHAPE, tilingOf } from '../../src/systems/autotile.ts';
import { setTile } from '../../src/systems/tiles.ts';
import { advance, DIG, RIGHT, worldFrom } from '../support/descent.ts';
import { drawn } from '../support/pictures.ts';
import { seeded } from '../support/soak.ts';

const [N, NE, E, SE, S, SW, W, NW] = [1, 2, 4, 8, 16, 32, 64, 128];
const CAVE = drawn`
  .......
  .%%%%..
  .@%%#..
  ..%%%..
  .......`;
const maskAt = (world, plane, x, y) => BLOB_MASKS[tilingOf(world).shapes[plane][y * world.width + x]];

test('there are 47 shapes, and a corner counts only between two joined sides', () => {
  const world = worldFrom(CAVE);
  assert.is(BLOB_MASKS.length, 47);
  assert.is(maskAt(world, WALL_PLANE, 3, 2), N | NE | E | SE | S | SW | W | NW);
  assert.is(maskAt(world, WALL_PLANE, 2, 1), E | SE | S | W);
  assert.is(maskAt(world, WALL_PLANE, 1, 1), E);
  assert.is(maskAt(world, BEDROCK_PLANE, 4, 2), 0);
  assert.is(tilingOf(world).shapes[WALL_PLANE][0], NO_SHAPE);
});

test('a dig re-tiles its own cell and its eight neighbours, and nothing else', () => {
  const world = worldFrom(CAVE);
  const before = tilingOf(world).retiled;
  advance(world, DIG + 5, RIGHT);
  assert.is(tilingOf(world).retiled - before, 9);
  assert.is(maskAt(world, WALL_PLANE, 3, 2), N | NE | E | SE | S);
});

test('after any edits, the shapes are those of tiling from scratch', () => {
  const edit = fc.tuple(fc.nat(34), fc.constantFrom(Tile.floor, Tile.dirt, Tile.bedrock, Tile.water));
  const property = fc.property(fc.array(fc.array(edit)), (ticks) => {
    const world = worldFrom(CAVE);
    const kept = tilingOf(world);
    for (const edits of ticks) {
      for (const [cell, tile] of edits) setTile(world, cell, tile);
      autotile(world);
    }
    restoreSnapshot(world, takeSnapshot(world));
    assert.is.not(tilingOf(world), kept);
    assert.equal(kept.shapes, tilingOf(world).shapes);
  });
  fc.assert(property, seeded());
});

test.run();
