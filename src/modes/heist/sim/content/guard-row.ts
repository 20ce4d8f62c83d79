// A row of guards.json, and the registry of the traits that it may have.

import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import { described, facings, flag, oneOf, sheet, sound, whole } from '../../../../engine/content/fields.ts';
import { TURN_TIME } from '../components.ts';
import { DEAL_FIELDS, SYMBOL, TERMINAL_FIELDS } from './fields.ts';

const trait = <Parameters extends v.ObjectEntries>(description: string, parameters: Parameters) =>
  v.optional(v.pipe(v.strictObject(parameters), v.description(description)));

const turns = (description: string) => whole(1, 99, description);

/** A trick is played from afar, one action after it is announced, and only if the guard still sees the player. */
const TRICK = {
  within: whole(2, 9, 'How far the trick reaches, in cells.'),
  recharge: whole(
    10,
    99,
    'How long it waits before another trick, in turns, counted from the fall of any barricade.',
  ),
};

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
  shoves: trait('Its blow throws the player back, with a crash that guards hear.', {
    cells: whole(1, 6, 'How far, in cells.'),
  }),
  steals: flag(
    'It takes a gadget in place of a heart, and carries it home. Walking into it takes that back.',
  ),
  tags: trait("Its blow ties on a bell, so that the player's moves on dry land are heard.", {
    turns: turns('How long the bell stays on, in turns.'),
  }),
  barsStairs: trait('When it spots the player, the stairs cannot be taken for a time.', {
    turns: turns('For how long, in turns.'),
  }),
  sharesSight: flag(
    'While it sees the player, all of its kind hunt there. As a specialist it is dealt in twos.',
  ),
  swaps: trait('A trick: it trades places with the player.', TRICK),
  hooks: trait('A trick: it pulls the player to its side.', TRICK),
  walls: trait('A trick: it raises a barricade behind the player.', {
    ...TRICK,
    turns: whole(1, 30, 'How long the barricade stands, in turns.'),
  }),
  daubs: trait('A trick: it makes the player glow, and so count as lit, until they swim.', {
    ...TRICK,
    turns: turns('How long the glow lasts, in turns.'),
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
        trick: v.optional(sound('When its trick or its side effect works.')),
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
  isSpecialist: flag(
    'Each floor draws a few kinds of specialist, and has one of each. So it is never sure to be on a floor.',
  ),
  ...DEAL_FIELDS,
});

export type GuardRow = v.InferOutput<typeof GUARD_ROW>;
