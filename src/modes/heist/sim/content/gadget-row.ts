// A row of gadgets.json, and the registry of the effects that it may have. What each does is in
// player/gadget-effects.ts, and where it may be aimed in player/targeting.ts.

import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import { flag, sound, whole } from '../../../../engine/content/fields.ts';
import { DEAL_FIELDS, effect, ICON_LOOK, SYMBOL } from './fields.ts';

export const MOST_CHARGES = 5;

const turns = (description: string) => whole(1, 99, description);

const EFFECTS = [
  effect('smoke', 'A cloud hides the player, and guards in it lose the trail.', {
    radius: whole(0, 9, 'How far it spreads, in steps.'),
    turns: turns('How long it lasts, in turns.'),
  }),
  effect('douse', 'It puts out braziers and fires.', {
    radius: whole(0, 9, 'How far round its target it reaches, in cells.'),
  }),
  effect('drug', 'It knocks a guard out, who drops any key.', {
    turns: turns('How long the guard is out, in turns.'),
  }),
  effect('lure', 'It makes a noise in each turn, which draws guards.', {
    radius: whole(1, 40, 'How far it is heard, in cells.'),
    turns: turns('How long it sounds, in turns.'),
  }),
  effect('swap', 'The player trades places with a guard.', {
    turns: turns('How long the guard is dazed, in turns.'),
  }),
  effect('dig', 'It digs a hole through the wall beside the player.', {
    radius: whole(1, 12, 'How far it digs, in cells.'),
  }),
  effect('bomb', 'A bomb breaks walls, knocks guards out and hurts the player.', {
    radius: whole(1, 12, 'How long each arm of the blast is, in cells.'),
    turns: whole(1, 20, 'How long its fuse burns, in turns.'),
  }),
  effect('ignite', 'It sets alight something that burns.', {}),
  effect('cloak', 'No guard sees the player.', { turns: turns('How long it lasts, in turns.') }),
  effect('leap', 'The player jumps to a cell in view.', {}),
  effect('reveal', 'It shows the whole floor, and where each guard is.', {}),
  effect('snare', 'It lies on the ground, and knocks out the first guard to tread on it.', {
    turns: turns('How long the guard is out, in turns.'),
  }),
  effect('grow', 'Mushrooms spring up on bare ground.', {
    radius: whole(0, 4, 'How far they spread, in steps.'),
  }),
  effect('hush', 'No noise is made near the player, not even a shout.', {
    radius: whole(1, 12, 'How far it reaches, in cells.'),
    turns: turns('How long it lasts, in turns.'),
  }),
  effect('feint', 'A guard that is awake and not hunting turns its back on the player, and stands still.', {
    turns: whole(1, 7, 'How long it stands, in turns.'),
  }),
  effect('listen', 'The player hears where every guard near is, even through rock.', {
    radius: whole(1, 30, 'How far it reaches, in cells.'),
    turns: turns('How long it lasts, in turns.'),
  }),
  effect('barrel', 'It sets down a barrel, which hides the player and which guards cannot pass.', {}),
] as const;

export const GADGET_ROW = v.strictObject({
  ...ROW_FIELDS,
  symbol: SYMBOL,
  look: ICON_LOOK,
  sounds: v.optional(
    v.pipe(
      v.strictObject({
        use: v.optional(sound('When it is used.')),
        ring: v.optional(sound('In each turn that a lure sounds.')),
      }),
      v.description('Its sounds.'),
    ),
    {},
  ),
  charges: whole(1, MOST_CHARGES, 'How many uses it has when it is found.'),
  range: v.optional(
    whole(
      0,
      9,
      'How far off it can be aimed, in cells. At 0, smoke, a lure, a bomb or mushrooms are used where the player stands.',
    ),
    0,
  ),
  effect: v.pipe(v.variant('name', EFFECTS), v.description('What it does.')),
  isInKit: flag(
    'A run that skips the teaching floor starts with it. That floor holds the first two of these.',
  ),
  ...DEAL_FIELDS,
});

export type GadgetRow = v.InferOutput<typeof GADGET_ROW>;
export type EffectKind = GadgetRow['effect']['name'];
