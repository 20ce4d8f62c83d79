import { restoreSnapshot, takeSnapshot } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { Events } from '../../engine/events.ts';
import type { Trial } from './case.ts';

/**
 * A trial that plays the same `ticks` of a world over and over. A restore drops the world's caches, so each
 * replay starts with one untimed tick, which builds them again.
 */
export function replaying(world: AnyWorld, ticks: number, tick: (events: Events) => void): Trial {
  const start = takeSnapshot(world);
  const events = new Events();
  const run = (): void => {
    events.clear();
    tick(events);
  };
  const reset = (): void => {
    restoreSnapshot(world, start);
    run();
  };
  return { run, reset, runsEach: ticks };
}
