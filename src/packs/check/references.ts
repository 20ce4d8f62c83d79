// A row's schema marks each field that names a sheet, an animation, a sound or a row, by `v.metadata({ names })`.
import type * as v from 'valibot';

/** The parts of a valibot schema that lead to other schemas. */
interface SchemaNode {
  readonly pipe?: readonly SchemaNode[];
  readonly metadata?: { readonly names?: string; readonly tags?: readonly string[] };
  readonly wrapped?: SchemaNode;
  readonly options?: readonly SchemaNode[];
  /** Of a variant: the field that chooses among its options. */
  readonly key?: unknown;
  readonly literal?: unknown;
  readonly entries?: Readonly<Record<string, SchemaNode>>;
  readonly item?: SchemaNode;
  readonly value?: SchemaNode;
}

interface Place {
  readonly path: readonly string[];
  /** The value of the nearest `sheet` field, which an animation belongs to. */
  readonly sheet?: string;
}

export interface Reference extends Place {
  readonly kind: string;
  readonly name: string;
  /** Of a sheet: the animations that it must have. */
  readonly tags: readonly string[];
}

function optionsFor(
  { options = [], key }: SchemaNode,
  fields: readonly [string, unknown][],
): readonly SchemaNode[] {
  if (typeof key !== 'string') return options;
  const chosen = fields.find(([name]) => name === key)?.[1];
  return options.filter(({ entries }) => entries?.[key].literal === chosen);
}

function search(schema: SchemaNode | undefined, value: unknown, place: Place): Reference[] {
  if (typeof schema !== 'object' || value === undefined || value === null) return [];
  if (schema.pipe) return schema.pipe.flatMap((step) => search(step, value, place));
  const { names: kind, tags = [] } = schema.metadata ?? {};
  if (kind) return typeof value === 'string' ? [{ ...place, kind, tags, name: value }] : [];
  const fields = typeof value === 'object' ? Object.entries(value) : [];
  const sheet = fields.find(([key, part]) => key === 'sheet' && typeof part === 'string')?.[1] ?? place.sheet;
  return [
    ...[schema.wrapped, ...optionsFor(schema, fields)].flatMap((inner) => search(inner, value, place)),
    ...fields.flatMap(([key, part]) =>
      search(schema.entries?.[key] ?? schema.item ?? schema.value, part, {
        path: [...place.path, key],
        sheet,
      }),
    ),
  ];
}

/** The row need not fit its schema. */
export function referencesIn(schema: v.GenericSchema, row: unknown): Reference[] {
  return search(schema as SchemaNode, row, { path: [] });
}
