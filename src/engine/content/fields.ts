// The kinds of field that rows of content are made of. Editors and the JSON Schemas show each description.
import * as v from 'valibot';
import { NAME } from './content.ts';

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

/** A level file is read in lower case. `reserved` are the signs that have meanings of their own there. */
export const symbol = (reserved: readonly string[], description: string) =>
  described(
    v.pipe(
      v.string(),
      v.length(1, 'it must be one character'),
      v.regex(NARROW, 'it must be a letter, a digit or a sign'),
      v.check(
        (given) => given === given.toLowerCase() && !reserved.includes(given),
        `it cannot be a capital, or one of ${reserved.join(' ')}`,
      ),
    ),
    description,
  );
