import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { countDownLifetime } from '../../../../systems/lifetime.ts';
import type { HeistEvents } from '../events.ts';
import { makeNoise } from '../noise.ts';
import { gadgetOfBell } from '../player/gadgets.ts';
import { allBells, type HeistWorld } from '../world.ts';

/** Runs before the guards act, so they start towards a bell in the turn that it lands. */
export function ringBells(world: HeistWorld, events: HeistEvents): void {
  const { Bell, GridPosition } = world.components;
  for (const bell of allBells(world)) {
    events.emit('bellRang', NO_ENTITY, GridPosition.cell[bell], Bell.gadget[bell]);
    makeNoise(world, GridPosition.cell[bell], gadgetOfBell(world, bell).radius, events);
    if (countDownLifetime(world, bell)) world.entities.despawn(bell);
  }
}
