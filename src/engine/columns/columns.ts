// Lists a world's columns under the names that files know them by. Saving, loading, validating and the per-tick
// check all work from this list, so none of them has to know a mode.

import { COMPONENTS_A_MASK } from '../../ecs/entities.ts';
import type { Column } from '../../ecs/schema.ts';
import type { AnyWorld } from '../../ecs/world.ts';

/** The names of one section's columns, such as `cells.tile`. */
type NamesIn<Prefix extends string, Section> = `${Prefix}.${keyof Section & string}`;
type FieldNames<C> = { [Name in keyof C & string]: NamesIn<Name, C[Name]> }[keyof C & string];

/** Every column that a world's schema declares: `state.score`, `Monster.kind`, `cells.tile`. */
export type ColumnName<W extends AnyWorld> =
  | NamesIn<'state', W['state']>
  | (W extends { components: infer C } ? FieldNames<C> : never)
  | (W extends { cells: infer C; secretCells: infer S } ? NamesIn<'cells', C & S> : never);

export interface NamedColumn {
  /** A ColumnName, `random`, or the name of a mask column. */
  readonly name: string;
  readonly values: Column;
  /** For a component's field: where to see which entities have the component. */
  readonly membership?: { readonly mask: Int32Array; readonly bit: number };
  /** For a mask column: the component of each bit. */
  readonly componentNames?: readonly string[];
}

/** `entities` holds the first 32 components, `entities2` the next, and so on. */
const maskName = (word: number): string => (word === 0 ? 'entities' : `entities${word + 1}`);

export const isMaskName = (name: string): boolean => /^entities\d*$/.test(name);

type Section = Readonly<Record<string, Column>>;
type Sections = AnyWorld &
  Readonly<{ components: Record<string, Section>; cells: Section; secretCells: Section }>;

function listColumns(world: Sections): NamedColumn[] {
  const { masks } = world.entities;
  const componentNames = Object.keys(world.components);
  const stateColumns = ['tick', ...Object.keys(world.schema.state ?? {})].map((name, index) => ({
    name: `state.${name}`,
    values: new Int32Array(world.words.buffer, 4 * index, 1),
  }));
  const maskColumns = masks.map((values, word) => ({
    name: maskName(word),
    values,
    componentNames: componentNames.slice(word * COMPONENTS_A_MASK, (word + 1) * COMPONENTS_A_MASK),
  }));
  const fieldColumns = componentNames.flatMap((component, index) => {
    const mask = masks[Math.floor(index / COMPONENTS_A_MASK)];
    const membership = { mask, bit: 1 << (index % COMPONENTS_A_MASK) };
    return Object.entries(world.components[component]).map(([field, values]) => ({
      name: `${component}.${field}`,
      values,
      membership,
    }));
  });
  // A secret column is named like any other, so that making one secret needs no migration.
  const cellColumns = Object.entries({ ...world.cells, ...world.secretCells }).map(([name, values]) => ({
    name: `cells.${name}`,
    values,
  }));
  return [
    ...stateColumns,
    ...maskColumns,
    ...fieldColumns,
    ...cellColumns,
    { name: 'random', values: world.random },
  ];
}

const columnsByWorld = new WeakMap<AnyWorld, readonly NamedColumn[]>();

/** Every column of a world, in the order of its buffer. */
export function columnsOf(world: AnyWorld): readonly NamedColumn[] {
  let columns = columnsByWorld.get(world);
  if (!columns) {
    columns = listColumns(world as Sections);
    columnsByWorld.set(world, columns);
  }
  return columns;
}
