// The auto-tile system. A wall is drawn as one of 47 shapes, chosen by which of its eight neighbours are walls too.
// The shapes are a cache beside the world, since they follow from the map. A plane is a set of tiles that join up.

import { defineCache } from '../ecs/world.ts';
import { blobShape, blobShapes } from '../grid/blob-shapes.ts';
import { type CellTest, type Grid, NO_CELL, shifted } from '../grid/grid.ts';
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
  const { planes } = world.tiles;
  for (const edited of edits) {
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const cell = shifted(map, edited, dx, dy);
        if (cell !== NO_CELL) retile(map, planes, tiling, cell);
      }
    }
  }
  edits.length = 0;
}

function retile(map: Grid, planes: readonly CellTest[], tiling: Tiling, cell: number): void {
  for (let plane = 0; plane < tiling.shapes.length; plane++) {
    const joins = planes[plane];
    tiling.shapes[plane][cell] = joins[map.cells[cell]] ? blobShape(map, cell, joins) : NO_SHAPE;
  }
  tiling.retiled++;
}
