import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import { INKS } from './ink-table.ts';

/** How a look is set in the two columns of a cell. */
export interface Ink {
  /** By frame, or by direction if it `turns`. One character takes the left column, and two take both. */
  readonly glyphs: readonly string[];
  readonly colour: number;
  /** By frame, in place of `colour`. */
  readonly colours?: readonly number[];
  readonly paper?: number;
  readonly emphasis?: number;
  readonly turns?: boolean;
  /** It takes the right column alone, and stays there whatever stands in the cell. A `weak` one yields to any other. */
  readonly aside?: 'strong' | 'weak';
  /** The sprite's tint is its colour, or its paper. */
  readonly tinted?: 'colour' | 'paper';
  /** It is drawn where the view puts it, in one column, as a figure of a number is. */
  readonly isNarrow?: boolean;
  /** How many pixels above its cell the view draws it. */
  readonly lift?: number;
}

/** For the looks whose `sheet animation` matches. Later rules add to earlier ones. */
export type InkRule = readonly [pattern: RegExp, ink: Partial<Ink> & { readonly suffix?: string }];

export const nameOf = ({ sheet, animation }: AnimationRef): string => `${sheet} ${animation}`;

const inks: Ink[] = [];

function mix(look: AnimationRef): Ink {
  const rules = INKS.filter(([pattern]) => pattern.test(nameOf(look))).map(([, ink]) => ink);
  const { suffix = '', ...ink }: InkRule[1] = Object.assign({}, ...rules);
  return { glyphs: [look.glyph && look.glyph + suffix], colour: Colour.white, ...ink };
}

/** A look that no rule knows is its glyph, in white. */
export function inkOf(look: AnimationRef): Ink {
  inks[look.id] ??= mix(look);
  return inks[look.id];
}
