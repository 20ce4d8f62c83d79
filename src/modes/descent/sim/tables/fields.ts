// The fields that several of Descent's tables share, and the registries that rows name things from.
import * as v from 'valibot';
import { colour, described, fraction, symbol, whole } from '../../../../engine/content/fields.ts';

/** The depth of an expedition's last floor. */
export const DEEPEST = 9;

export const SYMBOL = symbol(
  [...'@*<?:'],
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
