import { cellOf } from '../../../../../systems/position.ts';
import { Progress } from '../../../../../systems/run-state.ts';
import type { DescentEvents } from '../../events.ts';
import { standingMiners } from '../../queries.ts';
import type { DescentWorld } from '../../world.ts';

/** A miner with no hearts goes down, and the run is lost with the last of them. */
export function checkDefeat(world: DescentWorld, events: DescentEvents): void {
  const { Health, Walker, Miner, Down } = world.components;
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    if (Health.hearts[miner] > 0) continue;
    world.entities.add(miner, Down);
    Walker.dx[miner] = Walker.dy[miner] = 0;
    const isLast = standingMiners(world).length === 0;
    if (isLast) world.state.progress = Progress.lost;
    events.emit(isLast ? 'lost' : 'minerDown', miner, cellOf(world, miner), Miner.hurtBy[miner]);
  }
}
