import { clamp } from '../../../core/numbers.ts';
import { type Size, xOf, yOf } from '../../../grid/grid.ts';

/** Every generated floor fits in this, even a full party's. On a larger level, it bounds the work of each thought. */
const SIDE = 80;

/** The part of the map that the bot attends to. `right` and `bottom` lie just outside it. */
export function surroundingsOf(
  map: Size,
  cell: number,
): { left: number; top: number; right: number; bottom: number } {
  const left = clamp(xOf(map, cell) - SIDE / 2, 0, Math.max(0, map.width - SIDE));
  const top = clamp(yOf(map, cell) - SIDE / 2, 0, Math.max(0, map.height - SIDE));
  return { left, top, right: Math.min(map.width, left + SIDE), bottom: Math.min(map.height, top + SIDE) };
}
