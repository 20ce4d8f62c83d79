import { PREVIEW_TILE_PIXELS } from '../../../modes/lobby.ts';
import { LINE_HEIGHT, LINE_HEIGHTS } from '../../../scene/text/metrics.ts';
import type { Choice, Field, Screen, Switch, Widget } from '../../../shell/screen.ts';
import { seatMarkText } from '../../../shell/screen.ts';
import { t } from '../../../text/messages.ts';
import type { TextRenderer } from '../graphics/text-renderer.ts';
import { type CellPosition, layOutTableRow } from './table.ts';

// How large each widget is, in game pixels, given the room that there is.

export const CAP = { height: 13, padding: 4, gap: 1, groupGap: 5 };
export const HINT_ICON_WIDTH = 18;
export const MAX_TEXT_WIDTH = 330;
export const COLUMN_GAP = 4;
export const CARD = { width: 112, height: 87 };
/** A card in a list, with its text beside its picture. */
export const LISTED_CARD = { width: 232, height: 62 };
export const SEAT = { size: 46, leastWidth: 34, teamHeight: 11 };
export const PREVIEW_FRAME = 3;
export const SWITCH = { pictureWidth: 26, leverMargin: 7, padding: 8 };
export const LEVER = { leastWidth: 28, height: 11, knob: 7 };
/** A QR code's modules are as many whole pixels as fit in this. */
const QR_CODE_SIZE = 150;
const OPTION_PADDING = 8;
const STEPPER_ARROWS_WIDTH = 30;
const VALUE_WIDTH = 132;
const LABEL_WIDTH = { usual: 76, short: 46, padding: 15 };
const SHORT_TIMELINE_WIDTH = 160;
const NUMBER_WIDTH = 44;
const STACKED_LABEL_HEIGHT = 11;
const SMALL_PICTURE_BUTTON = 34;
const ICON = { pitch: 14, height: 8 };
const WARE = { leastWidth: 78, tightWidth: 52, padding: 8, height: 58 };
const GAP_WIDTH = 10 * (SMALL_PICTURE_BUTTON + COLUMN_GAP) - COLUMN_GAP;

/** What measuring needs. */
export interface MeasureContext {
  readonly textRenderer: TextRenderer;
  /** The width that a line may fill. */
  readonly maxWidth: number;
  readonly isNarrow: boolean;
  /** The height of a button, which is greater on a touch screen. */
  readonly controlHeight: number;
  /** The side of a switch, and the least width of a button. A finger needs more than `controlHeight` may give. */
  readonly targetSize: number;
}

export interface SizedWidget {
  readonly widget: Widget;
  readonly width: number;
  readonly height: number;
  /** The part of a choice, a slider or a field that holds its value: its bottom right corner. */
  readonly value?: { readonly width: number; readonly height: number };
  /** The wrapped lines of a text or a paragraph. */
  readonly lines?: readonly string[];
  /** For a row of a list: where its cells go. */
  readonly cells?: readonly CellPosition[];
}

type Setting = Choice | Field;

export const isSetting = (widget: Widget): widget is Setting =>
  widget.kind === 'field' || ('options' in widget && !widget.isStepper);

export function capWidth(textRenderer: TextRenderer, cap: string): number {
  return textRenderer.width(cap, 'small') + 2 * CAP.padding;
}

export function leverWidth(textRenderer: TextRenderer): number {
  const words = [t('switch-on'), t('switch-off')].map((word) => textRenderer.width(word, 'small'));
  return Math.max(LEVER.leastWidth, Math.max(...words) + LEVER.knob + 6);
}

