// A world holds only whole numbers, so named states are numbered constants.

/** JavaScript shifts by the count modulo 32, so a 33rd flag would be the first again. */
export const MOST_FLAGS = 32;

function numberNames<Name extends string>(
  names: readonly Name[],
  numberOf: (index: number) => number,
): Readonly<Record<Name, number>> {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) throw new Error(`The name ${repeated} is listed twice`);
  return Object.fromEntries(names.map((name, index) => [name, numberOf(index)])) as Record<Name, number>;
}

/** `defineEnum(['idle', 'busy'])` is `{ idle: 0, busy: 1 }`. */
export function defineEnum<const Name extends string>(
  names: readonly Name[],
): Readonly<Record<Name, number>> {
  return numberNames(names, (index) => index);
}

/** `defineFlags(['kick', 'throw', 'row'])` is `{ kick: 1, throw: 2, row: 4 }`. */
export function defineFlags<const Name extends string>(
  names: readonly Name[],
): Readonly<Record<Name, number>> {
  if (names.length > MOST_FLAGS)
    throw new RangeError(`One word holds ${MOST_FLAGS} flags, so there is no bit for ${names[MOST_FLAGS]}`);
  return numberNames(names, (index) => 2 ** index);
}
