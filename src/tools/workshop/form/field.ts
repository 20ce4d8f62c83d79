// What a form needs to know of a valibot schema. The Content and Pack tabs are drawn from this alone.
import type * as v from 'valibot';
import { MOVED_DESCRIPTIONS } from './moved-descriptions.ts';

/** The parts of valibot's schemas and actions that are read here. */
interface SchemaNode {
  readonly kind: string;
  readonly type: string;
  readonly pipe?: readonly SchemaNode[];
  readonly wrapped?: SchemaNode;
  readonly default?: unknown;
  readonly description?: string;
  readonly metadata?: { readonly names?: string; readonly tags?: readonly string[] };
  readonly requirement?: unknown;
  readonly options?: readonly (SchemaNode | string)[];
  readonly key?: unknown;
  readonly literal?: string;
  readonly entries?: Readonly<Record<string, SchemaNode>>;
  readonly item?: SchemaNode;
  readonly value?: SchemaNode;
}

export type Fields = Readonly<Record<string, Field>>;

/** One of the forms that a variant can take, such as a trait with its parameters. */
interface Option {
  readonly description: string;
  readonly fields: Fields;
}

type Shape =
  | { readonly kind: 'number'; readonly least: number; readonly most: number; readonly isWhole: boolean }
  | { readonly kind: 'switch' }
  | { readonly kind: 'colour' }
  | { readonly kind: 'text'; readonly longest?: number }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  /** `names` is a table, or else `sheet`, `animation` or `sound`. A sheet must have the `tags`. */
  | { readonly kind: 'reference'; readonly names: string; readonly tags: readonly string[] }
  | { readonly kind: 'object'; readonly fields: Fields }
  | { readonly kind: 'list'; readonly item: Field; readonly longest: number }
  /** Its keys are rows of the table that it `names`. */
  | { readonly kind: 'record'; readonly names: string; readonly item: Field }
  /** With `mayBeBare`, an option that gives no parameters is written as its name alone. */
  | {
      readonly kind: 'variant';
      readonly key: string;
      readonly options: Readonly<Record<string, Option>>;
      readonly mayBeBare: boolean;
    };

export type Field = Shape & {
  readonly description: string;
  readonly isOptional: boolean;
  /** What the game takes if it is left out. */
  readonly fallback?: unknown;
};

export type FieldOf<Kind extends Field['kind']> = Extract<Field, { kind: Kind }>;

/** The wrappers, the schema and the actions that apply to one value, from the outside in. */
function stepsOf(node: SchemaNode): SchemaNode[] {
  if (node.pipe) return node.pipe.flatMap(stepsOf);
  return [node, ...(node.wrapped ? stepsOf(node.wrapped) : [])];
}

const fieldsOf = (entries: SchemaNode['entries'] = {}): Fields =>
  Object.fromEntries(Object.entries(entries).map(([key, node]) => [key, readField(node)]));

function variantOf(node: SchemaNode, mayBeBare: boolean): Shape {
  const key = String(node.key);
  const options = (node.options as SchemaNode[]).map(({ entries = {} }) => {
    const { [key]: name, ...others } = entries;
    return [name.literal, { description: readField(name).description, fields: fieldsOf(others) }];
  });
  return { kind: 'variant', key, options: Object.fromEntries(options), mayBeBare };
}

function shapeOf(steps: readonly SchemaNode[]): Shape {
  const node = steps.find(({ kind, wrapped }) => kind === 'schema' && !wrapped) as SchemaNode;
  const find = (...types: string[]) => steps.find(({ type }) => types.includes(type));
  const limit = (...types: string[]) => find(...types)?.requirement as number | undefined;
  const { names, tags = [] } = find('metadata')?.metadata ?? {};
  switch (node.type) {
    case 'number':
      return {
        kind: 'number',
        least: limit('min_value') ?? 0,
        most: limit('max_value') ?? 100,
        isWhole: find('integer') !== undefined,
      };
    case 'boolean':
      return { kind: 'switch' };
    case 'picklist':
      return { kind: 'choice', choices: node.options as string[] };
    case 'array':
      return { kind: 'list', item: readField(node.item as SchemaNode), longest: limit('max_length') ?? 99 };
    case 'record':
      return { kind: 'record', names: names ?? '', item: readField(node.value as SchemaNode) };
    case 'variant':
      return variantOf(node, false);
    case 'union':
      return variantOf(node.options?.at(-1) as SchemaNode, true);
  }
  if (node.entries) return { kind: 'object', fields: fieldsOf(node.entries) };
  if (names) return { kind: 'reference', names, tags };
  const pattern = find('regex')?.requirement as RegExp | undefined;
  const isColour = pattern?.test('#a0b1c2') && !pattern.test('a0b1c2');
  return isColour ? { kind: 'colour' } : { kind: 'text', longest: limit('max_length', 'length') };
}

function readField(node: SchemaNode): Field {
  const steps = stepsOf(node);
  const optional = steps.find(({ type }) => type === 'optional');
  const description = steps.findLast(({ type }) => type === 'description')?.description ?? '';
  return {
    ...shapeOf(steps),
    description: description.replace(/^\d+/, (number) => MOVED_DESCRIPTIONS[Number(number)] ?? number),
    isOptional: optional !== undefined,
    fallback: optional?.default,
  };
}

/** The fields of an object's schema. */
export const fieldsOfSchema = (schema: v.GenericSchema): Fields => fieldsOf((schema as SchemaNode).entries);

/** The names that a reference may take. An animation is one of `sheet`, and the sheets that have the `tags` come first. */
export type NamesOf = (names: string, sheet?: string, tags?: readonly string[]) => readonly string[];

/** The fields that must be given, with a first value for each. */
export function firstValues(fields: Fields, namesOf: NamesOf, sheet?: string): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(fields))
    if (!field.isOptional) values[key] = firstValue(field, namesOf, (values.sheet as string) ?? sheet);
  return values;
}

/** What a field holds when it has just been added. */
export function firstValue(field: Field, namesOf: NamesOf, sheet?: string): unknown {
  switch (field.kind) {
    case 'number': {
      const middle = (field.least + field.most) / 2;
      return field.isWhole ? Math.min(field.most, Math.max(field.least, Math.ceil(middle / 2))) : middle;
    }
    case 'switch':
      return true;
    case 'colour':
      return '#ffbd38';
    case 'text':
      return '?';
    case 'choice':
      return field.choices[0];
    case 'reference':
      return (field.names === 'sheet' && sheet) || namesOf(field.names, sheet)[0];
    case 'object':
      return firstValues(field.fields, namesOf, sheet);
    case 'list':
      return [];
    case 'record':
      return {};
    case 'variant': {
      const [[name, { fields }]] = Object.entries(field.options);
      return field.mayBeBare ? name : { [field.key]: name, ...firstValues(fields, namesOf, sheet) };
    }
  }
}
