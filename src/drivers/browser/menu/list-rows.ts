// Draws the rows of a list, and the switches beside them.

import { Colour } from '../../../scene/palette.ts';
import { LINE_HEIGHT } from '../../../scene/text/metrics.ts';
import type { TextStyle } from '../../../scene/text/text.ts';
import type { Button } from '../../../shell/screen.ts';
import type { PlacedWidget } from './layout.ts';
import type { PaintContext } from './paint-context.ts';
import { paintPixelRows } from './pixel-rows.ts';
import { letterTop } from './settings.ts';

/** One string a row of pixels. */
const SYMBOLS = {
  box: [
    '.........',
    '.#######.',
    '.#.....#.',
    '.#.....#.',
    '.#.....#.',
    '.#.....#.',
    '.#.....#.',
    '.#######.',
    '.........',
  ],
  star: [
    '....#....',
    '....#....',
    '...###...',
    '#########',
    '.#######.',
    '..#####..',
    '..#####..',
    '.###.###.',
    '.#.....#.',
  ],
  tick: [
    '.........',
    '........#',
    '.......##',
    '......##.',
    '#....##..',
    '##..##...',
    '.####....',
    '..##.....',
    '.........',
  ],
};

export function paintToggle(
  { list }: PaintContext,
  { x, y, width, height }: PlacedWidget,
  { symbol, isOn }: NonNullable<Button['toggle']>,
): void {
  const rows = SYMBOLS[symbol === 'tick' && !isOn ? 'box' : symbol];
  const [left, top] = [x + ((width - rows.length) >> 1), y + ((height - rows.length) >> 1)];
  const colour = !isOn ? Colour.slate : symbol === 'star' ? Colour.gold : Colour.lime;
  paintPixelRows({ list }, rows, left, top, colour);
}

export function paintCells(
  { list, textRenderer }: PaintContext,
  box: PlacedWidget,
  cells: readonly string[],
  style: TextStyle,
): void {
  const { cells: places = [] } = box;
  const top = letterTop(box) - ((places[places.length - 1].line * LINE_HEIGHT) >> 1);
  for (let index = 0; index < places.length; index++) {
    const { line, x, width } = places[index];
    textRenderer.write(
      list,
      textRenderer.fit(cells[index], 'small', width),
      style,
      box.x + x,
      top + line * LINE_HEIGHT,
    );
  }
}
