import { Colour } from '../../../scene/palette.ts';
import { drawPanel, PANELS } from '../../../scene/panel.ts';
import { GOLD_HEADING, headingStyle, LABEL, type TextStyle } from '../../../scene/text/text.ts';
import type { Exhibit } from '../../../shell/screen.ts';
import type { Brush } from './brush.ts';
import type { Placed } from './layout.ts';
import { LINE_HEIGHT } from './sizes.ts';

const WORDS: TextStyle = { font: 'small', colour: Colour.silver };
const FOCUSED: TextStyle = { font: 'small', colour: Colour.yellow };
const OUT_OF_REACH = headingStyle(Colour.steel, Colour.slate);
const DIMNESS = 0x8080a0;
const SWATCH = 22;

export function paintParagraph({ list, textRenderer }: Brush, { x, y, width, lines = [] }: Placed): void {
  for (let index = 0; index < lines.length; index++)
    textRenderer.write(list, lines[index], WORDS, x + (width >> 1), y + index * LINE_HEIGHT, 'centre');
}

export function paintExhibit(
  { list, textRenderer, timeMs }: Brush,
  box: Placed,
  exhibit: Exhibit,
  isFocused: boolean,
): void {
  const { x, width, height } = box;
  const { picture, framing = 0, caption, isDimmed } = exhibit;
  // The focused one is raised, so that colour alone does not tell.
  const y = box.y - (isFocused ? 2 : 0);
  const middle = x + (width >> 1);
  const centre = caption === undefined ? y + (height >> 1) : y + 27;
  drawPanel(
    list,
    isFocused ? PANELS['button-focus'] : isDimmed ? PANELS.field : PANELS.button,
    x,
    y,
    width,
    height,
  );
  if (framing === 'swatch') list.add(picture, middle - SWATCH / 2, centre - SWATCH / 2).fill(SWATCH, SWATCH);
  else list.add(picture, middle, centre + framing, 0, isFocused ? timeMs : 0);
  if (isDimmed) list.tint(DIMNESS);
  if (caption === undefined) return;
  textRenderer.write(
    list,
    exhibit.label,
    isFocused ? FOCUSED : isDimmed ? LABEL : WORDS,
    middle,
    y + 7,
    'centre',
  );
  textRenderer.write(list, caption, isDimmed ? OUT_OF_REACH : GOLD_HEADING, middle, y + 43, 'centre');
}
