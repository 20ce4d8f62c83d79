import { rookDistance } from '../../../../grid/grid.ts';
import type { DijkstraMap } from '../../../../grid/paths/dijkstra-map.ts';
import type { HeistEvents } from '../events.ts';
import { spreadNoise } from '../noise.ts';
import { allGuards, type HeistWorld, isInView, playerCellOf } from '../world.ts';

/**
 * Every guard that moved this turn has `isHeard` set. This clears it again unless the guard is near and out of view.
 */
export function hearFootsteps(world: HeistWorld, events: HeistEvents): void {
  const { LastKnown, GridPosition } = world.components;
  const playerCell = playerCellOf(world);
  const { earshot } = world.rules;
  let distances: DijkstraMap | undefined;
  for (const guard of allGuards(world)) {
    if (!LastKnown.isHeard[guard]) continue;
    const cell = GridPosition.cell[guard];
    LastKnown.isHeard[guard] = 0;
    if (isInView(world, guard) || rookDistance(world, cell, playerCell) > earshot) continue;
    distances ??= spreadNoise(world, playerCell, earshot);
    if (distances.costs[cell] > earshot) continue;
    LastKnown.isHeard[guard] = 1;
    events.emit('footsteps', guard, cell);
  }
}
