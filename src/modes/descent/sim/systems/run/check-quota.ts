import type { DescentEvents } from '../../events.ts';
import { finishFloor } from '../../mechanics/finish-floor.ts';
import { standingMiners } from '../../queries.ts';
import type { DescentWorld } from '../../world.ts';

/** A classic cave is cleared by its last gem. */
export function checkQuota(world: DescentWorld, events: DescentEvents): void {
  if (world.state.gemsLeft === 0) finishFloor(world, standingMiners(world)[0], events);
}
