// Copies a stored world into a real one by name: columns, components and the rows of tables. A column that is new
// starts as zeros, and one that has gone is dropped. A component or a row that has gone is refused, if it is in use.

import { InputError, quote } from '../../core/input-error.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { columnsOf, type NamedColumn } from '../columns/columns.ts';
import type { RowNames } from '../columns/constraints.ts';
import type { ColumnHeader, Header } from './header.ts';
import type { StoredColumn, StoredWorld } from './stored-world.ts';

/** The rows that a value stands for. */
function rowsIn(value: number, packing: RowNames['packing']): number[] {
  if (packing === 'bytes') return [0, 8, 16, 24].map((shift) => (value >> shift) & 0xff);
  return packing === 'bits' ? [...Array(32).keys()].filter((bit) => (value >> bit) & 1) : [value];
}

function valueOfRows(rows: readonly number[], packing: RowNames['packing']): number {
  if (packing === 'bytes') return rows.reduce((value, row, place) => value | (row << (8 * place)), 0);
  return packing === 'bits' ? rows.reduce((value, row) => value | (1 << row), 0) : rows[0];
}

const unknownRow = (column: string, row: string): InputError =>
  new InputError(`${column} holds ${quote(row)}, which this Deepfuse does not have`);

/** Turns a value that counts the rows of a file's table into one that counts today's. */
function renumberer(from: StoredColumn, to: ColumnHeader): (value: number) => number {
  const [oldNames, newNames] = [from.names, to.names];
  if (!oldNames || !newNames) return (value) => value;
  const renumberRow = (row: number): number => {
    if (oldNames[row] === undefined) throw new InputError(`${to.name} holds ${row}, which names nothing`);
    if (!newNames.includes(oldNames[row])) throw unknownRow(to.name, oldNames[row]);
    return newNames.indexOf(oldNames[row]);
  };
  const known = new Map<number, number>();
  return (value) => {
    const renumbered =
      known.get(value) ?? valueOfRows(rowsIn(value, from.packing).map(renumberRow), to.packing);
    known.set(value, renumbered);
    return renumbered;
  };
}

function fillMasks(stored: StoredWorld, columns: readonly NamedColumn[]): void {
  for (const [component, members] of stored.members) {
    const mask = columns.find(({ componentNames }) => componentNames?.includes(component));
    for (const eid of members) {
      if (!mask?.componentNames) throw unknownRow('entities', component);
      mask.values[eid] |= 1 << mask.componentNames.indexOf(component);
    }
  }
}

function fillColumn(column: NamedColumn, source: Int32Array, renumber: (value: number) => number): void {
  const { name, values, membership } = column;
  for (let index = 0; index < source.length; index++) {
    // The fields of a component that an entity lacks stay 0, whichever row that now is.
    if (membership && (membership.mask[index] & membership.bit) === 0) continue;
    if (index >= values.length) {
      if (source[index] === 0) continue;
      throw new InputError(`${name} has more than the ${values.length} values that fit`);
    }
    const value = renumber(source[index]);
    values[index] = value;
    if ((values[index] | 0) !== value) throw new InputError(`${name} holds ${value}, which does not fit it`);
  }
}

/** `today` is the header that `world` would be written with. */
export function translateWorld(stored: StoredWorld, world: AnyWorld, today: Header): void {
  const columns = columnsOf(world);
  world.words.fill(0);
  fillMasks(stored, columns);
  for (const [index, column] of columns.entries()) {
    const source = stored.columns.get(column.name);
    if (source) fillColumn(column, source.values, renumberer(source, today.columns[index]));
  }
}

/**
 * Whether a file's worlds mean today just what they did, word for word, so that they need no translating and their
 * per-tick checks still hold. Rows that were added at the end of a table make no difference to that.
 */
export function hasSameLayout(stored: Header, today: Header): boolean {
  const shapeOf = ({ columns, idRanges = {} }: Header): string =>
    JSON.stringify([
      idRanges,
      columns.map(({ name, bytes, length, names, packing }) => [name, bytes, length, packing, !names]),
    ]);
  const keepsItsRows = ({ names = [] }: ColumnHeader, index: number): boolean =>
    names.every((name, row) => name === today.columns[index].names?.[row]);
  return shapeOf(stored) === shapeOf(today) && stored.columns.every(keepsItsRows);
}
