import { type CellCosts, cellCosts } from '../grid/grid.ts';
import type { DijkstraMap } from '../grid/paths/dijkstra-map.ts';
import { mapOf, type TileWorld } from './tiles.ts';

/** Passing through a wall costs a noise as much of its reach as this many cells of open ground. */
const MUFFLE = 3;

/** What each tile takes from a noise's reach. */
export function noiseCosts(stops: ArrayLike<number>, muffles: ArrayLike<number>): CellCosts {
  return cellCosts((tile) => (stops[tile] ? 0 : muffles[tile] ? MUFFLE : 1));
}

/** Fills `distances` with how far a noise travels to each cell within its reach. */
export function carryNoise(
  world: TileWorld,
  costs: CellCosts,
  cell: number,
  reach: number,
  distances: DijkstraMap,
): DijkstraMap {
  return distances.clear().addSource(cell).spread(mapOf(world), costs, reach);
}
