import { clamp } from '../../../core/numbers.ts';
import { LINE_HEIGHT } from '../../../scene/text/metrics.ts';
import type { Screen, Widget } from '../../../shell/screen.ts';
import {
  CARD,
  COLUMN_GAP,
  isSetting,
  LISTED_CARD,
  type MeasureContext,
  type SizedWidget,
  sizeOf,
  sizeText,
  sum,
} from './sizes.ts';

// A screen's rows, broken into lines that fit the view.

export interface Line {
  readonly items: readonly SizedWidget[];
  /** If its items stretch to share a dialog's width: how many shares there are. */
  readonly columns?: number;
  readonly columnGap: number;
  readonly gapAbove: number;
  /** It carries on the row of the line before. */
  readonly isWrapped: boolean;
}

type Row = readonly Widget[];
type Run = Pick<Line, 'items' | 'columns'> & { readonly columnGap?: number };

const SMALL_GAP = 3;
const LARGE_GAP = 7;
/** Any closer, and the cells of a table read as one sentence. */
const TABLE_GAP = 8;
/** Cards have a margin of their own, of which a crowded row may take this much. */
const CARD_OVERLAP = 5;
const CARD_PADDING = 6;
const STRETCHING: readonly Widget['kind'][] = ['text', 'paragraph', 'figure', 'button', 'gap'];

export function widthOf({ items, columnGap = COLUMN_GAP }: Run): number {
  return sum(items.map(({ width }) => width + columnGap)) - columnGap;
}

/** Rows of the same kind sit close together. A change of kind gets a larger gap. */
function gapBetween(above: Row, [first]: Row): number {
  const isHeading =
    (first.kind === 'text' && first.style.font === 'bold') ||
    (above.at(-1)?.kind === 'choice' && first.kind === 'text');
  const isAlike =
    above[0].kind === first.kind ||
    (above[0].kind === 'text' && first.kind === 'paragraph') ||
    first.kind === 'gap' ||
    (isSetting(above[0]) && isSetting(first));
  return isAlike && !isHeading ? SMALL_GAP : LARGE_GAP;
}

function wrapGreedily(items: readonly SizedWidget[], maxWidth: number): SizedWidget[][] {
  const lines: SizedWidget[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && widthOf({ items: [...last, item] }) <= maxWidth) last.push(item);
    else lines.push([item]);
  }
  return lines;
}

/** As few lines as will do, and as near to equal as they can be. */
function wrapBalanced(items: readonly SizedWidget[], maxWidth: number): SizedWidget[][] {
  let lines = wrapGreedily(items, maxWidth);
  while (lines.length > 1) {
    const widest = Math.max(...lines.map((line) => widthOf({ items: line })));
    const narrower = wrapGreedily(items, widest - 1);
    if (narrower.length > lines.length || items.some(({ width }) => width >= widest)) break;
    lines = narrower;
  }
  return lines;
}

/** Cards that do not fit overlap, and then shrink. A narrow view stacks them, as only it has the height. */
function breakCards(row: Row, { textRenderer, maxWidth, isNarrow }: MeasureContext): Run[] {
  if (isNarrow)
    return row.map((widget) => ({
      items: [{ widget, ...LISTED_CARD, width: Math.min(maxWidth, LISTED_CARD.width) }],
    }));
  const gaps = row.length - 1;
  const columnGap = clamp(Math.floor((maxWidth - row.length * CARD.width) / (gaps || 1)), -CARD_OVERLAP, 0);
  const width = Math.min(CARD.width, Math.floor((maxWidth - gaps * columnGap) / row.length));
  const blurbs = row.map((card) =>
    card.kind === 'card' ? textRenderer.wrap(card.blurb, 'small', width - 2 * CARD_PADDING) : [],
  );
  const height = CARD.height + (Math.max(...blurbs.map(({ length }) => length)) - 1) * LINE_HEIGHT;
  return [
    { items: row.map((widget, index) => ({ widget, width, height, lines: blurbs[index] })), columnGap },
  ];
}

const isTableRow = (row: Row): boolean => row.length > 2 && row.every(({ kind }) => kind === 'text');

/** Tries equal columns, then columns sized to their text, then the first column on its own line, with the rest wrapped. */
function breakTableRow(row: Row, context: MeasureContext, screen: Screen): Run[] {
  const { textRenderer, maxWidth } = context;
  const table = screen.rows.filter((other) => isTableRow(other) && other.length === row.length);
  const needs = row.map((_, column) =>
    Math.max(...table.map((other) => sizeOf(context, other[column], screen).width)),
  );
  const cell = (widget: Widget, width: number): SizedWidget => ({
    ...(widget.kind === 'text' ? sizeText(textRenderer, widget, width) : sizeOf(context, widget, screen)),
    width,
  });
  const widest = Math.max(...needs);
  if (row.length * (widest + COLUMN_GAP) - COLUMN_GAP <= maxWidth)
    return [{ items: row.map((widget) => cell(widget, widest)), columns: row.length }];
  const first = sum(needs) + (row.length - 1) * TABLE_GAP <= maxWidth ? 0 : 1;
  const rest = needs.slice(first);
  const scale = (maxWidth - (rest.length - 1) * COLUMN_GAP) / sum(rest);
  const cells = { items: rest.map((need, index) => cell(row[first + index], Math.floor(need * scale))) };
  const caption = sizeOf(context, row[0], screen);
  return first > 0 && caption.width > 0 ? [{ items: [caption] }, cells] : [cells];
}

function breakRow(row: Row, context: MeasureContext, screen: Screen): Run[] {
  if (row[0].kind === 'card') return breakCards(row, context);
  if (isTableRow(row)) return breakTableRow(row, context, screen);
  const natural = row.map((widget) => sizeOf(context, widget, screen));
  const loose = wrapBalanced(natural, context.maxWidth);
  const tight = wrapBalanced(
    row.map((widget) => sizeOf(context, widget, screen, true)),
    context.maxWidth,
  );
  // In a dialog, a row is cut into equal columns, so that rows line up.
  const stretches = row.every((widget) => STRETCHING.includes(widget.kind) && !('widestLabel' in widget));
  const isMixed = row.some(({ kind }) => kind !== row[0].kind);
  if (
    (stretches && screen.layout === 'dialog') ||
    (loose.length > 1 && !isMixed && row[0].kind === 'button')
  ) {
    const width = Math.max(...natural.map((item) => item.width));
    const even = wrapBalanced(
      natural.map((item) => ({ ...item, width })),
      context.maxWidth,
    );
    const isGrid = row.every((widget) => 'cap' in widget);
    const columns = screen.layout === 'dialog' ? even[0].length : undefined;
    if (isGrid || even.length <= tight.length) return even.map((items) => ({ items, columns }));
  }
  return (loose.length <= tight.length ? loose : tight).map((items) => ({ items }));
}

export function breakIntoLines(screen: Screen, context: MeasureContext): Line[] {
  const rows = screen.rows.filter((row) => row.length > 0);
  return rows.flatMap((row, index) => {
    const rowGap =
      index === 0 ? 0 : screen.layout === 'banner' ? SMALL_GAP : gapBetween(rows[index - 1], row);
    const wrapGap = row[0].kind === 'card' ? 0 : SMALL_GAP;
    return breakRow(row, context, screen).map((run, part) => ({
      columnGap: COLUMN_GAP,
      ...run,
      gapAbove: part === 0 ? rowGap : wrapGap,
      isWrapped: part > 0,
    }));
  });
}
