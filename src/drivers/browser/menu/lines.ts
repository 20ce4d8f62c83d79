import { clamp } from '../../../core/numbers.ts';
import type { Screen, Widget } from '../../../shell/screen.ts';
import {
  CARD,
  COLUMN_GAP,
  isSetting,
  LISTED_CARD,
  type Ruler,
  type Sized,
  sizeOf,
  sizeText,
  sum,
} from './sizes.ts';

// A screen's rows, broken into lines that fit the view.

export interface Line {
  readonly items: readonly Sized[];
  /** If its items stretch to share a dialog's width: how many shares there are. */
  readonly columns?: number;
  readonly columnGap: number;
  readonly gapAbove: number;
  /** It carries on the row of the line before. */
  readonly isWrapped: boolean;
}

type Row = readonly Widget[];
type Run = Pick<Line, 'items' | 'columns'> & { readonly columnGap?: number };

const CLOSE = 3;
const AIRY = 7;
/** Any closer, and the cells of a table read as one sentence. */
const TABLE_GAP = 8;
/** Cards have a margin of their own, of which a crowded row may take this much. */
const CARD_OVERLAP = 5;
const STRETCHING: readonly Widget['kind'][] = ['text', 'paragraph', 'figure', 'button', 'gap'];

export function widthOf({ items, columnGap = COLUMN_GAP }: Run): number {
  return sum(items.map(({ width }) => width + columnGap)) - columnGap;
}

/** Text lines sit close together; a change from one sort of row to another gets more air. */
function gapBetween(above: Row, [first]: Row): number {
  const isHeading =
    (first.kind === 'text' && first.style.font === 'bold') ||
    (above.at(-1)?.kind === 'choice' && first.kind === 'text');
  const isAlike =
    above[0].kind === first.kind ||
    (above[0].kind === 'text' && first.kind === 'paragraph') ||
    first.kind === 'gap' ||
    (isSetting(above[0]) && isSetting(first));
  return isAlike && !isHeading ? CLOSE : AIRY;
}

function fill(items: readonly Sized[], room: number): Sized[][] {
  const lines: Sized[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && widthOf({ items: [...last, item] }) <= room) last.push(item);
    else lines.push([item]);
  }
  return lines;
}

/** As few lines as will do, and as near to equal as they can be. */
function flow(items: readonly Sized[], room: number): Sized[][] {
  let lines = fill(items, room);
  while (lines.length > 1) {
    const widest = Math.max(...lines.map((line) => widthOf({ items: line })));
    const narrower = fill(items, widest - 1);
    if (narrower.length > lines.length || items.some(({ width }) => width >= widest)) break;
    lines = narrower;
  }
  return lines;
}

/** Cards close up, and then grow slimmer. Only a narrow view lists them, since only its title has the height. */
function breakCards(row: Row, { room, isNarrow }: Ruler): Run[] {
  if (isNarrow)
    return row.map((widget) => ({
      items: [{ widget, ...LISTED_CARD, width: Math.min(room, LISTED_CARD.width) }],
    }));
  const gaps = row.length - 1;
  const columnGap = clamp(Math.floor((room - row.length * CARD.width) / (gaps || 1)), -CARD_OVERLAP, 0);
  const width = Math.min(CARD.width, Math.floor((room - gaps * columnGap) / row.length));
  return [{ items: row.map((widget) => ({ widget, ...CARD, width })), columnGap }];
}

const isTableRow = (row: Row): boolean => row.length > 2 && row.every(({ kind }) => kind === 'text');

/** A table that is too wide for even columns fits them to its words, then lifts out its first, then wraps. */
function breakTableRow(row: Row, ruler: Ruler, screen: Screen): Run[] {
  const { textRenderer, room } = ruler;
  const table = screen.rows.filter((other) => isTableRow(other) && other.length === row.length);
  const needs = row.map((_, column) =>
    Math.max(...table.map((other) => sizeOf(ruler, other[column], screen).width)),
  );
  const cell = (widget: Widget, width: number): Sized => ({
    ...(widget.kind === 'text' ? sizeText(textRenderer, widget, width) : sizeOf(ruler, widget, screen)),
    width,
  });
  const widest = Math.max(...needs);
  if (row.length * (widest + COLUMN_GAP) - COLUMN_GAP <= room)
    return [{ items: row.map((widget) => cell(widget, widest)), columns: row.length }];
  const first = sum(needs) + (row.length - 1) * TABLE_GAP <= room ? 0 : 1;
  const rest = needs.slice(first);
  const scale = (room - (rest.length - 1) * COLUMN_GAP) / sum(rest);
  const cells = { items: rest.map((need, index) => cell(row[first + index], Math.floor(need * scale))) };
  const caption = sizeOf(ruler, row[0], screen);
  return first > 0 && caption.width > 0 ? [{ items: [caption] }, cells] : [cells];
}

function breakRow(row: Row, ruler: Ruler, screen: Screen): Run[] {
  if (row[0].kind === 'card') return breakCards(row, ruler);
  if (isTableRow(row)) return breakTableRow(row, ruler, screen);
  const natural = row.map((widget) => sizeOf(ruler, widget, screen));
  const loose = flow(natural, ruler.room);
  const tight = flow(
    row.map((widget) => sizeOf(ruler, widget, screen, true)),
    ruler.room,
  );
  // In a dialog, a row is cut into equal columns, so that rows line up.
  const stretches = row.every((widget) => STRETCHING.includes(widget.kind) && !('widestLabel' in widget));
  const isMixed = row.some(({ kind }) => kind !== row[0].kind);
  if (
    (stretches && screen.layout === 'dialog') ||
    (loose.length > 1 && !isMixed && row[0].kind === 'button')
  ) {
    const width = Math.max(...natural.map((item) => item.width));
    const even = flow(
      natural.map((item) => ({ ...item, width })),
      ruler.room,
    );
    const isGrid = row.every((widget) => 'cap' in widget);
    const columns = screen.layout === 'dialog' ? even[0].length : undefined;
    if (isGrid || even.length <= tight.length) return even.map((items) => ({ items, columns }));
  }
  return (loose.length <= tight.length ? loose : tight).map((items) => ({ items }));
}

export function linesOf(screen: Screen, ruler: Ruler): Line[] {
  const rows = screen.rows.filter((row) => row.length > 0);
  return rows.flatMap((row, index) => {
    const rowGap = index === 0 ? 0 : screen.layout === 'banner' ? CLOSE : gapBetween(rows[index - 1], row);
    const wrapGap = row[0].kind === 'card' ? 0 : CLOSE;
    return breakRow(row, ruler, screen).map((run, part) => ({
      columnGap: COLUMN_GAP,
      ...run,
      gapAbove: part === 0 ? rowGap : wrapGap,
      isWrapped: part > 0,
    }));
  });
}
