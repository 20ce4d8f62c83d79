import { NO_ENTITY } from '../../../ecs/entities.ts';
import { defineCache } from '../../../ecs/world.ts';
import { rookDistance } from '../../../grid/grid.ts';
import { DijkstraMap } from '../../../grid/paths/dijkstra-map.ts';
import { carryNoise, noiseCosts } from '../../../systems/noise.ts';
import type { HeistEvents } from './events.ts';
import { kindOfGuard } from './guards.ts';
import { rouse } from './moods.ts';
import { BLOCKS_SIGHT } from './survey.ts';
import { IS_WALL } from './tiles.ts';
import { guardsOf, type HeistWorld, isInView, Mood } from './world.ts';

/** Walls stop a noise, and doors and holes muffle it. */
const NOISE_COSTS = noiseCosts(IS_WALL, BLOCKS_SIGHT);

const earsOf = defineCache((world: HeistWorld) => new DijkstraMap(world));

/** How far a noise travels to each cell within its reach. A view passes a map of its own. */
export function spreadNoise(
  world: HeistWorld,
  cell: number,
  reach: number,
  distances = earsOf(world),
): DijkstraMap {
  return carryNoise(world, NOISE_COSTS, cell, reach, distances);
}

function earshotOf(world: HeistWorld, guard: number, reach: number): number {
  const earshot = reach + kindOfGuard(world, guard).hearing;
  return world.components.Guard.mood[guard] === Mood.asleep ? Math.floor((2 * earshot) / 3) : earshot;
}

/** Those who hear it come to its source, or to where a cry sends them. */
export function makeNoise(
  world: HeistWorld,
  cell: number,
  reach: number,
  events: HeistEvents,
  lead = cell,
): void {
  const { Guard } = world.components;
  events.emit('noise', NO_ENTITY, cell, reach);
  // No way is shorter than the straight one, which mostly spares the search.
  const near = guardsOf(world).filter(
    (guard) => rookDistance(world, cell, Guard.cell[guard]) <= earshotOf(world, guard, reach),
  );
  if (near.length === 0) return;
  const { costs } = spreadNoise(
    world,
    cell,
    Math.max(...near.map((guard) => earshotOf(world, guard, reach))),
  );
  for (const guard of near)
    if (costs[Guard.cell[guard]] <= earshotOf(world, guard, reach)) rouse(world, guard, lead, events);
}

/** Each guard that moved is marked as heard; this keeps the mark on those that are near and out of view. */
export function listen(world: HeistWorld, events: HeistEvents): void {
  const { Guard } = world.components;
  const { playerCell } = world.state;
  const { earshot } = world.rules;
  let distances: DijkstraMap | undefined;
  for (const guard of guardsOf(world)) {
    if (!Guard.isHeard[guard]) continue;
    const cell = Guard.cell[guard];
    Guard.isHeard[guard] = 0;
    if (isInView(world, guard) || rookDistance(world, cell, playerCell) > earshot) continue;
    distances ??= spreadNoise(world, playerCell, earshot);
    if (distances.costs[cell] > earshot) continue;
    Guard.isHeard[guard] = 1;
    events.emit('footsteps', guard, cell);
  }
}
