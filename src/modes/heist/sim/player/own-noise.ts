// How loud the player is, given the ground, the gear and the statuses.

import { kindAt } from '../../../../systems/tiles.ts';
import type { HeistEvents } from '../events.ts';
import { makeNoise } from '../noise.ts';
import type { HeistWorld } from '../world.ts';
import { wornTraits } from './gear.ts';
import { statusTurns } from './statuses.ts';

const JINGLE_NOISE = 5;

/** How far the player's arrival on a cell is heard, or 0. */
export function arrivalNoiseAt(world: HeistWorld, cell: number, isLeap = false): number {
  const { stepNoise = 0, barrier } = kindAt(world, cell);
  const { isQuiet, landingNoise } = wornTraits(world);
  const jingles = barrier !== 'water' && statusTurns(world, 'Jingling') > 0;
  return Math.max(isQuiet ? 0 : stepNoise, jingles ? JINGLE_NOISE : 0, isLeap ? landingNoise : 0);
}

/** The creak of a chest or of the cage. */
export function creak(world: HeistWorld, cell: number, reach: number, events: HeistEvents): void {
  if (!wornTraits(world).isQuiet) makeNoise(world, cell, reach, events);
}
