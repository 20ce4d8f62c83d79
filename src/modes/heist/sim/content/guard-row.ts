// A row of guards.json, and the registry of the traits that it may have.

import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import { described, facings, flag, oneOf, sheet, sound, whole } from '../../../../engine/content/fields.ts';
import { TURN_TIME } from '../components.ts';
import { DEAL_FIELDS, SYMBOL, TERMINAL_FIELDS } from './fields.ts';

const trait = <Parameters extends v.ObjectEntries>(description: string, parameters: Parameters) =>
  v.optional(v.pipe(v.strictObject(parameters), v.description(description)));

/** Systems, the generator and the bot know a guard by these, and never by its name. */
const TRAITS = {
  naps: flag('It may start asleep.'),
  seesAllRound: flag('It sees in every direction, and not only a quarter circle ahead.'),
  seesUnderwater: flag('It sees into water as it does on land.'),
  raisesAlarm: flag('It raises the alarm when it spots the player.'),
  smashes: flag('While it searches or hunts, it breaks the barrels and tables beside it.'),
  keepsPrizes: flag(
    'It is posted by the stairs and the chests, and makes up about a third of the other guards.',
  ),
  holdsKey: flag('It carries the key. One such guard stands by the cage, and none is dealt elsewhere.'),
  smells: trait('It comes to search for a player who is near, unless they are in water or smoke.', {
    within: whole(1, 12, 'How far it smells, in steps.'),
  }),
  relights: trait('It goes to light a cold brazier that it sees.', {
    within: whole(1, 12, 'How far off it notices one, in cells.'),
  }),
  lantern: trait('It lights the cells around it.', {
    radius: whole(1, 6, 'How far the light falls, in cells.'),
  }),
};

const lookOf = <const Layout extends string>(layout: Layout, description: string, tags: readonly string[]) =>
  v.strictObject({
    layout: described(v.literal(layout), description),
    sheet: sheet('Its sheet.', tags),
    ...TERMINAL_FIELDS,
  });

const LOOK = v.variant(
  'layout',
  [
    lookOf('guard', "Its sheet is laid out as a guard's.", [...facings('idle', 'walk', 'strike'), 'sleep']),
    lookOf('monster', "Its sheet is laid out as one of Descent's monsters.", [
      ...facings('walk'),
      'warn',
      'sleep',
    ]),
  ],
  'it must be guard or monster',
);

/** Guards differ in senses and side effects. Every blow takes one heart. */
export const GUARD_ROW = v.strictObject({
  ...ROW_FIELDS,
  symbol: SYMBOL,
  look: described(LOOK, 'How it is shown.'),
  sounds: v.optional(
    v.pipe(
      v.strictObject({
        steps: v.optional(sound('When it is heard walking out of sight.')),
        wary: v.optional(sound('When it wakes, or starts to search.')),
        shout: v.optional(sound('When it spots the player.')),
        strike: v.optional(sound('When it hits the player.')),
        fall: v.optional(sound('When it is knocked out.')),
      }),
      v.description('Sounds of its own, in place of those that guards share.'),
    ),
    {},
  ),
  litSight: whole(0, 9, 'How far it spots a player who is lit, in cells.'),
  darkSight: whole(0, 9, 'How far it spots a player in the dark, in cells.'),
  hearing: v.optional(whole(-20, 20, 'How many cells farther than usual it hears a noise.'), 0),
  shout: whole(0, 40, 'How far its shout is heard when it spots the player, in cells.'),
  stepTime: v.optional(
    whole(TURN_TIME / 2, 4 * TURN_TIME, 'How long a step takes it, in twelfths of a turn.'),
    TURN_TIME,
  ),
  locomotion: v.optional(
    oneOf(['walks', 'swims', 'flies'], 'A swimmer also crosses water, and a flier water and tables.'),
    'walks',
  ),
  routines: v.optional(
    v.pipe(
      v.array(v.picklist(['beat', 'post', 'roam'])),
      v.nonEmpty('it needs one at least'),
      v.maxLength(12),
      v.description(
        'It gets one at random: to walk a beat, keep a post or roam a round of three stops. One that is listed twice is twice as likely.',
      ),
    ),
    ['beat'],
  ),
  traits: v.optional(v.pipe(v.strictObject(TRAITS), v.description('What sets it apart.')), {}),
  ...DEAL_FIELDS,
});

export type GuardRow = v.InferOutput<typeof GUARD_ROW>;
