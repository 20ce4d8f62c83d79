import { defineAnimations } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import { LINE_HEIGHT } from '../../../scene/text/metrics.ts';
import { headingStyle, LABEL, type TextStyle } from '../../../scene/text/text.ts';
import type { CardButton, SeatButton } from '../../../shell/screen.ts';
import { seatMarkText } from '../../../shell/screen.ts';
import type { PlacedWidget } from './layout.ts';
import type { PaintContext } from './paint-context.ts';
import { paintPixelRows } from './pixel-rows.ts';
import { SEAT } from './sizes.ts';

// The buttons that have a picture: the modes' cards, and the lobby's seats.

const ICONS = defineAnimations('ui/icons', ['cursor']);
const small = (colour: number, outlined = false): TextStyle => ({ font: 'small', colour, outlined });
const CHOSEN = small(Colour.white);
const BLURB = small(Colour.sand);
const SEAT_MARKS = { You: Colour.yellow, Ready: Colour.green, Away: Colour.orange };
const HOST_CROWN = ['#..#..#', '##.#.##', '#######', '#######'];
const FOCUSED_CARD_TITLE = headingStyle(Colour.white, Colour.yellow);
const UNFOCUSED_PICTURE = 0xebebf5;
/** A slim card crops its picture. */
const PICTURE = { width: 92, height: 44, leastMargin: 7 };
const CURSORS_WIDTH = 24;

/** Arrows on both sides mark the focus by shape, and not by colour alone. */
export function paintCursors(
  { list, timeMs }: Pick<PaintContext, 'list' | 'timeMs'>,
  middle: number,
  y: number,
  textWidth: number,
): void {
  const reach = (textWidth >> 1) + 7;
  list.add(ICONS.cursor, middle - reach, y, 0, timeMs);
  list.add(ICONS.cursor, middle + reach + (textWidth & 1), y, 0, timeMs).flipX();
}

export function paintCard(
  context: PaintContext,
  { x, y, width, height, lines = [] }: PlacedWidget,
  card: CardButton,
  isFocused: boolean,
): void {
  const { list, textRenderer } = context;
  const middle = x + (width >> 1);
  // The focused card is raised, framed in gold, and moves.
  const top = isFocused ? y + 9 : y + 14;
  if (isFocused) drawPanel(list, PANELS['card-focus'], x, y, width, height);
  else drawPanel(list, PANELS.card, x + 3, y + 8, width - 6, height - 8);
  const shown = Math.min(PICTURE.width, width - 2 * PICTURE.leastMargin);
  const left = x + ((width - shown) >> 1);
  drawRectangle(list, left - 1, top - 1, shown + 2, PICTURE.height + 2).tint(Colour.ink);
  list.add(card.picture, left, top, 0, isFocused ? context.timeMs : 0).fill(shown, PICTURE.height);
  if (!isFocused) list.tint(UNFOCUSED_PICTURE);
  textRenderer.write(
    list,
    card.label,
    isFocused ? FOCUSED_CARD_TITLE : card.style,
    middle,
    top + 49,
    'centre',
  );
  for (let index = 0; index < lines.length; index++)
    textRenderer.write(
      list,
      lines[index],
      isFocused ? BLURB : LABEL,
      middle,
      top + 62 + index * LINE_HEIGHT,
      'centre',
    );
  const titleWidth = textRenderer.width(card.label, 'bold') + 4;
  if (isFocused && titleWidth + CURSORS_WIDTH <= width) paintCursors(context, middle, top + 53, titleWidth);
}

/** In a narrow view, the text goes beside the picture. */
export function paintListCard(
  context: PaintContext,
  { x, y, width, height }: PlacedWidget,
  card: CardButton,
  isFocused: boolean,
): void {
  const { list, textRenderer } = context;
  if (isFocused) drawPanel(list, PANELS['card-focus'], x, y, width, height);
  else drawPanel(list, PANELS.card, x + 2, y + 2, width - 4, height - 4);
  drawRectangle(list, x + 8, y + 8, 94, 46).tint(Colour.ink);
  list.add(card.picture, x + 9, y + 9, 0, isFocused ? context.timeMs : 0).fromCorner();
  if (!isFocused) list.tint(UNFOCUSED_PICTURE);
  const room = width - 112;
  const middle = x + 104 + (room >> 1);
  textRenderer.write(list, card.label, isFocused ? FOCUSED_CARD_TITLE : card.style, middle, y + 19, 'centre');
  for (const [index, line] of textRenderer.wrap(card.blurb, 'small', room).entries())
    textRenderer.write(list, line, isFocused ? BLURB : LABEL, middle, y + 34 + index * LINE_HEIGHT, 'centre');
  if (isFocused) paintCursors(context, middle, y + 23, textRenderer.width(card.label, 'bold') + 4);
}

export function paintSeat(
  { list, textRenderer, timeMs }: PaintContext,
  { x, y, width, height }: PlacedWidget,
  seat: SeatButton,
  isFocused: boolean,
): void {
  const middle = x + (width >> 1);
  drawPanel(
    list,
    isFocused ? PANELS['button-focus'] : seat.isTaken ? PANELS.button : PANELS.field,
    x,
    y,
    width,
    height,
  );
  textRenderer.write(list, seat.label, small(seat.colour, true), middle, y + 5, 'centre');
  list.add(seat.picture, middle, y + 26, 0, timeMs);
  if (seat.isHost) paintPixelRows({ list }, HOST_CROWN, x + 4, y + 5, Colour.gold);
  if (seat.mark) {
    const colour = SEAT_MARKS[seat.mark];
    drawRectangle(list, x + 2, y + 25, width - 4, 10).tint(Colour.ink);
    textRenderer.write(list, seatMarkText(seat), small(colour), middle, y + 27, 'centre');
  }
  textRenderer.write(list, seat.holder, seat.isTaken ? CHOSEN : LABEL, middle, y + 36, 'centre');
  if (seat.team) {
    drawRectangle(list, x + 2, y + SEAT.size - 3, width - 4, SEAT.teamHeight - 1).tint(seat.colour);
    textRenderer.write(list, seat.team, small(Colour.ink), middle, y + SEAT.size, 'centre');
  }
  if (isFocused) paintCursors({ list, timeMs }, middle, y + 23, 16);
}
