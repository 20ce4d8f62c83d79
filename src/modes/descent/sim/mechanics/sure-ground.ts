import { defineCache } from '../../../../ecs/world.ts';
import { DistanceMap } from '../../../../grid/distance-map.ts';
import { cellTest } from '../../../../grid/grid.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { MAY_HIDE_MINE } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';

/** More than the way across any generated floor. It bounds the search on a large level. */
const LONGEST_WAY = 96;

const searchOf = defineCache((world: DescentWorld) => ({
  distances: new DistanceMap(world),
  isSure: cellTest(
    (tile) => world.tiles.workable[tile] === 1 && !world.tiles.ring[tile] && !MAY_HIDE_MINE[tile],
  ),
}));

/** The cells that a miner could get to from this one with no bomb, no ring and no number to read. */
export function sureGroundFrom(world: DescentWorld, cell: number): DistanceMap {
  const { distances, isSure } = searchOf(world);
  return distances.clear().addSource(cell).spread(mapOf(world), isSure, LONGEST_WAY);
}
