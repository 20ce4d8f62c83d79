// A lair's mounds: the dirt that is heaped up again, and mined afresh, for each round of a fight. Only dirt that single
// numbers decide, however it is mined, counts as a mound. So no deal needs a proof, and no round needs a guess.

import {
  cellsWhere,
  DIRECTIONS,
  type Grid,
  kingDistance,
  NORTH,
  neighbour,
  opposite,
  ringOffsets,
  type Size,
} from '../../../../grid/grid.ts';
import type { Fight } from '../tables/fights.ts';
import { type DescentTiles, MAY_HIDE_MINE } from '../tables/tiles.ts';

/** A guardian wakes for a miner this near, and uses the dirt this near. */
export const LAIR_RADIUS = 12;
/** A flame this near its middle touches it. */
export const BODY_RADIUS = 1;
const SHORTEST_VEIN = 3;

/**
 * A number decides a cell of dirt once that is the only undecided one that it touches. This peels the dirt away by
 * that rule, and returns the cells that go. The map must have an edge of bedrock.
 */
export function findMounds(tiles: DescentTiles, map: Grid, home: number): number[] {
  const ring = ringOffsets(map);
  const isUndecided = map.cells.map((tile) => MAY_HIDE_MINE[tile]);
  const near = cellsWhere(map, (cell) => kingDistance(map, cell, home) <= LAIR_RADIUS);
  const numbers = near.filter((cell) => tiles.safe[map.cells[cell]]);
  const mounds: number[] = [];
  for (let before = -1; before < mounds.length; ) {
    before = mounds.length;
    for (const number of numbers) {
      const undecided = ring.filter((step) => isUndecided[number + step]);
      if (undecided.length !== 1) continue;
      isUndecided[number + undecided[0]] = 0;
      mounds.push(number + undecided[0]);
    }
  }
  return mounds.sort((a, b) => a - b);
}

/** Whether a miner can stand beside a cell, to face it. */
export function isExposed(tiles: DescentTiles, map: Grid, cell: number): boolean {
  return DIRECTIONS.some((direction) => tiles.safe[map.cells[neighbour(map, cell, direction)]]);
}

/** The first solid cell from `cell` on, in a direction. */
export function wallBeyond(tiles: DescentTiles, map: Grid, cell: number, direction: number): number {
  let wall = neighbour(map, cell, direction);
  while (tiles.open[map.cells[wall]]) wall = neighbour(map, wall, direction);
  return wall;
}

/** A charge drives a miner at the wall that is nearest to him. Of two as near, it prefers dirt. */
export function chargeDirection(tiles: DescentTiles, map: Grid, cell: number): number {
  let best = NORTH;
  let least = Infinity;
  for (let direction = 0; direction < 4; direction++) {
    const wall = wallBeyond(tiles, map, cell, direction);
    const cost = 2 * kingDistance(map, cell, wall) - MAY_HIDE_MINE[map.cells[wall]];
    if (cost >= least) continue;
    best = direction;
    least = cost;
  }
  return best;
}

/** Whether a miner who stands beside a cell of dirt can draw a charge into it. */
export function canBeRammed(tiles: DescentTiles, map: Grid, cell: number): boolean {
  return DIRECTIONS.some((direction) => {
    const stand = neighbour(map, cell, opposite(direction));
    return tiles.safe[map.cells[stand]] === 1 && chargeDirection(tiles, map, stand) === direction;
  });
}

/** The mounds along which a chain could run to a guardian. The cells of each are in order, from the guardian out. */
export function findVeins(size: Size, mounds: readonly number[], home: number): number[][] {
  const left = new Set(mounds);
  const ring = ringOffsets(size);
  const veins: number[][] = [];
  for (const first of mounds) {
    if (kingDistance(size, first, home) > BODY_RADIUS + 1 || !left.delete(first)) continue;
    const vein = [first];
    for (const cell of vein) for (const step of ring) if (left.delete(cell + step)) vein.push(cell + step);
    if (vein.length >= SHORTEST_VEIN) veins.push(vein);
  }
  return veins;
}

/** Whether a room has the mounds that a weakness needs. A broken vein is where a miner with no bomb gets one. */
export function suitsWeakness(
  weakness: Fight['weakness'],
  tiles: DescentTiles,
  map: Grid,
  home: number,
  isReached: (cell: number) => boolean,
): boolean {
  const mounds = findMounds(tiles, map, home);
  if (!mounds.every(isReached)) return false;
  if (weakness === 'chain') return findVeins(map, mounds, home).length > 1;
  return mounds.some((cell) => (weakness === 'ramming' ? canBeRammed : isExposed)(tiles, map, cell));
}
