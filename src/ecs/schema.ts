// A schema describes a world's state as data: which components there are, and the type of each field. Every field
// becomes a column, a typed array with one value an entity. A mode combines the schemas of the systems that it uses.

export const COLUMN_TYPES = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  u32: Uint32Array,
  i32: Int32Array,
};

interface ColumnOfType {
  u8: Uint8Array;
  i8: Int8Array;
  u16: Uint16Array;
  u32: Uint32Array;
  i32: Int32Array;
}

export type ColumnType = keyof ColumnOfType;
export type Column = ColumnOfType[ColumnType];
export type Fields = Readonly<Record<string, ColumnType>>;
export type Columns<F> = { readonly [Name in keyof F]: ColumnOfType[F[Name] & ColumnType] };

/** A component with no fields. An entity either has it or does not, and queries select by that. */
export const TAG = {} as const;

export interface Schema {
  /** One value an entity, for each field of each component. */
  readonly components?: Readonly<Record<string, Fields>>;
  /**
   * Components that only players have. Players take the first ids, so these columns are a few values long, and
   * cost nothing in a world of many monsters.
   */
  readonly playerComponents?: Readonly<Record<string, Fields>>;
  /**
   * How many ids to set aside for a kind of entity, after the common ones. Systems act in order of id, so a new
   * kind that took common ids would change the order of the rest, and old replays with it.
   */
  readonly idRanges?: Readonly<Record<string, number>>;
  /** One value a cell. */
  readonly cells?: Fields;
  /** One value a cell, which no player may know. */
  readonly secretCells?: Fields;
  /** One value a world. */
  readonly state?: Readonly<Record<string, 'i32'>>;
}

type Intersection<Parts> = Parts extends readonly [infer First, ...infer Rest]
  ? First & Intersection<Rest>
  : unknown;

/** The sections in each row share one set of names. */
const NAMESPACES: readonly (readonly (keyof Schema)[])[] = [
  ['components', 'playerComponents'],
  ['idRanges'],
  ['cells', 'secretCells'],
  ['state'],
];

/** Throws if two of the parts claim one name, since two systems would then overwrite each other's values. */
export function combineSchemas<const Parts extends readonly Schema[]>(...parts: Parts): Intersection<Parts> {
  const combined: Record<string, object> = {};
  for (const sections of NAMESPACES) {
    const names = sections.flatMap((section) => parts.flatMap((part) => Object.keys(part[section] ?? {})));
    const repeated = names.find((name, index) => names.indexOf(name) < index);
    if (repeated) throw new Error(`Two schemas claim the name ${repeated} in ${sections[0]}`);
    for (const section of sections)
      combined[section] = Object.assign({}, ...parts.map((part) => part[section]));
  }
  return combined as Intersection<Parts>;
}
