import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import type { Choice } from '../../../shell/screen.ts';
import type { Rectangle } from './layout.ts';
import type { PaintContext } from './paint-context.ts';

const INSET = 6;
/** A finger's timeline is taller, with this in its middle. */
const TRACK_HEIGHT = 16;
/** A mark's height and place tell its kind as well as its colour does. */
const MARKS: Readonly<Partial<Record<string, { colour: number; top: number; height: number }>>> = {
  floor: { colour: Colour.white, top: 3, height: 10 },
  round: { colour: Colour.white, top: 3, height: 10 },
  hurt: { colour: Colour.red, top: 9, height: 4 },
  knockout: { colour: Colour.red, top: 9, height: 4 },
  mine: { colour: Colour.red, top: 9, height: 4 },
};
const OTHER_MARK = { colour: Colour.ice, top: 3, height: 4 };

/** The option that lies under a point. */
export function timelineIndexAt(box: Rectangle, { options }: Choice, x: number): number {
  const share = (x - box.x - INSET) / (box.width - 2 * INSET);
  return Math.round(Math.min(1, Math.max(0, share)) * (options.length - 1));
}

export function paintTimeline(
  { list }: PaintContext,
  { x, y: top, width, height }: Rectangle,
  timeline: Choice,
  isFocused: boolean,
): void {
  const xOf = (index: number): number =>
    x + INSET + Math.round((index / (timeline.options.length - 1)) * (width - 2 * INSET));
  const y = top + ((height - TRACK_HEIGHT) >> 1);
  const head = xOf(timeline.index);
  drawPanel(list, isFocused ? PANELS['button-focus'] : PANELS.field, x, top, width, height);
  drawRectangle(list, x + INSET, y + 7, width - 2 * INSET, 2).tint(Colour.slate);
  if (head > x + INSET) drawRectangle(list, x + INSET, y + 7, head - x - INSET, 2).tint(Colour.gold);
  for (const { index, kind } of timeline.marks ?? []) {
    const mark = MARKS[kind] ?? OTHER_MARK;
    drawRectangle(list, xOf(index), y + mark.top, 1, mark.height).tint(mark.colour);
  }
  drawRectangle(list, head - 2, top + 1, 5, height - 2).tint(Colour.ink);
  drawRectangle(list, head - 1, top + 2, 3, height - 4).tint(Colour.yellow);
}
