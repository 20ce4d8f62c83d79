// The fields of a generated floor, made from the mode's `generate` schema. A field that is left blank is left out.
import * as v from 'valibot';
import type { Content } from '../../../engine/content/content.ts';
import { element } from '../../dom.ts';
import { fieldsOfSchema } from '../form/field.ts';
import { box, humanize, menu } from '../widgets/controls.ts';

type Settings = Readonly<Record<string, unknown>>;

/** A schema, or an action of its pipe. */
interface SchemaPart {
  readonly type: string;
  readonly wrapped?: SchemaPart;
  readonly pipe?: readonly SchemaPart[];
  readonly entries?: Readonly<Record<string, SchemaPart>>;
  readonly requirement?: unknown;
}

const USUAL = 'usual';

const partsOf = (part: SchemaPart): SchemaPart[] =>
  part.wrapped ? partsOf(part.wrapped) : (part.pipe?.flatMap(partsOf) ?? [part]);

/** The rows or maps that a field may name. */
function namesIn({ tables, maps }: Content, kind: string): string[] {
  return (tables[kind]?.filter(({ off }) => !off) ?? maps[kind] ?? []).map(({ name }) => name);
}

function controlOf(
  label: string,
  schema: SchemaPart,
  value: unknown,
  content: Content,
  set: (value: unknown) => void,
): HTMLElement {
  const parts = partsOf(schema);
  const shown = String(value ?? '');
  if (parts[0].type === 'number') {
    const [min, max] = ['min_value', 'max_value'].map((type) =>
      String(parts.find((part) => part.type === type)?.requirement ?? ''),
    );
    const placeholder = `${min}–${max}`;
    const field = element('input', { type: 'number', ariaLabel: label, min, max, placeholder, value: shown });
    field.onchange = () => set(field.value === '' ? undefined : field.valueAsNumber);
    return field;
  }
  if (parts[0].type === 'boolean') {
    const choices = Object.entries({ '': USUAL, true: 'yes', false: 'no' });
    return menu(label, choices, shown, (picked) => set(picked ? picked === 'true' : undefined));
  }
  const { names } = v.getMetadata((schema.wrapped ?? schema) as v.GenericSchema) as { names?: string };
  const choices = [...new Set(['', ...namesIn(content, names ?? ''), shown])];
  return menu(
    label,
    choices.map((name) => [name, name || USUAL]),
    shown,
    (picked) => set(picked || undefined),
  );
}

/** A setting that the schema does not know gets a field too, so that it can be cleared. */
export function generateForm(
  schema: v.GenericSchema,
  settings: Settings,
  content: Content,
  set: (name: string, value: unknown) => void,
): HTMLElement {
  const { entries = {} } = schema as SchemaPart;
  const described = fieldsOfSchema(schema);
  const fields = Object.keys({ ...entries, ...settings }).map((name) => {
    const field: SchemaPart = Object.hasOwn(entries, name) ? entries[name] : v.unknown();
    const title = described[name]?.description ?? '';
    const control = controlOf(humanize(name), field, settings[name], content, (value) => set(name, value));
    return element('label', { title }, humanize(name), Object.assign(control, { title }));
  });
  return box('generate-form', ...fields);
}

/** The settings that are given, in a line. */
export const describeSettings = (settings: Settings): string =>
  Object.entries(settings)
    .map(
      ([name, value]) =>
        `${humanize(name).toLowerCase()} ${value === true ? 'yes' : value === false ? 'no' : value}`,
    )
    .join(', ');
