import type { AnyWorld } from './world.ts';

/** Does one job to a world, and reports through events. */
export type System<W, E> = (world: W, events: E, inputs: Uint32Array) => void;

/** Makes one system of several, which run in the order written. A world's stopwatch times each by its name. */
export function sequence<W extends AnyWorld, E>(named: Readonly<Record<string, System<W, E>>>): System<W, E> {
  const names = Object.keys(named);
  const systems = Object.values(named);
  return (world, events, inputs) => {
    const { stopwatch } = world;
    stopwatch?.start();
    for (let index = 0; index < systems.length; index++) {
      systems[index](world, events, inputs);
      stopwatch?.lap(names[index]);
    }
  };
}
