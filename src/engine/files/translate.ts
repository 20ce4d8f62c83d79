import { ByteReader } from '../../core/bytes.ts';
import { InputError, quote } from '../../core/input-error.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { columnsOf, type NamedColumn } from '../columns.ts';
import { type PackedState, unpackColumn } from '../packed-state.ts';
import type { Header, StoredColumn } from './header.ts';
import type { StoredWorld } from './migrations.ts';

export function readStoredWorld(state: PackedState, { columns }: Header): StoredWorld {
  const reader = new ByteReader(state);
  const stored: StoredWorld = new Map();
  for (const { name, length } of columns) {
    const values = new Int32Array(length);
    unpackColumn(reader, values);
    stored.set(name, values);
  }
  reader.expectEnd();
  return stored;
}

/** The rows that a value stands for. */
function rowsIn(value: number, { packing }: StoredColumn): number[] {
  if (packing === 'bytes') return [0, 8, 16, 24].map((shift) => (value >> shift) & 0xff);
  return packing === 'bits' ? [...Array(32).keys()].filter((bit) => (value >> bit) & 1) : [value];
}

function valueOfRows(rows: readonly number[], { packing }: StoredColumn): number {
  if (packing === 'bytes') return rows.reduce((value, row, place) => value | (row << (8 * place)), 0);
  return packing === 'bits' ? rows.reduce((value, row) => value | (1 << row), 0) : rows[0];
}

/** Turns a value that counts the rows of a file's table into one that counts today's. */
function renumberer(from: StoredColumn | undefined, to: StoredColumn): (value: number) => number {
  const [oldNames, newNames] = [from?.names, to.names];
  if (!from || !oldNames || !newNames) return (value) => value;
  const renumberRow = (row: number): number => {
    if (oldNames[row] === undefined) throw new InputError(`${to.name} holds ${row}, which names nothing`);
    if (!newNames.includes(oldNames[row]))
      throw new InputError(`${to.name} holds ${quote(oldNames[row])}, which this Deepfuse does not have`);
    return newNames.indexOf(oldNames[row]);
  };
  const known = new Map<number, number>();
  return (value) => {
    const renumbered = known.get(value) ?? valueOfRows(rowsIn(value, from).map(renumberRow), to);
    known.set(value, renumbered);
    return renumbered;
  };
}

function fillColumn(
  world: AnyWorld,
  column: NamedColumn,
  source: Int32Array,
  renumber: (value: number) => number,
): void {
  const { name, values, componentBit } = column;
  for (let index = 0; index < source.length; index++) {
    const isOutside = index >= values.length;
    if (isOutside && source[index] !== 0)
      throw new InputError(`${name} has more than the ${values.length} values that fit`);
    // The fields of a component that an entity lacks stay 0, whichever row that now is.
    if (isOutside || (componentBit !== 0 && (world.entities.masks[index] & componentBit) === 0)) continue;
    const value = renumber(source[index]);
    values[index] = value;
    if ((values[index] | 0) !== value) throw new InputError(`${name} holds ${value}, which does not fit it`);
  }
}

/** Fills a world from one of another layout, by name. A column that is new starts as zeros; one that has gone is dropped. */
export function translateWorld(stored: StoredWorld, from: Header, world: AnyWorld, to: Header): void {
  world.words.fill(0);
  for (const [index, column] of columnsOf(world).entries()) {
    const source = stored.get(column.name);
    const old = from.columns.find(({ name }) => name === column.name);
    if (source) fillColumn(world, column, source, renumberer(old, to.columns[index]));
  }
}
