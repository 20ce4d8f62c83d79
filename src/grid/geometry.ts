import { checkCell, checkOptions, checkWhole } from './checks.ts';
import { NO_CELL, type Size, shifted, cellAt as uncheckedCellAt, xOf, yOf } from './grid.ts';
import { RING_DX, RING_DY } from './ring.ts';

/**
 * The cell at x,y, or NO_CELL off the map. This is the toolkit's `cellAt`; the game's own loops use the one in
 * grid.ts, which does not check.
 */
export function cellAt(size: Size, x: number, y: number): number {
  checkWhole('x', x, -Infinity);
  checkWhole('y', y, -Infinity);
  return uncheckedCellAt(size, x, y);
}

/** The four cells beside one, or the eight round it, clockwise from north. Those off the map are left out. */
export function neighbours(
  size: Size,
  cell: number,
  options: { readonly diagonals?: boolean } = {},
): number[] {
  checkOptions(options, ['diagonals']);
  checkCell('cell', size, cell);
  const found: number[] = [];
  for (let heading = 0; heading < 8; heading += options.diagonals ? 1 : 2) {
    const other = shifted(size, cell, RING_DX[heading], RING_DY[heading]);
    if (other !== NO_CELL) found.push(other);
  }
  return found;
}

/** Bresenham's line, with both ends. It crosses the same cells whichever end it starts from. */
export function line(size: Size, from: number, to: number, extra?: undefined): number[] {
  if (extra !== undefined) throw new TypeError('a line takes two cells, not x and y; cellAt gives a cell');
  checkCell('from', size, from);
  checkCell('to', size, to);
  if (from > to) return line(size, to, from).reverse();
  const dx = xOf(size, to) - xOf(size, from);
  const dy = yOf(size, to) - yOf(size, from);
  const steps = Math.max(Math.abs(dx), dy);
  const along = (length: number, step: number): number => Math.round((length * step) / (steps || 1));
  return Array.from(
    { length: steps + 1 },
    (_, step) => from + along(dy, step) * size.width + along(dx, step),
  );
}
