import type { World } from '../ecs/world.ts';
import type { LIFETIME_SCHEMA } from './components.ts';

export type LifetimeWorld = World<typeof LIFETIME_SCHEMA>;

/**
 * Takes a tick off an entity's Lifetime, and returns whether that has run out. The system of each kind calls this,
 * tidies up and despawns, because what an end does, and when in the tick, differs from kind to kind.
 */
export function countDownLifetime(world: LifetimeWorld, eid: number): boolean {
  const { ticks } = world.components.Lifetime;
  ticks[eid]--;
  return ticks[eid] === 0;
}
