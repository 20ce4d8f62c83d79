// The inside of a sealed vault is known by its walls alone, so a level file can draw one, and a bot can tell one.

import { cellTest, createGrid, type Grid } from '../../../../grid/grid.ts';
import { findRegions } from '../../../../grid/regions.ts';
import type { DescentTiles } from './tiles.ts';

/** Walls that are further apart than this enclose nothing. */
const WIDEST_SPAN = 13;
const IS_INSIDE = cellTest((mark) => mark === 1);

/** 1 for each cell that lies between two vault walls, in its row or in its column. */
export function markBetweenWalls(tiles: DescentTiles, { width, height, cells }: Grid): Grid {
  const inside = createGrid(width, height);
  const markSpan = (wall: number, stride: number, room: number): void => {
    const reach = Math.min(room, WIDEST_SPAN);
    let steps = 1;
    while (steps <= reach && !tiles.vaultWall[cells[wall + steps * stride]]) steps++;
    if (steps <= reach) while (--steps > 0) inside.cells[wall + steps * stride] = 1;
  };
  for (let cell = 0; cell < cells.length; cell++) {
    if (!tiles.vaultWall[cells[cell]]) continue;
    markSpan(cell, 1, width - 1 - (cell % width));
    markSpan(cell, width, height - 1 - Math.floor(cell / width));
  }
  return inside;
}

/** The cells inside each sealed vault of a map. */
export function findSealedVaults(tiles: DescentTiles, map: Grid): number[][] {
  return findRegions(markBetweenWalls(tiles, map), IS_INSIDE);
}
