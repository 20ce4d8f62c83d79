import type { GearTraits } from '../../sim/content/gear-row.ts';
import { gearOn, wornTraits } from '../../sim/player/gear.ts';
import type { HeistWorld } from '../../sim/world.ts';

/** What one unit of each trait is worth to a bot that keeps to the dark and seldom leaps. */
const WORTH: Readonly<Record<keyof GearTraits, number>> = {
  darkSight: -12,
  litSight: -3,
  hidesInFoliage: 8,
  hidesInWater: 4,
  healsInWater: 5,
  scent: -1,
  isQuiet: 3,
  landingNoise: -0.4,
  earshot: 0.8,
  leapTurns: -0.6,
  huntTimePercent: 0.25,
};

function worthOf(traits: GearTraits): number {
  return (Object.keys(WORTH) as (keyof GearTraits)[]).reduce(
    (sum, trait) => sum + WORTH[trait] * Number(traits[trait]),
    0,
  );
}

/** Whether there is gear on the cell that is better than what is worn. */
export function isBetterGear(world: HeistWorld, cell: number): boolean {
  const found = gearOn(world, cell);
  return found !== undefined && worthOf(found.traits) > worthOf(wornTraits(world));
}
