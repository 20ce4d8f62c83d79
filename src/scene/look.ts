/** How a thing is shown: an animation of a sheet under `sprites/`, and a character for screens that have only text. */
export interface Look {
  readonly id: number;
  readonly sheet: string;
  readonly animation: string;
  /** Empty for what a text screen leaves out. */
  readonly glyph: string;
}

const looks: Look[] = [];

/** Every look defined so far, by id. */
export const LOOKS: readonly Look[] = looks;

/** Call this as a module loads, so that a missing animation is reported before play and not in the middle. */
export function defineLook(sheet: string, animation: string, glyph = ''): Look {
  const look = { id: looks.length, sheet, animation, glyph };
  looks.push(look);
  return look;
}

/** The looks for several animations of one sheet, by the animations' names. */
export function defineLooks<const Name extends string>(
  sheet: string,
  animations: readonly Name[],
  glyph = '',
): Readonly<Record<Name, Look>> {
  const entries = animations.map((animation) => [animation, defineLook(sheet, animation, glyph)]);
  return Object.fromEntries(entries);
}

/** The looks of `ACTION-up`, `-side` and `-down`, by direction. West is east, mirrored. */
export function defineFacings(sheet: string, action: string, glyph: string): readonly Look[] {
  const side = defineLook(sheet, `${action}-side`, glyph);
  return [defineLook(sheet, `${action}-up`, glyph), side, defineLook(sheet, `${action}-down`, glyph), side];
}
