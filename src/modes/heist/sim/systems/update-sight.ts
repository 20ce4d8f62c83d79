import { isWithin, NO_CELL } from '../../../../grid/grid.ts';
import { fadeAllSight, isVisible, markVisible } from '../../../../systems/fog-of-war.ts';
import { sightLimitOf } from '../conditions.ts';
import { playerVision } from '../sight/vision.ts';
import { allGuards, type HeistWorld, playerCellOf } from '../world.ts';

/** Updates the fog of war, the remembered tiles, and where each guard was last seen. */
export function updateSight(world: HeistWorld): void {
  const { knownTile, tile } = world.cells;
  const { GridPosition, LastKnown } = world.components;
  const playerCell = playerCellOf(world);
  const sight = sightLimitOf(world);
  fadeAllSight(world);
  const { cells, count } = playerVision(world);
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    if (!isWithin(world, playerCell, cell, sight)) continue;
    markVisible(world, cell);
    knownTile[cell] = tile[cell];
  }
  for (const guard of allGuards(world)) {
    if (isVisible(world, GridPosition.cell[guard])) LastKnown.cell[guard] = GridPosition.cell[guard];
    else if (LastKnown.cell[guard] !== NO_CELL && isVisible(world, LastKnown.cell[guard]))
      LastKnown.cell[guard] = NO_CELL;
  }
}
