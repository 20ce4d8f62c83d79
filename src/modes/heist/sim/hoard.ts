// The optional floors below the cage. Gilded stairs lead down through them to the imps' hoard, and each has stairs up
// to the escape. Their depths come after the escape's, so that a depth names one floor whichever way a run goes.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { markExplored } from '../../../systems/fog-of-war.ts';
import { setTile } from '../../../systems/tiles.ts';
import type { HeistEvents } from './events.ts';
import { makeNoise } from './noise.ts';
import { Tile } from './tiles.ts';
import { type HeistWorld, hoardFloorOf } from './world.ts';

const HOARD_NOISE = 6;

/** The depth that an exit of this floor leads to, or undefined if it wins the run. */
export function depthBeyond(world: HeistWorld, exit: number): number | undefined {
  const { depth, lastDepth } = world.state;
  const { floors, hoardFloors } = world.rules;
  const hoardFloor = hoardFloorOf(world);
  if (depth === lastDepth) return undefined;
  if (world.campaign) return depth + 1;
  const goesDeeper = exit === Tile.gildedStairs && depth >= floors && hoardFloor < hoardFloors;
  if (goesDeeper) return floors + 2 + hoardFloor;
  if (hoardFloor > 0) return lastDepth;
  return depth < lastDepth ? depth + 1 : undefined;
}

/** The gilded stairs or the hoard, or NO_CELL on a floor that has neither. */
export function greedCellOf({ cells: { tile } }: HeistWorld): number {
  return Math.max(tile.indexOf(Tile.gildedStairs), tile.indexOf(Tile.hoard));
}

/** The miner points out the stairs up. Where there is a choice he points out both ways, so that it is made knowingly. */
export function pointOutWays(world: HeistWorld): void {
  const { tile, knownTile } = world.cells;
  const greed = greedCellOf(world);
  if (greed === NO_CELL && !world.rules.knowsWayOut) return;
  for (const cell of [greed, tile.indexOf(Tile.stairsUp)]) {
    if (cell === NO_CELL) continue;
    knownTile[cell] = tile[cell];
    markExplored(world, cell);
  }
}

/** It scores only if the player gets out with it. */
export function takeHoard(world: HeistWorld, cell: number, events: HeistEvents): void {
  setTile(world, cell, Tile.openChest);
  world.state.hasHoard = 1;
  events.emit('hoardTaken', NO_ENTITY, cell);
  makeNoise(world, cell, HOARD_NOISE, events);
}
