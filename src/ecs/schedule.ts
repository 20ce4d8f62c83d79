// A schedule is the list of systems that make up one tick, in the order that they run.
//
//   const PARTY = defineSchedule<ArenaWorld, ArenaEvents>(
//     { spreadBlasts, crumbleTiles },
//     runIf(isFighting, { burnFuses, updateMovement }),
//     { advancePhase },
//   );
//
// Systems are listed as object keys because a minifier renames functions but keeps keys, and F3 shows the names.

import type { AnyWorld } from './world.ts';

/** A system returns this to skip the rest of the schedule, as when a turn was not taken. */
export const END_TICK = Symbol('end tick');

/** Does one job to a world, and reports through events. Any result but END_TICK is ignored. */
type System<W, E> = (world: W, events: E, inputs: Uint32Array) => unknown;

type SystemsByName<W, E> = Readonly<Record<string, System<W, E>>>;

interface NamedSystem<W, E> {
  readonly name: string;
  run(world: W, events: E, inputs: Uint32Array): unknown;
}

interface SystemGroup<W, E> {
  /** Asked once, before the first system of the group. */
  shouldRun?(world: W): boolean;
  readonly systems: readonly NamedSystem<W, E>[];
}

export type Schedule<W, E> = readonly SystemGroup<W, E>[];

function listSystems<W, E>(byName: SystemsByName<W, E>): NamedSystem<W, E>[] {
  return Object.entries(byName).map(([name, run]) => ({ name, run }));
}

/** Joins groups of systems, and other schedules, in the order written. */
export function defineSchedule<W, E>(...parts: (SystemsByName<W, E> | Schedule<W, E>)[]): Schedule<W, E> {
  const schedule: Schedule<W, E> = parts.flatMap((part) =>
    Array.isArray(part) ? part : { shouldRun: undefined, systems: listSystems(part as SystemsByName<W, E>) },
  );
  const repeated = systemNames(schedule).find((name, index, names) => names.indexOf(name) < index);
  if (repeated) throw new Error(`A schedule lists ${repeated} twice`);
  return schedule;
}

/** Systems that run only in the ticks where a condition holds. */
export function runIf<W, E>(shouldRun: (world: W) => boolean, systems: SystemsByName<W, E>): Schedule<W, E> {
  return [{ shouldRun, systems: listSystems(systems) }];
}

export function systemNames<W, E>(schedule: Schedule<W, E>): string[] {
  return schedule.flatMap((group) => group.systems.map((system) => system.name));
}

/** A copy that leaves one system out, for a test to show that the system matters. */
export function withoutSystem<W, E>(schedule: Schedule<W, E>, name: string): Schedule<W, E> {
  if (!systemNames(schedule).includes(name)) throw new Error(`The schedule has no system ${name}`);
  return schedule.map(({ shouldRun, systems }) => ({
    shouldRun,
    systems: systems.filter((system) => system.name !== name),
  }));
}

/** Runs one tick's systems. If the world has a stopwatch, it times each by name. */
export function runSchedule<W extends AnyWorld, E>(
  schedule: Schedule<W, E>,
  world: W,
  events: E,
  inputs: Uint32Array,
): void {
  const { stopwatch } = world;
  stopwatch?.start();
  for (let groupIndex = 0; groupIndex < schedule.length; groupIndex++) {
    const { shouldRun, systems } = schedule[groupIndex];
    if (shouldRun && !shouldRun(world)) continue;
    for (let index = 0; index < systems.length; index++) {
      const system = systems[index];
      const result = system.run(world, events, inputs);
      stopwatch?.lap(system.name);
      if (result === END_TICK) return;
    }
  }
}
