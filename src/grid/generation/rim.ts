import { type Area, fillArea, slice } from '../slice.ts';

/** Fills the area with wall (1), and returns the part inside its outermost ring. */
export function insideRim(area: Area): Area {
  fillArea(area, 1);
  return slice(area, 1, 1, Math.max(0, area.width - 2), Math.max(0, area.height - 2));
}
