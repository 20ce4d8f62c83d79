import { NO_ENTITY } from '../../../ecs/entities.ts';
import { defineCache } from '../../../ecs/world.ts';
import { rookDistance } from '../../../grid/grid.ts';
import { DijkstraMap } from '../../../grid/paths/dijkstra-map.ts';
import { carryNoise, noiseCosts } from '../../../systems/noise.ts';
import { cellOf } from '../../../systems/position.ts';
import type { DescentEvents } from './events.ts';
import { rouse } from './senses.ts';
import { IS_BEDROCK, TILES } from './tiles.ts';
import type { DescentWorld } from './world.ts';

const NOISE_COSTS = noiseCosts(IS_BEDROCK, TILES.opaque);

const earsOf = defineCache((world: DescentWorld) => new DijkstraMap(world));

/** Fills `distances` with how far a noise travels to each cell within its reach. A view passes a map of its own. */
export function spreadNoise(
  world: DescentWorld,
  cell: number,
  reach: number,
  distances: DijkstraMap,
): DijkstraMap {
  return carryNoise(world, NOISE_COSTS, cell, reach, distances);
}

/** Those that hear it come to look. For `luredTicks` they will not even notice the miner. */
export function makeNoise(
  world: DescentWorld,
  cell: number,
  reach: number,
  events: DescentEvents,
  luredTicks = 0,
): void {
  const { Monster } = world.components;
  if (world.rules.monstersAlwaysHunt) return;
  events.emit('noise', NO_ENTITY, cell, reach);
  const monsters = world.entities.inIdOrder(Monster);
  // No way is shorter than the straight one, which mostly spares the search.
  let farthest = -1;
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    const at = cellOf(world, eid);
    const earshot = earshotOf(world, eid, reach, luredTicks);
    if (rookDistance(world, at, cell) <= earshot) farthest = Math.max(farthest, earshot);
  }
  if (farthest < 0) return;

  const { costs } = spreadNoise(world, cell, farthest, earsOf(world));
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    if (costs[cellOf(world, eid)] > earshotOf(world, eid, reach, luredTicks)) continue;
    if (luredTicks > 0) {
      Monster.luredTicks[eid] = luredTicks;
      Monster.huntTicks[eid] = 0;
    } else if (Monster.luredTicks[eid] > 0 || Monster.huntTicks[eid] > 0) continue;
    Monster.target[eid] = cell;
    rouse(world, eid, events);
  }
}

/** A lure draws even the deaf, since it shines too. It wakes none of them, and nothing turns a haunter aside. */
function earshotOf(world: DescentWorld, eid: number, reach: number, luredTicks: number): number {
  const { Monster } = world.components;
  const { hearing, haunts } = world.monsters[Monster.kind[eid]];
  const isDrawn = luredTicks > 0 && !haunts && Monster.searchTicks[eid] > 0;
  return reach + (isDrawn ? Math.max(0, hearing) : hearing);
}
