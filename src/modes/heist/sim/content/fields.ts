// The fields that guards and gadgets both have.

import * as v from 'valibot';
import { wholeBetween } from '../../../../core/json.ts';
import { LAST_DEPTH } from '../rules.ts';

export const whole = (least: number, most: number, description: string) =>
  v.pipe(wholeBetween(least, most), v.description(description));

export const flag = (description: string) => v.optional(v.pipe(v.boolean(), v.description(description)));

export const sound = (description: string) =>
  v.optional(v.pipe(v.string(), v.maxLength(80), v.description(description), v.metadata({ names: 'sound' })));

export const SYMBOL = v.pipe(
  v.string(),
  v.regex(/^[^\s:\p{C}\p{M}]$/u, 'it must be one character, other than a space or a colon'),
  v.length(1, 'it must be a plain character, such as a letter'),
  v.check(
    (symbol) => symbol === symbol.toLowerCase(),
    'it must be lower case, since level files ignore case',
  ),
  v.description('Its character in a level file, which nothing else may have.'),
);

export const LOOK_FIELDS = {
  sheet: v.pipe(
    v.string(),
    v.maxLength(200),
    v.description('Its sheet, as a path under sprites/ with no ending.'),
    v.metadata({ names: 'sheet' }),
  ),
  glyph: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[^\s\p{C}\p{M}]$/u, 'it must be one character'),
      v.description('Its character in a terminal, if not its symbol.'),
    ),
  ),
  colour: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^#[\da-f]{6}$/i, 'it must be like #ff7466'),
      v.description('Its colour in a terminal, as #rrggbb.'),
    ),
  ),
};

export const DEAL_FIELDS = {
  firstDepth: v.optional(
    whole(
      0,
      LAST_DEPTH,
      'The first floor that it is dealt on, or 0 for none. From 2 up, it is sure to be on that floor.',
    ),
    2,
  ),
  lastDepth: v.optional(whole(2, LAST_DEPTH, 'The last floor that it is dealt on.')),
  weight: v.optional(whole(1, 20, 'How many times as often it is dealt as a row of weight 1.'), 1),
};
