import { type CellTest, type Grid, NO_CELL, shifted } from './grid.ts';

// A mask's bits go clockwise from north: N 1, NE 2, E 4, SE 8, S 16, SW 32, W 64, NW 128.
const RING_DX = [0, 1, 1, 1, 0, -1, -1, -1];
const RING_DY = [-1, -1, 0, 1, 1, 1, 0, -1];

/** A corner only shows when the sides on both hands of it are joined too. */
function dropHiddenCorners(mask: number): number {
  const sides = mask & 0b01010101;
  const betweenSides = (sides << 1) & ((sides >> 1) | (sides << 7));
  return sides | (mask & betweenSides);
}

const ALL_MASKS = Array.from({ length: 256 }, (_, mask) => mask);

/** The 47 masks that look different, in ascending order: the order of an auto-tile sheet's frames. */
export const BLOB_MASKS: readonly number[] = ALL_MASKS.filter((mask) => dropHiddenCorners(mask) === mask);

const SHAPE_OF_MASK = Uint8Array.from(ALL_MASKS, (mask) => BLOB_MASKS.indexOf(dropHiddenCorners(mask)));

/** Which of a cell's eight neighbours pass the test. Cells off the map do. */
export function ringMask(grid: Grid, cell: number, joins: CellTest): number {
  let mask = 0;
  for (let bit = 0; bit < 8; bit++) {
    const other = shifted(grid, cell, RING_DX[bit], RING_DY[bit]);
    if (other === NO_CELL || joins[grid.cells[other]]) mask |= 1 << bit;
  }
  return mask;
}

export const WHOLE_RING = 0xff;

/** The index in BLOB_MASKS of the piece that fits a cell. */
export function blobShape(grid: Grid, cell: number, joins: CellTest): number {
  return SHAPE_OF_MASK[ringMask(grid, cell, joins)];
}
