import { isControl, type Screen, type Widget } from '../../../shell/screen.ts';
import { padded, widthOf } from '../characters.ts';
import type { GlyphStyles } from '../scene/glyph-styles.ts';
import { isSetting, labelWidthsOf } from './label-widths.ts';
import { type Line, lineWidth, sideBySide, space, wrapBlocks } from './spans.ts';
import { blockOf, toolBlock } from './widgets.ts';

type Row = readonly Widget[];

const GAP = 1;

const isTableRow = (row: Row): boolean => row.length > 2 && row.every(({ kind }) => kind === 'text');
const textOf = (widget: Widget | undefined): string => (widget?.kind === 'text' ? widget.text : '');

/** Rows of nothing but texts make a table, whose columns line up. */
function aligned(rows: readonly Row[]): Row[] {
  const table = rows.filter(isTableRow);
  const widthAt = (column: number): number => Math.max(...table.map((row) => widthOf(textOf(row[column]))));
  return rows.map((row) =>
    isTableRow(row)
      ? row.map((cell, column) => ({ ...cell, text: padded(textOf(cell), widthAt(column) + 1) }))
      : row,
  );
}

const familyOf = (row: Row): string =>
  isSetting(row) ? 'setting' : row.some(isControl) ? 'controls' : row[0].kind;

export interface Body {
  readonly lines: readonly Line[];
  /** The controls that begin a line where a row was too long for one. */
  readonly lineStarts: readonly string[];
}

/** The screen's rows as lines no wider than `width`, with as many blank lines between them as `height` allows. */
export function layOut(
  { rows: all, focus, layout }: Screen,
  width: number,
  height: number,
  styles: GlyphStyles,
): Body {
  const rows = aligned(all.filter((row) => row.length > 0));
  const lineStarts: string[] = [];
  const labelWidths = labelWidthsOf(rows);
  const groups = rows.map((row) => {
    const blocks = row.map((widget) => blockOf(widget, { width, row, focus, styles, labelWidths }));
    const runs = wrapBlocks(blocks, width, GAP);
    for (const [first] of runs.slice(1)) lineStarts.push(first[0]?.[0]?.control ?? '');
    return runs.flatMap((run) => sideBySide(run, GAP));
  });
  const settingWidth = Math.max(
    0,
    ...groups
      .filter((_, row) => isSetting(rows[row]))
      .flat()
      .map(lineWidth),
  );
  const spacedBy = (isApart: (row: number) => boolean): Line[] =>
    groups.flatMap((lines, row) => [
      ...(row > 0 && isApart(row) ? [[]] : []),
      ...lines.map((line) =>
        isSetting(rows[row]) ? [...line, space(settingWidth - lineWidth(line))] : line,
      ),
    ]);
  const isNewFamily = (row: number): boolean => row === 1 || familyOf(rows[row]) !== familyOf(rows[row - 1]);
  const spacings =
    layout !== 'dialog' ? [] : [(row: number) => isNewFamily(row) || rows[row].some(isControl), isNewFamily];
  const lines = spacings.map(spacedBy).find(({ length }) => length <= height) ?? spacedBy(() => false);
  return { lines, lineStarts: lineStarts.filter(Boolean) };
}

export function layOutTools({ tools }: Screen, width: number): Line[] {
  const ordered = tools.toSorted((a, b) => a.side.localeCompare(b.side));
  return wrapBlocks(ordered.map(toolBlock), width, GAP).flatMap((run) => sideBySide(run, GAP));
}
