// A row of fixtures.json, and the registry of the effects that it may have. What each does is in player/fixtures.ts.

import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import { described, sheet, sound, tag, whole } from '../../../../engine/content/fields.ts';
import { effect, RANDOM_DEAL_FIELDS, SYMBOL, TERMINAL_FIELDS } from './fields.ts';

const EFFECTS = [
  effect('summon', 'The guards that hear it come to look, and stay a while.', {
    radius: whole(1, 40, 'How far it is heard, in steps.'),
    turns: whole(1, 99, 'How long they look around there, in turns.'),
  }),
  effect('drop', 'The player falls to the next floor, and scores nothing for this one.', {
    hearts: whole(0, 9, 'The hearts that the fall takes. It never takes the last.'),
  }),
  effect('scry', 'It shows the whole floor, and for a while where each guard is.', {
    turns: whole(1, 99, 'How long the guards are shown, in turns.'),
  }),
  effect('darken', 'It puts out braziers and fires, even behind walls.', {
    radius: whole(1, 40, 'How far it reaches, in cells.'),
  }),
  effect('lull', 'It knocks out the guards near it, who drop any key.', {
    radius: whole(1, 20, 'How far it reaches, in steps.'),
    turns: whole(1, 99, 'How long they are out, in turns.'),
  }),
] as const;

export const FIXTURE_ROW = v.strictObject({
  ...ROW_FIELDS,
  symbol: SYMBOL,
  look: described(
    v.strictObject({
      sheet: sheet('Its sheet.'),
      animation: tag('A tag of that sheet.'),
      spent: tag('Its tag once it has been used.'),
      ...TERMINAL_FIELDS,
    }),
    'How it is shown.',
  ),
  sound: v.optional(sound('When it is used.')),
  effect: v.pipe(v.variant('name', EFFECTS), v.description('What it does, once.')),
  ...RANDOM_DEAL_FIELDS,
});

export type FixtureRow = v.InferOutput<typeof FIXTURE_ROW>;
export type FixtureEffect = FixtureRow['effect']['name'];
