import { NO_ENTITY } from '../../../ecs/entities.ts';
import { defineCache } from '../../../ecs/world.ts';
import { isWithin, rookDistance } from '../../../grid/grid.ts';
import { DijkstraMap } from '../../../grid/paths/dijkstra-map.ts';
import { carryNoise, noiseCosts } from '../../../systems/noise.ts';
import { Mood } from './components.ts';
import { dinOf } from './conditions.ts';
import type { HeistEvents } from './events.ts';
import { kindOfGuard } from './guards/kinds.ts';
import { alertGuard } from './guards/moods.ts';
import { BLOCKS_SIGHT } from './map-index.ts';
import { IS_WALL } from './tiles.ts';
import { allGuards, type HeistWorld, playerCellOf, playerOf } from './world.ts';

/** Walls stop a noise, and doors and holes muffle it. */
const NOISE_COSTS = noiseCosts(IS_WALL, BLOCKS_SIGHT);

const noiseMapOf = defineCache((world: HeistWorld) => new DijkstraMap(world));

/** How far a noise travels to each cell within its reach. The next call overwrites it. */
export function spreadNoise(world: HeistWorld, cell: number, reach: number): DijkstraMap {
  return carryNoise(world, NOISE_COSTS, cell, reach, noiseMapOf(world));
}

function earshotOf(world: HeistWorld, guard: number, reach: number): number {
  const earshot = reach + kindOfGuard(world, guard).hearing - dinOf(world);
  return world.components.Guard.mood[guard] === Mood.asleep ? Math.floor((2 * earshot) / 3) : earshot;
}

/** Only on a copy of the world that the player has been taken off: where the player really is. */
export const absentPlayerOf = defineCache((world: HeistWorld) => ({ cell: playerCellOf(world) }));

/** Whether a gadget would smother a noise that was made on the cell. */
export function isHushedAt(world: HeistWorld, cell: number): boolean {
  const radius = world.components.Hushed.radius[playerOf(world)];
  return (
    radius > 0 && isWithin(world, absentPlayerOf.ifBuilt(world)?.cell ?? playerCellOf(world), cell, radius)
  );
}

/** Alerts the guards that hear it. They go to `destination`: the source, or the player if it is a shout. */
export function makeNoise(
  world: HeistWorld,
  cell: number,
  reach: number,
  events: HeistEvents,
  destination = cell,
): void {
  const { GridPosition } = world.components;
  if (isHushedAt(world, cell)) return;
  events.emit('noise', NO_ENTITY, cell, reach);
  // No path is shorter than the straight distance, so this filter usually saves the search.
  const near = allGuards(world).filter(
    (guard) => rookDistance(world, cell, GridPosition.cell[guard]) <= earshotOf(world, guard, reach),
  );
  if (near.length === 0) return;
  const { costs } = spreadNoise(
    world,
    cell,
    Math.max(...near.map((guard) => earshotOf(world, guard, reach))),
  );
  for (const guard of near)
    if (costs[GridPosition.cell[guard]] <= earshotOf(world, guard, reach))
      alertGuard(world, guard, destination, events);
}
