import { defineCache } from '../../../../ecs/world.ts';
import { NO_CELL } from '../../../../grid/grid.ts';
import { CombinedVision } from '../../../../grid/sight/cost-vision.ts';
import type { Vision } from '../../../../grid/sight/vision.ts';
import { sightLimitOf } from '../conditions.ts';
import { mapIndexOf, SIGHT_COSTS } from '../map-index.ts';
import { allGuards, type HeistWorld, playerCellOf } from '../world.ts';

const createVision = (world: HeistWorld): Vision =>
  new CombinedVision(mapIndexOf(world).sightMap, SIGHT_COSTS);
const spareVisionOf = defineCache(createVision);
const playerVisionCacheOf = defineCache((world: HeistWorld) => ({
  vision: createVision(world),
  cell: NO_CELL,
  mapVersion: 0,
}));

/** The lines of sight from any cell. The next call overwrites them. */
export function lookFrom(world: HeistWorld, cell: number, radius: number): Vision {
  // This brings the sight map up to date.
  mapIndexOf(world);
  return spareVisionOf(world).lookFrom(cell, radius);
}

/** The player's lines of sight. They are symmetric, so they also say which guards have one to the player. */
export function playerVision(world: HeistWorld): Vision {
  const cache = playerVisionCacheOf(world);
  const { mapVersion } = world.state;
  const playerCell = playerCellOf(world);
  if (cache.cell === playerCell && cache.mapVersion === mapVersion) return cache.vision;
  cache.cell = playerCell;
  cache.mapVersion = mapVersion;
  mapIndexOf(world);
  return cache.vision.lookFrom(playerCell, sightLimitOf(world));
}

/** Where unseen steps were heard in the last turn. */
export function heardCells(world: HeistWorld): number[] {
  const { LastKnown, GridPosition } = world.components;
  return allGuards(world)
    .filter((guard) => LastKnown.isHeard[guard])
    .map((guard) => GridPosition.cell[guard]);
}
