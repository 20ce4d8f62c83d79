// The fields that the rows of Heist's tables share.

import * as v from 'valibot';
import { colour, described, glyph, sheet, symbol, tag, whole } from '../../../../engine/content/fields.ts';
import { LAST_DEPTH } from '../rules.ts';

export const SYMBOL = symbol([...'@:'], 'Its character in a level file, which nothing else may have.');

export const TERMINAL_FIELDS = {
  glyph: v.optional(glyph('Its character in a terminal. Without it, its symbol.')),
  colour: v.optional(colour('Its colour in a terminal.')),
};

export const ICON_LOOK = described(
  v.strictObject({
    sheet: sheet('Its sheet.'),
    animation: tag('A tag of that sheet.'),
    ...TERMINAL_FIELDS,
  }),
  'How it is shown.',
);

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

/** For a row that is only ever dealt by chance. */
export const RANDOM_DEAL_FIELDS = {
  ...DEAL_FIELDS,
  firstDepth: v.optional(whole(0, LAST_DEPTH, 'The first floor that it may be dealt on, or 0 for none.'), 2),
};

export const effect = <const Kind extends string, Parameters extends v.ObjectEntries>(
  kind: Kind,
  description: string,
  parameters: Parameters,
) => v.strictObject({ name: v.pipe(v.literal(kind), v.description(description)), ...parameters });
