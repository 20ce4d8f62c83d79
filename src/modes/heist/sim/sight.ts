import { defineCache } from '../../../ecs/world.ts';
import { isWithin, NO_CELL } from '../../../grid/grid.ts';
import { CombinedVision } from '../../../grid/sight/cost-vision.ts';
import type { Vision } from '../../../grid/sight/vision.ts';
import { fadeAllSight, isVisible, markVisible } from '../../../systems/fog-of-war.ts';
import { SIGHT_COSTS, surveyOf } from './survey.ts';
import { guardsOf, type HeistWorld } from './world.ts';

const createVision = (world: HeistWorld): Vision => new CombinedVision(surveyOf(world).air, SIGHT_COSTS);
const spareVisionOf = defineCache(createVision);
const eyesOf = defineCache((world: HeistWorld) => ({
  vision: createVision(world),
  cell: NO_CELL,
  mapVersion: 0,
}));

/** The lines of sight from any cell. The next call overwrites them. */
export function lookFrom(world: HeistWorld, cell: number, radius: number): Vision {
  surveyOf(world);
  return spareVisionOf(world).lookFrom(cell, radius);
}

/** The player's lines of sight. They are symmetric, so they also say which guards have one to the player. */
export function playerVision(world: HeistWorld): Vision {
  const eyes = eyesOf(world);
  const { playerCell, mapVersion } = world.state;
  if (eyes.cell === playerCell && eyes.mapVersion === mapVersion) return eyes.vision;
  eyes.cell = playerCell;
  eyes.mapVersion = mapVersion;
  surveyOf(world);
  return eyes.vision.lookFrom(playerCell, world.rules.sight);
}

/** Brings what the player knows up to date. */
export function look(world: HeistWorld): void {
  const { knownTile, tile } = world.cells;
  const { Guard } = world.components;
  const { playerCell } = world.state;
  fadeAllSight(world);
  const { cells, count } = playerVision(world);
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    if (!isWithin(world, playerCell, cell, world.rules.sight)) continue;
    markVisible(world, cell);
    knownTile[cell] = tile[cell];
  }
  for (const guard of guardsOf(world)) {
    if (isVisible(world, Guard.cell[guard])) Guard.seenAt[guard] = Guard.cell[guard];
    else if (Guard.seenAt[guard] !== NO_CELL && isVisible(world, Guard.seenAt[guard]))
      Guard.seenAt[guard] = NO_CELL;
  }
}

/** Where unseen steps were heard in the last turn. */
export function heardCells(world: HeistWorld): number[] {
  const { isHeard, cell } = world.components.Guard;
  return guardsOf(world)
    .filter((guard) => isHeard[guard])
    .map((guard) => cell[guard]);
}
