// Lays one file's rows over a table. Rows never move or go, since a world knows each by its place.
import * as v from 'valibot';
import { quote } from '../../core/input-error.ts';
import { parseJson } from '../../core/json.ts';
import { CONTENT_LIMITS, ROW, type Row } from './content.ts';
import type { ContentFaults } from './faults.ts';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isDeeperThan = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((part) => isDeeperThan(part, levels - 1)));

/** An object changes only in the fields that are given, and null removes a field. A list is replaced whole. */
export function mergeFields(old: unknown, given: unknown): unknown {
  if (!isObject(given)) return given;
  const fields = new Map(isObject(old) ? Object.entries(old) : []);
  for (const [key, value] of Object.entries(given)) {
    if (value === null) fields.delete(key);
    else fields.set(key, mergeFields(fields.get(key), value));
  }
  return Object.fromEntries(fields);
}

/** The rows as they are written, each of which may give only some fields. */
export function rowsInFile(path: string, text: string, faults: ContentFaults): Row[] {
  const file = faults.attempt(() => parseJson(path, text, v.unknown()));
  if (file === undefined) return [];
  const given = isObject(file) ? file.rows : file;
  if (!Array.isArray(given)) faults.add(path, 'rows', 'it must be a list of rows');
  else if (given.length > CONTENT_LIMITS.rows)
    faults.add(path, `it has ${given.length} rows; the most is ${CONTENT_LIMITS.rows}`);
  else if (isDeeperThan(given, CONTENT_LIMITS.nesting + 1))
    faults.add(path, `a row is nested more than ${CONTENT_LIMITS.nesting} deep`);
  else return given.flatMap((row, index) => faults.parse(ROW, row, path, `row ${index + 1}`) ?? []);
  return [];
}

export function mergeRows(table: readonly Row[], path: string, text: string, faults: ContentFaults): Row[] {
  const rows = [...table];
  const placeOf = (name: string): number =>
    rows.findIndex((row) => row.name.toLowerCase() === name.toLowerCase());
  const changed = new Set<number>();
  for (const given of rowsInFile(path, text, faults)) {
    const place = placeOf(given.name) < 0 ? rows.length : placeOf(given.name);
    const like = given.like === undefined ? undefined : rows[placeOf(given.like)];
    const where = [path, `row ${quote(given.name)}`];
    if (changed.has(place)) faults.add(...where, 'name', 'it is given twice');
    else if (given.like !== undefined && !like)
      faults.add(...where, 'like', `no earlier row is called ${quote(given.like)}`);
    else if (place === CONTENT_LIMITS.rows)
      faults.add(...where, `the table is full, with ${CONTENT_LIMITS.rows} rows`);
    else {
      const names = { name: rows[place]?.name ?? given.name, ...(like && { like: like.name }) };
      rows[place] = mergeFields(like ?? rows[place], {
        ...(like && { off: null }),
        ...given,
        ...names,
      }) as Row;
      changed.add(place);
    }
  }
  return rows;
}
