import { isWithin } from '../../../../grid/grid.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { Mood } from '../components.ts';
import { sightLimitOf } from '../conditions.ts';
import { isInCone } from '../geometry.ts';
import { kindOfGuard } from '../guards/kinds.ts';
import { hasLoot } from '../guards/theft.ts';
import { wornTraits } from '../player/gear.ts';
import { statusTurns } from '../player/statuses.ts';
import { Tile } from '../tiles.ts';
import { allGuards, cloakTurnsOf, type HeistWorld, isAlarmOn, playerCellOf } from '../world.ts';
import { isLit } from './light.ts';
import { playerVision } from './vision.ts';

/** How much farther a hunter sees into the dark, and any guard in an alarm. */
const ALERT_BONUS = 1;

export interface SightRanges {
  readonly lit: number;
  readonly dark: number;
}

/** How far a guard spots the player now. It is never farther than the player sees. */
export function rangeOf(world: HeistWorld, guard: number, isInLight: boolean): number {
  const mood = world.components.Guard.mood[guard];
  if (mood === Mood.asleep || hasLoot(world, guard)) return 0;
  const { litSight, darkSight } = kindOfGuard(world, guard);
  const bonus = mood === Mood.hunting || isAlarmOn(world) ? ALERT_BONUS : 0;
  const worn = wornTraits(world);
  const dark = withGear(darkSight + bonus, worn.darkSight);
  return Math.min(sightLimitOf(world), Math.max(dark, isInLight ? withGear(litSight, worn.litSight) : 0));
}

/** Gear neither blinds a guard nor gives sight to one that has none. */
function withGear(range: number, change: number): number {
  return range > 0 ? Math.max(1, range + change) : 0;
}

/** The same, for a player on `cell`, whose cover may shorten it. */
export function rangeAt(world: HeistWorld, guard: number, cell: number, isInLight: boolean): number {
  if (cloakTurnsOf(world) > 0 || world.cells.smokeTurns[cell] > 0) return 0;
  const { seenWithin = Infinity, barrier, shady } = kindAt(world, cell);
  const { hidesInWater, hidesInFoliage } = wornTraits(world);
  const isWater = barrier === 'water';
  if (isWater && hidesInWater) return 0;
  // A player who swam here would have lost the glow.
  const glows = !isWater && statusTurns(world, 'Glowing') > 0;
  const range = rangeOf(world, guard, glows || (isInLight && !shady));
  if (hidesInFoliage && world.cells.tile[cell] === Tile.foliage) return Math.min(range, 1);
  return isWater && kindOfGuard(world, guard).seesUnderwater ? range : Math.min(range, seenWithin);
}

export function isFacing(world: HeistWorld, guard: number, cell: number): boolean {
  const { GridPosition, Guard } = world.components;
  if (kindOfGuard(world, guard).seesAllRound) return true;
  return isInCone(
    world,
    GridPosition.cell[guard],
    Guard.facing[guard],
    Guard.mood[guard] === Mood.hunting,
    cell,
  );
}

/** `distance` is that of the line of sight, which haze lengthens. A range of 1 is the four cells alongside. */
export function isInRange(
  world: HeistWorld,
  from: number,
  to: number,
  distance: number,
  range: number,
): boolean {
  if (range === 1) return Math.abs(from - to) === 1 || Math.abs(from - to) === world.width;
  return distance <= range && isWithin(world, from, to, range);
}

/** It looks the guard up in the player's own field of view, so no guard sees a player who cannot see it. */
export function seesPlayer(world: HeistWorld, guard: number): boolean {
  const playerCell = playerCellOf(world);
  const cell = world.components.GridPosition.cell[guard];
  if (!isWithin(world, cell, playerCell, world.rules.sight) || !isFacing(world, guard, playerCell))
    return false;
  const distance = playerVision(world).distanceTo(cell);
  if (!isInRange(world, cell, playerCell, distance, rangeAt(world, guard, playerCell, true))) return false;
  return (
    isInRange(world, cell, playerCell, distance, rangeAt(world, guard, playerCell, false)) ||
    isLit(world, playerCell)
  );
}

export function isSpotted(world: HeistWorld): boolean {
  return allGuards(world).some((guard) => seesPlayer(world, guard));
}
