// Which bomb lies on each cell. `cells.hasBomb` says whether one does, and a cache beside it says which.

import { NO_ENTITY } from '../ecs/entities.ts';
import { defineCache } from '../ecs/world.ts';
import { NO_CELL } from '../grid/grid.ts';
import { burningBombs, type FuseWorld } from './burn-fuses.ts';
import { cellOf } from './position.ts';

/** An entry counts only where `hasBomb` is set, so a bomb that leaves a cell need clear only that. */
const bombsByCell = defineCache((world: FuseWorld) => {
  const byCell = new Int32Array(world.width * world.height);
  for (const bomb of burningBombs(world)) byCell[cellOf(world, bomb)] = bomb;
  return byCell;
});

/** Call this whenever a bomb comes to lie on a cell. It then blocks the cell, and `bombAt` finds it. */
export function occupyCell(world: FuseWorld, bomb: number): void {
  const cell = cellOf(world, bomb);
  world.cells.hasBomb[cell] = 1;
  // Until someone asks, there is no cache to keep up.
  const byCell = bombsByCell.ifBuilt(world);
  if (byCell) byCell[cell] = bomb;
}

/** NO_ENTITY if the cell holds none. */
export function bombAt(world: FuseWorld, cell: number): number {
  return cell !== NO_CELL && world.cells.hasBomb[cell] ? bombsByCell(world)[cell] : NO_ENTITY;
}
