// The auto-tile system. A wall is drawn as one of 47 shapes, chosen by which of its eight neighbours are walls too.
// The shapes are a cache beside the world, since they follow from the map. A plane is a set of tiles that join up.

import { lowestBit } from '../core/bit-set.ts';
import { defineCache } from '../ecs/world.ts';
import { blobShapeAt, blobShapes } from '../grid/blob-shapes.ts';
import { xOf, yOf } from '../grid/grid.ts';
import { editsOf, mapOf, type TileWorld } from './tiles.ts';

/** The shape of a cell whose tile is not in the plane. */
export const NO_SHAPE = 0xff;

export interface Tiling {
  /** For each plane of the tile set, each cell's index in BLOB_MASKS. */
  readonly shapes: readonly Uint8Array[];
  /** How many cells have been worked out so far. */
  retiled: number;
}

export const tilingOf = defineCache((world: TileWorld): Tiling => {
  const map = mapOf(world);
  const shapes = world.tiles.planes.map((joins) => blobShapes(map, joins, NO_SHAPE));
  return { shapes, retiled: map.cells.length };
});

/** Runs last in a tick, and re-tiles only the 3×3 block round each edit. */
export function autotile(world: TileWorld): void {
  const edits = editsOf(world);
  if (edits.length === 0) return;
  const tiling = tilingOf(world);
  const map = mapOf(world);
  const { shapes } = tiling;
  const { planes, planeBits } = world.tiles;
  for (let index = 0; index < edits.length; index++) {
    const edited = edits[index];
    for (let plane = 0; plane < shapes.length; plane++) shapes[plane][edited] = NO_SHAPE;
    const column = xOf(map, edited);
    const row = yOf(map, edited);
    const right = Math.min(column + 1, map.width - 1);
    const bottom = Math.min(row + 1, map.height - 1);
    for (let y = Math.max(row - 1, 0); y <= bottom; y++) {
      for (let x = Math.max(column - 1, 0); x <= right; x++) {
        const cell = y * map.width + x;
        // A cell has a shape only in the planes of its own tile, and most tiles have none.
        for (let bits = planeBits[map.cells[cell]]; bits !== 0; bits &= bits - 1) {
          const plane = lowestBit(bits);
          shapes[plane][cell] = blobShapeAt(map, x, y, planes[plane]);
        }
        tiling.retiled++;
      }
    }
  }
  edits.length = 0;
}
