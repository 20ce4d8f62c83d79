import { checkWhole, LONGEST_SIDE } from './checks.ts';
import { DX, DY, EAST, NO_CELL, NORTH, SOUTH, WEST } from './directions.ts';

export { DIRECTIONS, DX, DY, EAST, NO_CELL, NORTH, SOUTH, WEST } from './directions.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** One byte a cell, row by row. A cell is named by its index, `y * width + x`. */
export interface Grid extends Size {
  readonly cells: Uint8Array;
}

/** Says yes (1) or no (0) for each value that a cell can hold. A table is much faster than a callback. */
export type CellTest = Uint8Array;

/** For each value that a cell can hold, what it costs to enter: 1 to 255, or 0 if it cannot be entered. */
export type CellCosts = Uint8Array;

export function isHorizontal(direction: number): boolean {
  return (direction & 1) === 1;
}

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** The direction of a move, by its longer axis. */
export function directionOf(dx: number, dy: number): number {
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? EAST : WEST;
  return dy > 0 ? SOUTH : NORTH;
}

/** A grid of zeros. */
export function createGrid(width: number, height: number): Grid {
  checkWhole('width', width, 0, LONGEST_SIDE);
  checkWhole('height', height, 0, LONGEST_SIDE);
  return { width, height, cells: new Uint8Array(width * height) };
}

export function cellTest(passes: (value: number) => boolean): CellTest {
  return Uint8Array.from({ length: 256 }, (_, value) => (passes(value) ? 1 : 0));
}

export function cellCosts(costOf: (value: number) => number): CellCosts {
  return Uint8Array.from({ length: 256 }, (_, value) => {
    const cost = costOf(value);
    checkWhole(`the cost of value ${value}`, cost, 0, 255);
    return cost;
  });
}

export function xOf(size: Size, cell: number): number {
  return cell % size.width;
}

export function yOf(size: Size, cell: number): number {
  return (cell / size.width) | 0;
}

/** The cell at x,y, or NO_CELL off the map. */
export function cellAt(size: Size, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < size.width && y < size.height ? y * size.width + x : NO_CELL;
}

/** The cell at an offset from another, or NO_CELL off the map. */
export function shifted(size: Size, cell: number, dx: number, dy: number): number {
  return cellAt(size, xOf(size, cell) + dx, yOf(size, cell) + dy);
}

export function neighbour(size: Size, cell: number, direction: number): number {
  return shifted(size, cell, DX[direction], DY[direction]);
}

/** What to add to an inner cell to reach its neighbours: the four sides by direction, then the corners. */
export function ringOffsets({ width }: Size): number[] {
  return [-width, 1, width, -1, -width - 1, -width + 1, width - 1, width + 1];
}

/** The next cell on a map whose opposite edges meet. */
export function wrappedNeighbour(size: Size, cell: number, direction: number): number {
  const { width, height } = size;
  // Comparisons, since a remainder costs more and blasts call this for every flame.
  if (isHorizontal(direction)) {
    const x = xOf(size, cell) + DX[direction];
    return cell + DX[direction] + (x < 0 ? width : x === width ? -width : 0);
  }
  const next = cell + DY[direction] * width;
  return next < 0 ? next + width * height : next >= width * height ? next - width * height : next;
}

/** Steps between two cells when a diagonal counts as one. */
export function kingDistance(size: Size, from: number, to: number): number {
  return Math.max(Math.abs(xOf(size, from) - xOf(size, to)), Math.abs(yOf(size, from) - yOf(size, to)));
}

/** Steps between two cells with no diagonals. */
export function rookDistance(size: Size, from: number, to: number): number {
  return Math.abs(xOf(size, from) - xOf(size, to)) + Math.abs(yOf(size, from) - yOf(size, to));
}

export function squaredDistance(size: Size, from: number, to: number): number {
  const dx = xOf(size, from) - xOf(size, to);
  const dy = yOf(size, from) - yOf(size, to);
  return dx * dx + dy * dy;
}

/** Whether two cells are within a circle of each other. Half a cell of slack keeps the circle round. */
export function isWithin(size: Size, from: number, to: number, radius: number): boolean {
  return squaredDistance(size, from, to) <= radius * (radius + 1);
}

/** Cells from the map's nearest edge: 0 on the outer ring. */
export function edgeDistance(size: Size, cell: number): number {
  const x = xOf(size, cell);
  const y = yOf(size, cell);
  return Math.min(x, y, size.width - 1 - x, size.height - 1 - y);
}

export function cellsWhere(
  grid: { readonly cells: ArrayLike<number> },
  passes: (cell: number) => boolean,
): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < grid.cells.length; cell++) if (passes(cell)) found.push(cell);
  return found;
}