export function optionWidths(textRenderer: TextRenderer, { options }: Choice): number[] {
  return options.map(({ label }) => textRenderer.width(label, 'small') + OPTION_PADDING);
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

function preferredValueWidth(textRenderer: TextRenderer, setting: Setting): number {
  if (setting.kind !== 'choice') return VALUE_WIDTH;
  const widths = optionWidths(textRenderer, setting);
  return Math.max(VALUE_WIDTH, (Math.max(...widths) + 2) * widths.length);
}

/** Settings that each fill a row are aligned with one another. A value too wide to fit beside its label goes under it. */
function sizeSetting(
  { textRenderer, maxWidth, controlHeight: height }: MeasureContext,
  widget: Setting,
  screen: Screen,
): SizedWidget {
  const alone = screen.rows.flatMap((row) => (row.length === 1 ? row.filter(isSetting) : []));
  const peers = alone.includes(widget) ? alone : [widget];
  const isNumber = widget.kind === 'field' && widget.steps !== undefined;
  const wanted = isNumber
    ? NUMBER_WIDTH
    : Math.max(...peers.map((peer) => preferredValueWidth(textRenderer, peer)));
  const minLabel =
    Math.max(...peers.map(({ label }) => textRenderer.width(label, 'small'))) + LABEL_WIDTH.padding;
  const preferredLabel = peers === alone ? LABEL_WIDTH.usual : LABEL_WIDTH.short;
  const label = widget.label === '' ? 0 : Math.max(minLabel, Math.min(preferredLabel, maxWidth - wanted));
  const value = { width: Math.min(wanted, maxWidth - label), height };
  if (label === 0 || widget.kind !== 'choice' || sum(optionWidths(textRenderer, widget)) <= value.width)
    return { widget, width: label + value.width, height, value };
  return {
    widget,
    width: maxWidth,
    height: height + STACKED_LABEL_HEIGHT,
    value: { width: maxWidth, height },
  };
}

export function sizeText(
  textRenderer: TextRenderer,
  widget: Extract<Widget, { kind: 'text' }>,
  maxWidth: number,
): SizedWidget {
  const { font } = widget.style;
  const widest = Math.min(MAX_TEXT_WIDTH, maxWidth);
  const lines =
    textRenderer.width(widget.text, font) <= widest
      ? [widget.text]
      : textRenderer.wrap(widget.text, font, widest);
  return {
    widget,
    lines,
    width: Math.max(...lines.map((line) => textRenderer.width(line, font))),
    height: lines.length * LINE_HEIGHTS[font] + (font === 'bold' ? 1 : -3),
  };
}

/** Switches stand in two columns where there is room, and are all as tall as the wordiest. */
function sizeSwitch(
  { textRenderer, maxWidth, isNarrow, controlHeight }: MeasureContext,
  widget: Switch,
  screen: Screen,
): SizedWidget {
  const width = isNarrow ? maxWidth : (maxWidth - COLUMN_GAP) >> 1;
  const linesOf = ({ description }: Switch): string[] =>
    textRenderer.wrap(
      description,
      'small',
      width - SWITCH.pictureWidth - leverWidth(textRenderer) - SWITCH.leverMargin,
    );
  const counts = screen.rows.flat().map((other) => (other.kind === 'switch' ? linesOf(other).length : 0));
  const height = Math.max(controlHeight, (Math.max(...counts) + 1) * LINE_HEIGHT + SWITCH.padding);
  return { widget, width, height, lines: linesOf(widget) };
}

/** A `tight` button gives up its spare width, to save a line. */
export function sizeOf(
  context: MeasureContext,
  widget: Widget,
  screen: Screen,
  isTight = false,
): SizedWidget {
  const { textRenderer, maxWidth, controlHeight, targetSize } = context;
  const sized = (width: number, height: number): SizedWidget => ({
    widget,
    width: Math.min(maxWidth, width),
    height,
  });
  const widthOf = (words: string): number => textRenderer.width(words, 'small');
  switch (widget.kind) {
    case 'text':
      return sizeText(textRenderer, widget, maxWidth);
    case 'figure':
      return sized(Math.max(widthOf(widget.label), textRenderer.width(widget.value, 'bold')) + 14, 29);
    case 'hint': {
      const caps = sum(widget.caps.flat().map((cap) => capWidth(textRenderer, cap) + CAP.gap));
      const icon = widget.picture ? HINT_ICON_WIDTH : 0;
      return sized(icon + caps + widget.caps.length * CAP.groupGap + widthOf(widget.label) + 6, CAP.height);
    }
    case 'button': {
      if (widget.toggle) return sized(targetSize, targetSize);
      if (widget.cells) {
        // Two switches stand beside it.
        const { width, lines, places } = layOutTableRow(
          textRenderer,
          screen,
          maxWidth - 2 * (targetSize + COLUMN_GAP),
        );
        return { ...sized(width, Math.max(targetSize, lines * LINE_HEIGHT + 8)), cells: places };
      }
      if (widget.isPrimary) return sized(textRenderer.width(widget.label, 'bold') + 36, controlHeight);
      const words = widthOf(widget.widestLabel ?? widget.label);
      if (widget.cap !== undefined)
        return sized(Math.max(92, words + capWidth(textRenderer, widget.cap) + 20), controlHeight);
      if (widget.isCompact) return sized(Math.max(targetSize, words + 12), controlHeight);
      return sized(isTight ? words + 24 : Math.max(68, words + 28), controlHeight);
    }
    case 'paragraph': {
      const width = Math.min(maxWidth, MAX_TEXT_WIDTH);
      const lines = textRenderer.wrap(widget.text, 'small', width);
      const count = Math.max(lines.length, Math.round((2 * MAX_TEXT_WIDTH) / width));
      return { ...sized(width, count * LINE_HEIGHT - 3), lines };
    }
    case 'timeline':
      return sized(widget.isShort ? SHORT_TIMELINE_WIDTH : MAX_TEXT_WIDTH, controlHeight);
    case 'portrait':
      return sized(52, 44);
    case 'icons':
      return sized(Math.min(MAX_TEXT_WIDTH, widget.icons.length * ICON.pitch), ICON.height);
    case 'gap':
      return sized(GAP_WIDTH, Math.ceil(GAP_WIDTH / maxWidth) * (SMALL_PICTURE_BUTTON + 3) - 3);
    case 'exhibit': {
      if (widget.caption === undefined) return sized(SMALL_PICTURE_BUTTON, SMALL_PICTURE_BUTTON);
      const own = Math.max(widthOf(widget.label), textRenderer.width(widget.caption, 'bold')) + WARE.padding;
      if (isTight) return sized(Math.max(WARE.tightWidth, own), WARE.height);
      // Given room, a shop's wares are all as wide as the one with the longest name.
      const names = screen.rows.flat().map((other) => (other.kind === 'exhibit' ? widthOf(other.label) : 0));
      return sized(Math.max(WARE.leastWidth, Math.max(...names) + WARE.padding), WARE.height);
    }
    case 'seat': {
      const least = Math.max(
        SEAT.leastWidth,
        widthOf(widget.holder) + 4,
        widthOf(widget.team ?? '') + 6,
        widthOf(seatMarkText(widget)) + 6,
      );
      return sized(
        isTight ? least : Math.max(SEAT.size, least),
        SEAT.size + (widget.team ? SEAT.teamHeight : 0),
      );
    }
    case 'preview': {
      const { rows } = widget.boards[0];
      const span = (cells: number): number => cells * PREVIEW_TILE_PIXELS + 2 * PREVIEW_FRAME;
      // In a narrow view it takes a line of its own, so that the seats wrap evenly.
      return sized(context.isNarrow ? maxWidth : span(rows[0].length), span(rows.length));
    }
    case 'qrCode': {
      const { length } = widget.rows;
      const side = length * Math.max(1, Math.floor(Math.min(QR_CODE_SIZE, maxWidth) / length));
      return sized(side, side);
    }
    case 'switch':
      return sizeSwitch(context, widget, screen);
    case 'card':
      return sized(CARD.width, CARD.height);
    default:
      if ('options' in widget && widget.isStepper)
        return sized(
          Math.max(...widget.options.map(({ label }) => widthOf(label))) + STEPPER_ARROWS_WIDTH,
          controlHeight,
        );
      return sizeSetting(context, widget, screen);
  }
}
