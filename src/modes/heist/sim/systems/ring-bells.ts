import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { countDownLifetime } from '../../../../systems/lifetime.ts';
import type { HeistEvents } from '../events.ts';
import { makeNoise } from '../noise.ts';
import { GADGETS, gadgetRow } from '../player/gadgets.ts';
import { allBells, type HeistWorld } from '../world.ts';

const BELL_NOISE = GADGETS[gadgetRow('bell')].radius;

/** Runs before the guards act, so they start towards a bell in the turn that it lands. */
export function ringBells(world: HeistWorld, events: HeistEvents): void {
  const { GridPosition } = world.components;
  for (const bell of allBells(world)) {
    events.emit('bellRang', NO_ENTITY, GridPosition.cell[bell]);
    makeNoise(world, GridPosition.cell[bell], BELL_NOISE, events);
    if (countDownLifetime(world, bell)) world.entities.despawn(bell);
  }
}
