// Draws the lobby's board preview, a room's QR code, and the switches of a key.
import { type BoardPreview, PREVIEW_TILE_PIXELS } from '../../../modes/lobby.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import { LINE_HEIGHT } from '../../../scene/text/metrics.ts';
import { LABEL, type TextStyle } from '../../../scene/text/text.ts';
import type { Switch } from '../../../shell/screen.ts';
import { t } from '../../../text/messages.ts';
import type { PlacedWidget } from './layout.ts';
import type { PaintContext } from './paint-context.ts';
import { paintPixelRows } from './pixel-rows.ts';
import { LEVER, leverWidth, PREVIEW_FRAME, SWITCH } from './sizes.ts';

const INK: TextStyle = { font: 'small', colour: Colour.ink };
const WHITE: TextStyle = { font: 'small', colour: Colour.white };
const SILVER: TextStyle = { font: 'small', colour: Colour.silver };
const FOCUSED: TextStyle = { font: 'small', colour: Colour.yellow };
const BOARD_MS = 1600;
const WALL_COLOUR = 0x363a5e;
const DIM_TINT = 0x606078;

export function paintPreview(
  { list, textRenderer, timeMs }: PaintContext,
  { x, y, width, height }: PlacedWidget,
  { boards, starts, caption }: BoardPreview,
): void {
  const { rows, tiles } = boards[Math.floor(timeMs / BOARD_MS) % boards.length];
  const mapWidth = rows[0].length * PREVIEW_TILE_PIXELS;
  const left = x + ((width - mapWidth) >> 1);
  const top = y + PREVIEW_FRAME;
  drawRectangle(list, left - PREVIEW_FRAME, y, mapWidth + 2 * PREVIEW_FRAME, height).tint(WALL_COLOUR);
  for (let row = 0; row < rows.length; row++)
    for (let column = 0; column < rows[row].length; column++)
      list
        .add(tiles[rows[row][column]], left + column * PREVIEW_TILE_PIXELS, top + row * PREVIEW_TILE_PIXELS)
        .fromCorner();
  if (caption) {
    const captionWidth = textRenderer.width(caption, 'small') + 6;
    const captionTop = y + (height >> 2);
    drawRectangle(list, x + ((width - captionWidth) >> 1), captionTop, captionWidth, 9).tint(
      Colour.ink,
      0.85,
    );
    textRenderer.write(list, caption, WHITE, x + (width >> 1), captionTop + 2, 'centre');
  }
  for (const start of starts) {
    const middle = left + start.x * PREVIEW_TILE_PIXELS + 2;
    const letterTop = top + start.y * PREVIEW_TILE_PIXELS;
    drawRectangle(list, middle - 5, letterTop - 2, 10, 9).tint(Colour.ink);
    drawRectangle(list, middle - 4, letterTop - 1, 8, 7).tint(start.colour);
    textRenderer.write(list, start.label, INK, middle, letterTop, 'centre');
  }
}

export function paintQrCode(
  context: PaintContext,
  { x, y, width }: PlacedWidget,
  rows: readonly string[],
): void {
  drawRectangle(context.list, x, y, width, width).tint(Colour.white);
  paintPixelRows(context, rows, x, y, Colour.ink, Math.floor(width / rows.length));
}

export function paintSwitch(
  context: PaintContext,
  { x, y, width, height, lines = [] }: PlacedWidget,
  { label, picture, isOn }: Switch,
  isFocused: boolean,
): void {
  const { list, textRenderer, timeMs } = context;
  drawPanel(
    list,
    isFocused ? PANELS['button-focus'] : isOn ? PANELS.button : PANELS.field,
    x,
    y,
    width,
    height,
  );
  list.add(picture, x + (SWITCH.pictureWidth >> 1) + 1, y + (height >> 1), 0, isFocused ? timeMs : 0);
  if (!isOn) list.tint(DIM_TINT);
  const left = x + SWITCH.pictureWidth;
  const top = y + ((height + 2 - (lines.length + 1) * LINE_HEIGHT) >> 1);
  textRenderer.write(list, label, isFocused ? FOCUSED : WHITE, left, top);
  // The underline marks the focus by shape.
  if (isFocused)
    drawRectangle(list, left, top + 6, textRenderer.width(label, 'small'), 1).tint(Colour.yellow);
  for (let index = 0; index < lines.length; index++)
    textRenderer.write(list, lines[index], isFocused ? SILVER : LABEL, left, top + (index + 1) * LINE_HEIGHT);
  paintLever(context, x + width - SWITCH.leverMargin + 3, y + ((height - LEVER.height) >> 1), isOn);
}

function paintLever({ list, textRenderer }: PaintContext, right: number, y: number, isOn: boolean): void {
  const { height, knob } = LEVER;
  const width = leverWidth(textRenderer);
  const x = right - width;
  drawRectangle(list, x, y, width, height).tint(Colour.ink);
  drawRectangle(list, x + 1, y + 1, width - 2, height - 2).tint(isOn ? Colour.green : WALL_COLOUR);
  drawRectangle(list, isOn ? x + width - 1 - knob : x + 1, y + 1, knob, height - 2).tint(
    isOn ? Colour.white : Colour.steel,
  );
  const middle = x + ((isOn ? width - knob : width + knob) >> 1);
  textRenderer.write(
    list,
    isOn ? t('switch-on') : t('switch-off'),
    isOn ? INK : SILVER,
    middle,
    y + 3,
    'centre',
  );
}
