// The kinds of field that the rows of content/descent/ are made of. Editors and the JSON Schemas show each description.
import * as v from 'valibot';
import { NAME } from '../../../../engine/content/content.ts';

/** The depth of an expedition's last floor. */
export const DEEPEST = 9;

export const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description<v.InferOutput<Schema>, string>(description));

export const between = (least: number, most: number) => {
  const message = `it must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
};

export const whole = (least: number, most: number, description: string) =>
  described(between(least, most), description);

export const fraction = (most: number, description: string) =>
  described(v.pipe(v.number(), v.minValue(0), v.maxValue(most)), description);

export const flag = (description: string) => v.optional(described(v.boolean(), description), false);

export const oneOf = <const Name extends string>(names: readonly Name[], description: string) =>
  described(v.picklist(names, `it must be one of ${names.join(', ')}`), description);

export const listOf = <Item extends v.GenericSchema>(item: Item, most: number, description: string) =>
  described(v.pipe(v.array(item), v.maxLength(most, `it may list ${most} at most`)), description);

/** The name of a row of a table, or of a sound. */
export const nameOf = (names: string, description: string) =>
  v.pipe(NAME, v.description(description), v.metadata({ names }));

export const sound = (description: string) => nameOf('sound', description);

/** Numbers by the name of a row. */
export const byRow = (names: string, most: number, description: string) =>
  v.pipe(v.record(NAME, between(0, most)), v.description(description), v.metadata({ names }));

/** `tags` are those that the sheet must have, whatever the row says. */
export const sheet = (whose: string, tags: readonly string[] = []) =>
  v.pipe(
    v.string(),
    v.regex(/^[\w-]{1,40}(\/[\w-]{1,40}){0,3}$/, 'a sheet is a path under sprites/, such as actors/slime'),
    v.description(tags.length > 0 ? `${whose} It needs the tags ${tags.join(', ')}.` : whose),
    v.metadata({ names: 'sheet', tags }),
  );

export const facings = (...actions: readonly string[]): string[] =>
  actions.flatMap((action) => ['up', 'side', 'down'].map((facing) => `${action}-${facing}`));

/** An animation of the nearest `sheet` field: beside it, or else in an object that holds it. */
export const tag = (description: string) =>
  v.pipe(
    v.string(),
    v.nonEmpty(),
    v.maxLength(60),
    v.description(description),
    v.metadata({ names: 'animation' }),
  );

export const picture = (description: string) =>
  described(
    v.strictObject({ sheet: sheet('Its sheet.'), animation: tag('A tag of that sheet.') }),
    description,
  );

export const colour = (description: string) =>
  described(v.pipe(v.string(), v.regex(/^#[\da-fA-F]{6}$/, 'a colour is written as #rrggbb')), description);

/** Each of these takes one column of a terminal. */
const NARROW = /^[!-~¡-¬®-ɏͰ-҂←-⌙─-◼♠-♯]+$/;

export const glyph = (description: string) =>
  described(
    v.pipe(v.string(), v.maxLength(2), v.regex(NARROW, 'it must be letters or signs of one column each')),
    description,
  );

/** A level file is read in lower case. It and a vault give the other four signs meanings of their own. */
export const SYMBOL = described(
  v.pipe(
    v.string(),
    v.length(1, 'it must be one character'),
    v.regex(NARROW, 'it must be a letter, a digit or a sign'),
    v.check(
      (symbol) => symbol === symbol.toLowerCase() && !'@*?:'.includes(symbol),
      'it cannot be a capital, or one of @ * ? :',
    ),
  ),
  'Its character in a level file or a vault, which no other tile or monster may have.',
);

export const LIGHT = described(
  v.strictObject({
    colour: colour('Its colour.'),
    radius: whole(8, 72, 'How far it reaches, in pixels.'),
    strength: fraction(2, 'Its brightness, where a torch has about 1.'),
  }),
  'The light that it gives, which is only for show.',
);

export type Light = v.InferOutput<typeof LIGHT>;

/** A name from a registry: alone, or in an object with any of its parameters. */
export function namedFrom(registry: Readonly<Record<string, Registered<unknown>>>) {
  const names = Object.keys(registry);
  const message = `it must be one of ${names.join(', ')}`;
  const withParameters = Object.entries(registry).map(([name, { description, parameters }]) =>
    v.strictObject({ name: described(v.literal(name), description), ...parameters }),
  );
  return v.union([v.picklist(names, message), v.variant('name', withParameters, message)], message);
}

/** Something that rows can name, such as a trait. Each parameter has a default. */
export interface Registered<Made> {
  readonly description: string;
  readonly parameters: v.ObjectEntries;
  create(given: object): Made;
}

export function register<Parameters extends v.ObjectEntries, Made>(
  description: string,
  parameters: Parameters,
  create: (values: v.InferOutput<v.ObjectSchema<Parameters, undefined>>) => Made,
): Registered<Made> {
  return { description, parameters, create: (given) => create(v.parse(v.object(parameters), given)) };
}

type Named = string | { readonly name: string };

export const nameIn = (named: Named): string => (typeof named === 'string' ? named : named.name);

export function createNamed<Made>(registry: Readonly<Record<string, Registered<Made>>>, named: Named): Made {
  return registry[nameIn(named)].create(typeof named === 'string' ? {} : named);
}
