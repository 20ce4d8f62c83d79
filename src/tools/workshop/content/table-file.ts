// Reads a table with the changes to it, and writes those changes back. The file holds only what differs.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { type Row, tablePath } from '../../../engine/content/content.ts';
import { ContentFaults } from '../../../engine/content/faults.ts';
import { mergeRows, rowsInFile } from '../../../engine/content/merge-rows.ts';
import type { Mode } from '../../../engine/mode.ts';
import { areEqual, recordOf } from '../form/editor.ts';

const LINE_WIDTH = 110;

export interface Table {
  readonly mode: string;
  readonly name: string;
  readonly path: string;
  /** The game's own rows. They are the first of `rows`, in the same order. */
  readonly own: readonly Row[];
  /** Whole, with the changes. They need not fit their schema. */
  readonly rows: readonly Row[];
  /** Why some of the file is not in `rows`. Writing those would then lose it. */
  readonly faults: readonly string[];
  /** The file's `$schema`. */
  readonly schemaUrl?: string;
}

/** `mode` is the game's own. */
export function readTable({ id, content }: Mode, name: string, files: AssetFiles): Table {
  const [path, own] = [tablePath(id, name), content?.content.tables[name] ?? []];
  const faults = new ContentFaults(id);
  const rows = path in files ? mergeRows(own, path, files[path], faults) : own;
  return { mode: id, name, path, own, rows, faults: faults.lines, schemaUrl: schemaUrlIn(files[path]) };
}

export const schemaUrlIn = (text = ''): string | undefined => /"\$schema"\s*:\s*"([^"\\]*)"/.exec(text)?.[1];

/** The rows as they are written. Throws a ContentError. */
export function writtenRows(path: string, text: string): Row[] {
  const faults = new ContentFaults('');
  const rows = rowsInFile(path, text, faults);
  faults.throwIfAny();
  return rows;
}

/** What `mergeRows` must be given to turn one value into the other. Undefined if they are the same. */
function differenceOf(usual: unknown, value: unknown): unknown {
  if (areEqual(usual, value)) return undefined;
  if (value === undefined) return null;
  if (value !== recordOf(value) || usual !== recordOf(usual)) return value;
  const [before, after] = [recordOf(usual), recordOf(value)];
  const parts = Object.keys({ ...before, ...after }).map((key) => [
    key,
    differenceOf(before[key], after[key]),
  ]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

function formatLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(formatLine).join(', ')}]`;
  if (value !== recordOf(value)) return JSON.stringify(value);
  const parts = Object.entries(recordOf(value)).map(
    ([key, part]) => `${JSON.stringify(key)}: ${formatLine(part)}`,
  );
  return parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}';
}

/** A short row takes one line, and a long one a line for each field. With no rows, there is no file. */
export function formatRows(rows: readonly object[], schemaUrl?: string): string | undefined {
  const lines = rows.map((row) => {
    const line = `    ${formatLine(row)}`;
    const fields = Object.entries(row).map(
      ([key, part]) => `      ${JSON.stringify(key)}: ${formatLine(part)}`,
    );
    return line.length < LINE_WIDTH ? line : `    {\n${fields.join(',\n')}\n    }`;
  });
  const head = schemaUrl === undefined ? '' : `  "$schema": "${schemaUrl}",\n`;
  return rows.length > 0 ? `{\n${head}  "rows": [\n${lines.join(',\n')}\n  ]\n}\n` : undefined;
}

/**
 * What a row starts from: the game's own of its name, or the one that it is like. New rows are written before the
 * changes to the game's own, so that changing a slime leaves the copies of it alone.
 */
export function usualRow({ own, rows }: Table, row: Row): Row | undefined {
  const old = own.find(({ name }) => name === row.name);
  if (old && old.like === row.like) return old;
  const place = rows.findIndex(({ name }) => name === row.name);
  const isWrittenBefore = (index: number): boolean =>
    old ? index >= own.length || index < place : index >= own.length && index < place;
  const like = rows.find(({ name }, index) => name === row.like && isWrittenBefore(index));
  const { off: _, ...fields } = like ?? own.find(({ name }) => name === row.like) ?? row;
  return fields.name === row.name ? old : { ...fields, name: row.name, like: row.like };
}

/** The file that gives the table these rows. */
export function writeTable(table: Table, rows: readonly Row[]): string | undefined {
  const { own } = table;
  const changes = [...rows.slice(own.length), ...rows.slice(0, own.length)].flatMap((row) => {
    const old = own.find(({ name }) => name === row.name);
    if (areEqual(old, row)) return [];
    const like = row.like !== undefined && row.like !== old?.like && { like: row.like };
    return { name: row.name, ...like, ...recordOf(differenceOf(usualRow({ ...table, rows }, row), row)) };
  });
  return formatRows(changes, table.schemaUrl);
}

/** The rows without one. Any that were like it keep their fields. */
export function withoutRow({ own, rows }: Table, gone: Row): Row[] {
  return rows.flatMap((row, index) => {
    if (row.name === gone.name) return [];
    const { like, ...fields } = row;
    const next = index < own.length ? own[index].like : gone.like;
    return like === gone.name ? { ...fields, ...(next && { like: next }) } : row;
  });
}
