import { checkCell } from './checks.ts';
import { type CellTest, type Grid, xOf, yOf } from './grid.ts';
import { offMapRing, passingRing, withoutCutCorners } from './ring.ts';

// The 47-tile "blob" auto-tiling. A mask's bits go clockwise from north: N 1, NE 2, E 4, SE 8, S 16, SW 32, W 64,
// NW 128. A corner only shows when both sides next to it are joined too.
const ALL_MASKS = Array.from({ length: 256 }, (_, mask) => mask);

/** The 47 masks that look different, in ascending order: the order of an auto-tile sheet's frames. */
export const BLOB_MASKS: readonly number[] = ALL_MASKS.filter((mask) => withoutCutCorners(mask) === mask);

const SHAPE_OF_MASK = Uint8Array.from(ALL_MASKS, (mask) => BLOB_MASKS.indexOf(withoutCutCorners(mask)));

/** Which of a cell's eight neighbours pass the test. Cells off the map do. */
export function ringMask(grid: Grid, cell: number, joins: CellTest): number {
  const offMap = offMapRing(grid, xOf(grid, cell), yOf(grid, cell));
  return offMap | passingRing(grid, cell, joins, offMap);
}

export const WHOLE_RING = 0xff;

/** The index in BLOB_MASKS of the piece that fits a cell. */
export function blobShape(grid: Grid, cell: number, joins: CellTest): number {
  checkCell('cell', grid, cell);
  return SHAPE_OF_MASK[ringMask(grid, cell, joins)];
}

/** @internal The same, unchecked, for a loop that knows the cell's x and y. */
export function blobShapeAt(grid: Grid, x: number, y: number, joins: CellTest): number {
  const offMap = offMapRing(grid, x, y);
  return SHAPE_OF_MASK[offMap | passingRing(grid, y * grid.width + x, joins, offMap)];
}

/** @internal The `blobShape` of every cell that passes the test, and `otherwise` for the rest. */
export function blobShapes(grid: Grid, joins: CellTest, otherwise: number): Uint8Array {
  const { cells, width, height } = grid;
  const shapes = new Uint8Array(cells.length).fill(otherwise);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++)
      if (joins[cells[cell]]) shapes[cell] = blobShapeAt(grid, x, y, joins);
  }
  return shapes;
}

/** The 4-bit mask of the sides on which a cell joins: N 1, E 2, S 4, W 8. Cells off the map join. */
export function sideMask(grid: Grid, cell: number, joins: CellTest): number {
  checkCell('cell', grid, cell);
  const ring = ringMask(grid, cell, joins);
  return (ring & 1) | ((ring >> 1) & 2) | ((ring >> 2) & 4) | ((ring >> 3) & 8);
}
