// A mine is a secret mark on a cell of dirt. Each open cell shows how many lie round it.

import { NO_CELL, type Size, shifted } from '../../../../grid/grid.ts';
import { spawnBomb } from '../../../../systems/prefabs.ts';
import { setTile } from '../../../../systems/tiles.ts';
import type { DescentEvents } from '../events.ts';
import { IS_OPEN, Tile } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';
import { Source } from './causes.ts';

/** As a cross this reaches one cell each way. `burnCorners` makes a square of it. */
const MINE_RANGE = 2;

function minesAround(size: Size, mines: Uint8Array, cell: number): number {
  let count = 0;
  for (let part = 0; part < 9; part++) {
    const near = shifted(size, cell, (part % 3) - 1, ((part / 3) | 0) - 1);
    if (near !== NO_CELL) count += mines[near];
  }
  return count;
}

export function renumberAround(world: DescentWorld, centre: number): void {
  const { tile, number } = world.cells;
  for (let part = 0; part < 9; part++) {
    const cell = shifted(world, centre, (part % 3) - 1, ((part / 3) | 0) - 1);
    if (cell !== NO_CELL)
      number[cell] = IS_OPEN[tile[cell]] ? minesAround(world, world.secretCells.mine, cell) : 0;
  }
}

/** Turns the mine in a cell into a Fuse. The caller changes the tile. */
export function primeMine(world: DescentWorld, cell: number, cause: number, ticks: number): number {
  world.secretCells.mine[cell] = 0;
  return spawnBomb(world, cell, { fuseTicks: ticks, range: MINE_RANGE, cause });
}

/** A monster has disturbed a cell. A mine there is uncovered, and blows after a warning. Returns whether there was one. */
export function tripMine(world: DescentWorld, cell: number, events: DescentEvents): boolean {
  if (cell === NO_CELL || !world.secretCells.mine[cell]) return false;
  setTile(world, cell, Tile.floor);
  events.emit('minePrimed', primeMine(world, cell, Source.mine, world.rules.trippedMineTicks), cell);
  return true;
}
