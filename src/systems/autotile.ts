// The auto-tile system. A wall is drawn as one of 47 shapes, chosen by which of its eight neighbours are walls too.
// The shapes are a cache beside the world, since they follow from the map. A plane is a set of tiles that join up.

import { type BitSet, createBitSet, lowestBit, setBit } from '../core/bit-set.ts';
import { defineCache } from '../ecs/world.ts';
import { blobShapeAt, blobShapes } from '../grid/blob-shapes.ts';
import { type Grid, xOf, yOf } from '../grid/grid.ts';
import { editsOf, mapOf, type TileSet, type TileWorld } from './tiles.ts';

/** The shape of a cell whose tile is not in the plane. */
export const NO_SHAPE = 0xff;

export interface Tiling {
  /** For each plane of the tile set, each cell's index in BLOB_MASKS. */
  readonly shapes: readonly Uint8Array[];
  /** The tile that each cell had when it was last worked out. */
  readonly tiledAs: Uint8Array;
  /** Empty between ticks. */
  readonly edited: BitSet;
  /** How many cells have been worked out so far. */
  retiled: number;
}

export const tilingOf = defineCache((world: TileWorld): Tiling => {
  const map = mapOf(world);
  const shapes = world.tiles.planes.map((joins) => blobShapes(map, joins, NO_SHAPE));
  return {
    shapes,
    tiledAs: map.cells.slice(),
    edited: createBitSet(map.cells.length),
    retiled: map.cells.length,
  };
});

/** Runs last in a tick, and re-tiles only the 3×3 block round each edit. */
export function autotile(world: TileWorld): void {
  const edits = editsOf(world);
  if (edits.length === 0) return;
  const tiling = tilingOf(world);
  const map = mapOf(world);
  const { edited } = tiling;
  // By way of a bit set, the edits are visited in the order of memory, and each cell only once.
  for (let index = 0; index < edits.length; index++) setBit(edited, edits[index]);
  edits.length = 0;
  for (let word = 0; word < edited.length; word++) {
    for (let rest = edited[word]; rest !== 0; rest &= rest - 1)
      retileAround(map, world.tiles, tiling, 32 * word + lowestBit(rest));
    edited[word] = 0;
  }
}

/** A cell has a shape only in the planes of its own tile, and most tiles have none. */
function retileAround(map: Grid, { planes, planeBits }: TileSet, tiling: Tiling, centre: number): void {
  const { shapes, tiledAs } = tiling;
  for (let bits = planeBits[tiledAs[centre]]; bits !== 0; bits &= bits - 1)
    shapes[lowestBit(bits)][centre] = NO_SHAPE;
  tiledAs[centre] = map.cells[centre];

  const column = xOf(map, centre);
  const row = yOf(map, centre);
  const right = Math.min(column + 1, map.width - 1);
  const bottom = Math.min(row + 1, map.height - 1);
  for (let y = Math.max(row - 1, 0); y <= bottom; y++) {
    for (let x = Math.max(column - 1, 0); x <= right; x++) {
      const cell = y * map.width + x;
      for (let bits = planeBits[map.cells[cell]]; bits !== 0; bits &= bits - 1) {
        const plane = lowestBit(bits);
        shapes[plane][cell] = blobShapeAt(map, x, y, planes[plane]);
      }
      tiling.retiled++;
    }
  }
}
