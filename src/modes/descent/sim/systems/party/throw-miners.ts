import { defineQuery } from '../../../../../ecs/query.ts';
import { neighbour } from '../../../../../grid/grid.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import { carry } from '../../../../../systems/update-movement.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

/** Together, two cells. */
const THROW = { ticks: 8, speed: 240 };

const stunnedMiners = defineQuery(({ Walker, Stunned }: DescentComponents) => [Walker, Stunned]);

/** A miner whom a friend's blast has stunned flies a little way, but never into a trap, and then lies still. */
export function throwMiners(world: DescentWorld): void {
  const { Walker, Stunned } = world.components;
  const miners = stunnedMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    const direction = Stunned.direction[miner];
    Walker.dx[miner] = Walker.dy[miner] = 0;
    const isFlying = world.rules.stunTicks - Stunned.ticks[miner] < THROW.ticks;
    if (isFlying && !kindAt(world, neighbour(world, cellOf(world, miner), direction)).harmful)
      carry(world, miner, direction, THROW.speed);
    if (Stunned.ticks[miner] > 1) Stunned.ticks[miner]--;
    else world.entities.remove(miner, Stunned);
  }
}
