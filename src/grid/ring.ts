import type { CellTest, Grid, Size } from './grid.ts';

// The eight headings go clockwise from north, so the even ones are straight. A ring has one bit for each.
export const RING_DX = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
export const RING_DY = Int8Array.of(-1, -1, 0, 1, 1, 1, 0, -1);
const STRAIGHT_RING = 0b01010101;

/** The headings that lead off the map from x,y. */
export function offMapRing(size: Size, x: number, y: number): number {
  return (
    (y === 0 ? 0b10000011 : 0) |
    (x === size.width - 1 ? 0b00001110 : 0) |
    (y === size.height - 1 ? 0b00111000 : 0) |
    (x === 0 ? 0b11100000 : 0)
  );
}

/** 1 for an entry from 1 to 255, without a branch, which the walls of a cave would make hard to predict. */
const toBit = (entry: number): number => (entry + 255) >> 8;

/** The headings, other than those in `offMap`, whose next cell passes the test. */
export function passingRing(grid: Grid, cell: number, test: CellTest, offMap: number): number {
  const { cells, width } = grid;
  if (offMap !== 0) return passingRingAtEdge(grid, cell, test, offMap);
  return (
    toBit(test[cells[cell - width]]) |
    (toBit(test[cells[cell - width + 1]]) << 1) |
    (toBit(test[cells[cell + 1]]) << 2) |
    (toBit(test[cells[cell + width + 1]]) << 3) |
    (toBit(test[cells[cell + width]]) << 4) |
    (toBit(test[cells[cell + width - 1]]) << 5) |
    (toBit(test[cells[cell - 1]]) << 6) |
    (toBit(test[cells[cell - width - 1]]) << 7)
  );
}

function passingRingAtEdge({ cells, width }: Grid, cell: number, test: CellTest, offMap: number): number {
  let ring = 0;
  for (let heading = 0; heading < 8; heading++) {
    if (offMap & (1 << heading)) continue;
    ring |= toBit(test[cells[cell + RING_DY[heading] * width + RING_DX[heading]]]) << heading;
  }
  return ring;
}

/** Drops each diagonal that lacks one of the two sides next to it. */
export function withoutCutCorners(ring: number): number {
  const sides = ring & STRAIGHT_RING;
  const betweenSides = (sides << 1) & ((sides >> 1) | (sides << 7));
  return sides | (ring & betweenSides);
}

/** The headings in which a walker can step, given the ring of open cells. */
export function legalMoves(openRing: number, diagonals: boolean): number {
  return diagonals ? withoutCutCorners(openRing) : openRing & STRAIGHT_RING;
}

export function firstHeading(ring: number): number {
  return 31 - Math.clz32(ring & -ring);
}
