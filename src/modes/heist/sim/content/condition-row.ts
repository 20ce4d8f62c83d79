// A row of conditions.json, and the registry of its traits. A condition, such as mist, gives a whole floor its character.

import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import { colour, described, sheet, sound, tag, whole } from '../../../../engine/content/fields.ts';
import { RANDOM_DEAL_FIELDS, SYMBOL, TERMINAL_FIELDS } from './fields.ts';

const TRAITS = {
  haze: v.optional(
    described(
      v.strictObject({
        sight: whole(3, 9, 'How far anyone sees, in cells.'),
      }),
      'Neither the player nor any guard sees far.',
    ),
  ),
  din: v.optional(
    described(
      v.strictObject({
        cells: whole(1, 20, 'How much less far they hear, in cells.'),
      }),
      'Guards hear less of every noise.',
    ),
  ),
  banquet: v.optional(
    described(
      v.strictObject({
        tables: whole(1, 6, 'How many tables are laid, if there is room.'),
      }),
      'Pairs of guards leave their beats to watch a table, by which lies a pie.',
    ),
  ),
  flood: v.optional(
    described(
      v.strictObject({
        percent: whole(1, 60, 'How much of the bare ground it covers.'),
        swimmers: whole(0, 9, 'How many guards give their places to a kind that swims.'),
      }),
      'Water covers much of the floor.',
    ),
  ),
  relief: v.optional(
    described(
      v.strictObject({
        turns: whole(10, 99, 'The turns from one change to the next.'),
      }),
      'Guards trade posts and beats in pairs, at times that the player is told.',
    ),
  ),
};

export const CONDITION_ROW = v.strictObject({
  ...ROW_FIELDS,
  symbol: SYMBOL,
  look: described(
    v.strictObject({
      sheet: sheet('Its sheet.'),
      animation: tag('Its emblem: a tag of that sheet.'),
      scatter: tag('What is scattered over the floor: a tag of that sheet.'),
      scatterPercent: whole(0, 100, 'On how many of the open cells.'),
      wash: colour('The colour that is laid thinly over the floor.'),
      ...TERMINAL_FIELDS,
    }),
    'How it is shown.',
  ),
  sound: v.optional(sound('On arrival, and at each change of the watch.')),
  traits: v.optional(v.pipe(v.strictObject(TRAITS), v.description('What it changes.')), {}),
  ...RANDOM_DEAL_FIELDS,
});

export type ConditionRow = v.InferOutput<typeof CONDITION_ROW>;
