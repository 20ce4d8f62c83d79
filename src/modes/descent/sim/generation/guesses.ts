import { cellsWhere, ringOffsets } from '../../../../grid/grid.ts';
import { type DescentTiles, Tile, twinOf } from '../tables/tiles.ts';
import type { Level } from './level.ts';
import { FloorSolver } from './proof.ts';

/** The gems and hatches of a playable level that the generator's proof cannot reach, so that they may need a guess. */
export function prizesNeedingGuess(tiles: DescentTiles, { map, mines, start }: Level): number[] {
  const { cells } = map;
  const sides = ringOffsets(map).slice(0, 4);
  const rings = cellsWhere(map, (cell) => tiles.ring[cells[cell]] === 1);
  const reached = new Uint8Array(cells.length);
  // The proof takes no ring, so it is run again from the far end of each that it comes to.
  const starts = new Set([start]);
  for (const from of starts) {
    for (const [cell, isReached] of new FloorSolver(tiles, map, mines, from).solve().reached.entries())
      reached[cell] |= isReached;
    for (const ring of rings) if (sides.some((step) => reached[ring + step])) starts.add(twinOf(cells, ring));
  }
  const isPrize = (tile: number): boolean =>
    tiles.hasGem[tile] === 1 || tile === Tile.hatch || tile === Tile.openHatch;
  return cellsWhere(map, (cell) => isPrize(cells[cell]) && !reached[cell]);
}
