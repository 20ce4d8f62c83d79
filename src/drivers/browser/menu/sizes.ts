import type { Choice, Field, Screen, Widget } from '../../../shell/screen.ts';
import { LETTER_HEIGHT, type TextRenderer } from '../text-renderer.ts';
import { type CellPlace, layOutTableRow } from './table.ts';

// How large each widget is, in game pixels, given the room that there is.

export const CAP = { height: 13, padding: 4, gap: 1, groupGap: 5 };
export const HINT_ICON_WIDTH = 18;
export const WIDEST_TEXT = 330;
export const LINE_HEIGHT = 8;
export const COLUMN_GAP = 4;
export const CARD = { width: 112, height: 87 };
/** A card in a list, with its words beside its picture. */
export const LISTED_CARD = { width: 232, height: 62 };
export const OPTION_PADDING = 8;
const VALUE_WIDTH = 132;
const LABEL_WIDTH = { usual: 76, short: 46, padding: 15 };
const SHORT_TIMELINE_WIDTH = 160;
const NUMBER_WIDTH = 44;
const STACKED_LABEL_HEIGHT = 11;
const SMALL_EXHIBIT = 34;
const GAP_WIDTH = 10 * (SMALL_EXHIBIT + COLUMN_GAP) - COLUMN_GAP;

/** What measuring needs. */
export interface Ruler {
  readonly textRenderer: TextRenderer;
  /** The width that a line may fill. */
  readonly room: number;
  readonly isNarrow: boolean;
  /** Of a button, which is taller for a finger. */
  readonly controlHeight: number;
}

export interface Sized {
  readonly widget: Widget;
  readonly width: number;
  readonly height: number;
  /** The part of a choice, a slider or a field that holds its value: its bottom right corner. */
  readonly value?: { readonly width: number; readonly height: number };
  /** A text's or a paragraph's words, wrapped. */
  readonly lines?: readonly string[];
  /** Of the cells of a row of a list. */
  readonly cells?: readonly CellPlace[];
}

type Setting = Choice | Field;

export const isSetting = (widget: Widget): widget is Setting =>
  widget.kind === 'field' || 'options' in widget;

export function capWidth(textRenderer: TextRenderer, cap: string): number {
  return textRenderer.width(cap, 'small') + 2 * CAP.padding;
}

export function optionWidths(textRenderer: TextRenderer, { options }: Choice): number[] {
  return options.map(({ label }) => textRenderer.width(label, 'small') + OPTION_PADDING);
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

function roomyValueWidth(textRenderer: TextRenderer, setting: Setting): number {
  if (setting.kind !== 'choice') return VALUE_WIDTH;
  const widths = optionWidths(textRenderer, setting);
  return Math.max(VALUE_WIDTH, (Math.max(...widths) + 2) * widths.length);
}

/** Settings that have a row each line up with one another. One that cannot lie beside its label goes under it. */
function sizeSetting(
  { textRenderer, room, controlHeight: height }: Ruler,
  widget: Setting,
  screen: Screen,
): Sized {
  const alone = screen.rows.flatMap((row) => (row.length === 1 ? row.filter(isSetting) : []));
  const peers = alone.includes(widget) ? alone : [widget];
  const isNumber = widget.kind === 'field' && widget.steps !== undefined;
  const wanted = isNumber
    ? NUMBER_WIDTH
    : Math.max(...peers.map((peer) => roomyValueWidth(textRenderer, peer)));
  const leastLabel =
    Math.max(...peers.map(({ label }) => textRenderer.width(label, 'small'))) + LABEL_WIDTH.padding;
  const roomyLabel = peers === alone ? LABEL_WIDTH.usual : LABEL_WIDTH.short;
  const label = widget.label === '' ? 0 : Math.max(leastLabel, Math.min(roomyLabel, room - wanted));
  const value = { width: Math.min(wanted, room - label), height };
  if (label === 0 || widget.kind !== 'choice' || sum(optionWidths(textRenderer, widget)) <= value.width)
    return { widget, width: label + value.width, height, value };
  return { widget, width: room, height: height + STACKED_LABEL_HEIGHT, value: { width: room, height } };
}

export function sizeText(
  textRenderer: TextRenderer,
  widget: Extract<Widget, { kind: 'text' }>,
  room: number,
): Sized {
  const { font } = widget.style;
  const widest = Math.min(WIDEST_TEXT, room);
  const lines =
    textRenderer.width(widget.text, font) <= widest
      ? [widget.text]
      : textRenderer.wrap(widget.text, font, widest);
  return {
    widget,
    lines,
    width: Math.max(...lines.map((line) => textRenderer.width(line, font))),
    height: lines.length * (LETTER_HEIGHT[font] + 3) + (font === 'bold' ? 2 : -2),
  };
}

/** A `tight` button gives up its spare width, to save a line. */
export function sizeOf(ruler: Ruler, widget: Widget, screen: Screen, isTight = false): Sized {
  const { textRenderer, room, controlHeight } = ruler;
  const sized = (width: number, height: number): Sized => ({ widget, width: Math.min(room, width), height });
  const widthOf = (words: string): number => textRenderer.width(words, 'small');
  switch (widget.kind) {
    case 'text':
      return sizeText(textRenderer, widget, room);
    case 'figure':
      return sized(Math.max(widthOf(widget.label), textRenderer.width(widget.value, 'bold')) + 14, 29);
    case 'hint': {
      const caps = sum(widget.caps.flat().map((cap) => capWidth(textRenderer, cap) + CAP.gap));
      const icon = widget.picture ? HINT_ICON_WIDTH : 0;
      return sized(icon + caps + widget.caps.length * CAP.groupGap + widthOf(widget.label) + 6, CAP.height);
    }
    case 'button': {
      if (widget.toggle) return sized(controlHeight, controlHeight);
      if (widget.cells) {
        // Two switches stand beside it.
        const { width, lines, places } = layOutTableRow(
          textRenderer,
          screen,
          room - 2 * (controlHeight + COLUMN_GAP),
        );
        return { ...sized(width, Math.max(controlHeight, lines * LINE_HEIGHT + 8)), cells: places };
      }
      const words = widthOf(widget.widestLabel ?? widget.label);
      if (widget.cap !== undefined)
        return sized(Math.max(92, words + capWidth(textRenderer, widget.cap) + 20), controlHeight);
      if (widget.isCompact) return sized(Math.max(controlHeight, words + 12), controlHeight);
      return sized(isTight ? words + 24 : Math.max(68, words + 28), controlHeight);
    }
    case 'paragraph': {
      const width = Math.min(room, WIDEST_TEXT);
      const lines = textRenderer.wrap(widget.text, 'small', width);
      const count = Math.max(lines.length, Math.round((2 * WIDEST_TEXT) / width));
      return { ...sized(width, count * LINE_HEIGHT - 2), lines };
    }
    case 'timeline':
      return sized(widget.isShort ? SHORT_TIMELINE_WIDTH : WIDEST_TEXT, controlHeight);
    case 'portrait':
      return sized(52, 44);
    case 'gap':
      return sized(GAP_WIDTH, Math.ceil(GAP_WIDTH / room) * (SMALL_EXHIBIT + 3) - 3);
    case 'exhibit':
      return widget.caption === undefined ? sized(SMALL_EXHIBIT, SMALL_EXHIBIT) : sized(78, 58);
    case 'seat':
      return sized(46, 46);
    case 'card':
      return sized(CARD.width, CARD.height);
    default:
      return sizeSetting(ruler, widget, screen);
  }
}
