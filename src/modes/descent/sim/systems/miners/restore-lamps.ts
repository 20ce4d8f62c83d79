import { defineQuery } from '../../../../../ecs/query.ts';
import { cellOf } from '../../../../../systems/position.ts';
import type { DescentEvents } from '../../events.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const lamps = defineQuery(({ Lamp }: DescentComponents) => [Lamp]);

/** A lamp that a moth has dimmed comes back in time. */
export function restoreLamps(world: DescentWorld, events: DescentEvents): void {
  const { dimTicks } = world.components.Lamp;
  const miners = lamps(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    if (dimTicks[miner] > 0 && --dimTicks[miner] === 0)
      events.emit('lampRestored', miner, cellOf(world, miner));
  }
}
