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

/** The state that one system needs. A mode's world is the sum of its systems' schemas. */
export interface Schema {
  /** One value an entity, grouped into bitECS components. */
  readonly components?: Readonly<Record<string, Fields>>;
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

export function combineSchemas<const Parts extends readonly Schema[]>(...parts: Parts): Intersection<Parts> {
  const merged = (section: keyof Schema): object => Object.assign({}, ...parts.map((part) => part[section]));
  const combined = {
    components: merged('components'),
    cells: merged('cells'),
    secretCells: merged('secretCells'),
    state: merged('state'),
  };
  return combined as Intersection<Parts>;
}
