// A mine is a secret mark on a cell of dirt. Each open cell shows how many lie round it.

import { cellAt, NO_CELL, type Size, xOf, yOf } from '../../../../grid/grid.ts';
import { spawnBomb } from '../../../../systems/prefabs.ts';
import { setTile } from '../../../../systems/tiles.ts';
import type { DescentEvents } from '../events.ts';
import { Tile } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';
import { Source } from './causes.ts';

/** As a cross this reaches one cell each way. `burnCorners` makes a square of it. */
export const MINE_RANGE = 2;

function minesAround(size: Size, mines: Uint8Array, column: number, row: number): number {
  const right = Math.min(column + 1, size.width - 1);
  const bottom = Math.min(row + 1, size.height - 1);
  let count = 0;
  for (let y = Math.max(row - 1, 0); y <= bottom; y++)
    for (let x = Math.max(column - 1, 0); x <= right; x++) count += mines[y * size.width + x];
  return count;
}

export function renumberAround(world: DescentWorld, centre: number): void {
  const { tile, number } = world.cells;
  const column = xOf(world, centre);
  const row = yOf(world, centre);
  for (let y = row - 1; y <= row + 1; y++) {
    for (let x = column - 1; x <= column + 1; x++) {
      const cell = cellAt(world, x, y);
      if (cell !== NO_CELL)
        number[cell] = world.tiles.open[tile[cell]] ? minesAround(world, world.secretCells.mine, x, y) : 0;
    }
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
