// A constraint says what a column may hold: the rows of a table, or numbers within limits. A loaded world is
// checked against them. A file also lists each table's names, so that rows may be added and moved between releases.

import { MOST_FLAGS } from '../../core/enums.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import type { ColumnName } from './columns.ts';

/** Each value is the index of one of these names. */
export interface RowNames {
  readonly names: readonly string[];
  /** For a value that holds several rows: a bit for each row, or a row in each byte. */
  readonly packing?: 'bits' | 'bytes';
}

export interface Limits {
  readonly least: number;
  readonly most: number;
  /** The values are entity ids, which are renumbered with the entities if a range of ids has moved. */
  readonly isEntity?: boolean;
}

export type Constraint = RowNames | Limits;

/** A column that is not listed may hold any value of its type. */
export type ColumnConstraints<W extends AnyWorld> = { readonly [Name in ColumnName<W>]?: Constraint };

export type RuleLimits<R> = { readonly [Name in keyof R]?: Limits };

export function rowsOf(table: readonly { readonly name: string }[]): RowNames {
  return { names: table.map((row) => row.name) };
}

/** For an enum, or for flags. */
export function constantsOf(constants: Readonly<Record<string, number>>): RowNames {
  return { names: Object.keys(constants).sort((a, b) => constants[a] - constants[b]) };
}

export function between(least: number, most: number): Limits {
  return { least, most };
}

export function entityOrNone({ entities }: AnyWorld): Limits {
  return { least: 0, most: entities.slots - 1, isEntity: true };
}

export const SWITCH = between(0, 1);
export const BYTE = between(0, 255);

/** How many rows a column of so many bytes a value can tell apart. */
export function mostRows({ packing }: RowNames, bytes: number): number {
  if (packing === 'bits') return Math.min(MOST_FLAGS, 8 * bytes);
  return packing === 'bytes' ? 256 : 2 ** (8 * bytes);
}
