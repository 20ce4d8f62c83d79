import { drawRectangle } from '../../../scene/panel.ts';
import type { PaintContext } from './paint-context.ts';

/** Draws each `#` of the rows as a square of `size` pixels. */
export function paintPixelRows(
  { list }: Pick<PaintContext, 'list'>,
  rows: readonly string[],
  left: number,
  top: number,
  colour: number,
  size = 1,
): void {
  for (const [row, pixels] of rows.entries())
    for (const run of pixels.matchAll(/#+/g))
      drawRectangle(list, left + run.index * size, top + row * size, run[0].length * size, size).tint(colour);
}
