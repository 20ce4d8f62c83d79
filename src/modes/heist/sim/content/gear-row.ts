// A row of gear.json: something to wear. Its traits are read through `wornTraits` in player/gear.ts.

import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import { flag, oneOf, sound, whole } from '../../../../engine/content/fields.ts';
import { DEAL_FIELDS, ICON_LOOK, SYMBOL } from './fields.ts';

const change = (least: number, most: number, description: string) =>
  v.optional(whole(least, most, description), 0);

const TRAITS = v.strictObject({
  darkSight: change(-3, 3, 'Added to how far guards spot the player in the dark, which stays 1 at least.'),
  litSight: change(-3, 3, 'Added to how far guards spot the player in the light.'),
  hidesInFoliage: flag('In mushrooms, the player is spotted only from the next cell.'),
  hidesInWater: flag('In water, the player is never spotted.'),
  healsInWater: flag('Once on each floor, entering water heals a heart.'),
  scent: change(-12, 6, 'Added to how far a guard that smells does so, in steps.'),
  isQuiet: flag('Rubble, chests and the cage make no noise.'),
  landingNoise: change(0, 12, 'How far the landing of a leap is heard, in cells.'),
  earshot: change(-9, 9, 'Added to how far the player hears footsteps, in cells.'),
  leapTurns: change(-20, 20, "Added to the leap's cooldown, which stays 1 at least."),
  huntTimePercent: change(
    -30,
    100,
    "Added to what a hunter's step costs it, as a percentage of its stepTime.",
  ),
});

export const GEAR_ROW = v.strictObject({
  ...ROW_FIELDS,
  symbol: SYMBOL,
  look: ICON_LOOK,
  sounds: v.optional(
    v.pipe(v.strictObject({ wear: v.optional(sound('When it is put on.')) }), v.description('Its sounds.')),
    {},
  ),
  style: oneOf(
    ['dark', 'water', 'noise', 'speed'],
    'The way of playing that it favours, which its panel names.',
  ),
  traits: v.optional(v.pipe(TRAITS, v.description('What it gives, and what it costs.')), {}),
  ...DEAL_FIELDS,
});

export type GearRow = v.InferOutput<typeof GEAR_ROW>;
export type GearTraits = GearRow['traits'];

/** Those of a player who wears nothing. */
export const NO_TRAITS: GearTraits = v.parse(TRAITS, {});
