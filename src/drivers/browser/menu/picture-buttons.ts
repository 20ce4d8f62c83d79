import { Colour } from '../../../scene/palette.ts';
import { drawPanel, PANELS } from '../../../scene/panel.ts';
import { LINE_HEIGHT } from '../../../scene/text/metrics.ts';
import { GOLD_HEADING, headingStyle, LABEL, type TextStyle } from '../../../scene/text/text.ts';
import type { PictureButton } from '../../../shell/screen.ts';
import type { PlacedWidget } from './layout.ts';
import type { PaintContext } from './paint-context.ts';

const BODY: TextStyle = { font: 'small', colour: Colour.silver };
const FOCUSED: TextStyle = { font: 'small', colour: Colour.yellow };
const UNAVAILABLE = headingStyle(Colour.steel, Colour.slate);
const DIM_TINT = 0x8080a0;
const SWATCH = 22;
const PRICE_ICON_WIDTH = 13;
/** From the middle of the picture. */
const NOTE_MARK = { x: 17, y: -5, pitch: 11 };

export function paintParagraph(
  { list, textRenderer }: PaintContext,
  { x, y, width, lines = [] }: PlacedWidget,
): void {
  for (let index = 0; index < lines.length; index++)
    textRenderer.write(list, lines[index], BODY, x + (width >> 1), y + index * LINE_HEIGHT, 'centre');
}

export function paintPictureButton(
  { list, textRenderer, timeMs }: PaintContext,
  box: PlacedWidget,
  button: PictureButton,
  isFocused: boolean,
): void {
  const { x, width, height } = box;
  const { picture, framing = 0, isHalved, caption, price, notes, isDimmed } = button;
  // The focused button is raised, so that the focus is not shown by colour alone.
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
  else list.add(picture, middle, centre + framing, 0, isFocused ? timeMs : 0).detail(isHalved ? 2 : 1);
  if (isDimmed) list.tint(DIM_TINT);
  if (caption === undefined) return;
  for (let index = 0; notes && index < notes.length; index++)
    list.add(notes[index].mark, middle + NOTE_MARK.x, centre + NOTE_MARK.y + index * NOTE_MARK.pitch);
  textRenderer.write(
    list,
    button.label,
    isFocused ? FOCUSED : isDimmed ? LABEL : BODY,
    middle,
    y + 7,
    'centre',
  );
  const iconWidth = price ? PRICE_ICON_WIDTH : 0;
  const left = middle - ((iconWidth + textRenderer.width(caption, 'bold')) >> 1);
  if (price) list.add(price.icon, left + 5, y + 47).tint(isDimmed ? DIM_TINT : Colour.none);
  textRenderer.write(list, caption, isDimmed ? UNAVAILABLE : GOLD_HEADING, left + iconWidth, y + 43);
}
