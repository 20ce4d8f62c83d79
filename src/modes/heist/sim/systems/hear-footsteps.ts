import { isWithin, rookDistance } from '../../../../grid/grid.ts';
import type { DijkstraMap } from '../../../../grid/paths/dijkstra-map.ts';
import type { HeistEvents } from '../events.ts';
import { spreadNoise } from '../noise.ts';
import { wornTraits } from '../player/gear.ts';
import { allGuards, type HeistWorld, isInView, playerCellOf, playerOf } from '../world.ts';

/**
 * Every guard that moved this turn has `isHeard` set. This clears it again unless the guard is near and out of view.
 * A player who is Listening also hears those that stand still, and knows which they are.
 */
export function hearFootsteps(world: HeistWorld, events: HeistEvents): void {
  const { LastKnown, GridPosition } = world.components;
  const playerCell = playerCellOf(world);
  const earshot = Math.max(1, world.rules.earshot + wornTraits(world).earshot);
  const listensWithin = world.components.Listening.radius[playerOf(world)];
  let distances: DijkstraMap | undefined;
  for (const guard of allGuards(world)) {
    const cell = GridPosition.cell[guard];
    if (listensWithin > 0 && !isInView(world, guard) && isWithin(world, playerCell, cell, listensWithin)) {
      LastKnown.isHeard[guard] = 1;
      LastKnown.cell[guard] = cell;
      continue;
    }
    if (!LastKnown.isHeard[guard]) continue;
    LastKnown.isHeard[guard] = 0;
    if (isInView(world, guard) || rookDistance(world, cell, playerCell) > earshot) continue;
    distances ??= spreadNoise(world, playerCell, earshot);
    if (distances.costs[cell] > earshot) continue;
    LastKnown.isHeard[guard] = 1;
    events.emit('footsteps', guard, cell);
  }
}
