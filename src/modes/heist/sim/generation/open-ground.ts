// Where the generator may put things.

import { cellTest, type Grid } from '../../../../grid/grid.ts';
import { FACING_X, FACING_Y } from '../geometry.ts';
import { IS_GROUND, Item, TILES, Tile } from '../tiles.ts';
import type { Level } from './level.ts';

export const IS_BARE = cellTest((tile) => tile === Tile.floor || tile === Tile.flagstones);
export const IS_CLEARING = cellTest(
  (tile) => IS_GROUND[tile] === 1 && tile !== Tile.door && !TILES.kinds[tile].isExit,
);

export function isFree({ map, items, start }: Level, cell: number): boolean {
  return IS_BARE[map.cells[cell]] === 1 && items[cell] === Item.none && cell !== start;
}

/** Whether all eight neighbours are open, so that something put here blocks no path. */
export function isInTheOpen(map: Grid, cell: number): boolean {
  return FACING_X.every((dx, facing) => IS_CLEARING[map.cells[cell + dx + FACING_Y[facing] * map.width]]);
}
