import type { Column } from '../ecs/schema.ts';
import type { AnyWorld } from '../ecs/world.ts';

/** A value that is a row of a table. Files hold the names, so rows may move and be added. */
export interface Names {
  readonly names: readonly string[];
  /** For a value that holds several: a bit for each row, or a row in each byte. */
  readonly packing?: 'bits' | 'bytes';
}

export interface Limits {
  readonly least: number;
  readonly most: number;
}

/** By the column's name. One that is not listed may hold any value of its type. */
export type Meanings = Readonly<Record<string, Names | Limits>>;

export interface NamedColumn {
  /** `state.score`, `Monster.kind`, `cells.tile`, `entities` or `random`. */
  readonly name: string;
  readonly values: Column;
  /** For a component's field: that component's bit in `entities`. Otherwise 0. */
  readonly componentBit: number;
}

export const ENTITIES = 'entities';

type Section = Readonly<Record<string, Column>>;
type Sections = AnyWorld &
  Readonly<{ components: Record<string, Section>; cells: Section; secretCells: Section }>;

const listed = new WeakMap<AnyWorld, readonly NamedColumn[]>();

function listColumns(world: Sections): NamedColumn[] {
  const named = (prefix: string, section: Section, componentBit = 0): NamedColumn[] =>
    Object.entries(section).map(([name, values]) => ({ name: prefix + name, values, componentBit }));
  const state = ['tick', ...Object.keys(world.schema.state ?? {})].map((name, index) => [
    name,
    new Int32Array(world.words.buffer, 4 * index, 1),
  ]);
  return [
    ...named('state.', Object.fromEntries(state)),
    ...named('', { [ENTITIES]: world.entities.masks }),
    ...Object.entries(world.components).flatMap(([name, fields], index) =>
      named(`${name}.`, fields, 1 << index),
    ),
    // Whether a column is secret is no part of its name, so that it may change.
    ...named('cells.', { ...world.cells, ...world.secretCells }),
    ...named('', { random: world.random }),
  ];
}

/** Every column of a world, in the order of its buffer. */
export function columnsOf(world: AnyWorld): readonly NamedColumn[] {
  let columns = listed.get(world);
  if (!columns) {
    columns = listColumns(world as Sections);
    listed.set(world, columns);
  }
  return columns;
}

export function rowsOf(table: readonly { readonly name: string }[]): Names {
  return { names: table.map((row) => row.name) };
}

/** For an object of constants that count from 0, such as `{ ready: 0, playing: 1 }`. */
export function constantsOf(constants: Readonly<Record<string, number>>): Names {
  return { names: Object.keys(constants).sort((a, b) => constants[a] - constants[b]) };
}

export function between(least: number, most: number): Limits {
  return { least, most };
}

export const SWITCH = between(0, 1);
export const BYTE = between(0, 255);

/** Gives the same meaning to each of several names, which stand apart by spaces. */
export function allOf<Meaning>(names: string, meaning: Meaning): Record<string, Meaning> {
  return Object.fromEntries(names.split(' ').map((name) => [name, meaning]));
}
