import { TURN_TIME } from '../components.ts';
import { allGuards, type HeistWorld } from '../world.ts';

/** Moves the turn queue's clock on by a turn. It runs after every system that can delay a guard. */
export function advanceClock(world: HeistWorld): void {
  const { dueTime } = world.components.Initiative;
  for (const guard of allGuards(world)) dueTime[guard] = Math.max(0, dueTime[guard] - TURN_TIME);
}
