// Guards move at different speeds, so they act in order of time and not of id. Each action moves a guard's `dueTime`
// on by what it costs. A quick guard sometimes acts twice in a turn, and a slow one sometimes not at all.

import { EventQueue } from '../../../../core/event-queue.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { Mood, TURN_TIME } from '../components.ts';
import type { HeistEvents } from '../events.ts';
import { takeGuardAction } from '../guards/behaviour.ts';
import { allGuards, type HeistWorld, isPlaying } from '../world.ts';

/** It is filled from the Initiative column and run empty in each turn, so a save holds none of it. */
const turnQueueOf = defineCache((_world: HeistWorld) => new EventQueue<number>());

function isDue({ components: { Guard, Initiative } }: HeistWorld, guard: number): boolean {
  return Initiative.dueTime[guard] < TURN_TIME && Guard.mood[guard] !== Mood.asleep;
}

export function runTurnQueue(world: HeistWorld, events: HeistEvents): void {
  const { Initiative, LastKnown } = world.components;
  const queue = turnQueueOf(world);
  for (const guard of allGuards(world)) {
    LastKnown.isHeard[guard] = 0;
    if (isDue(world, guard)) queue.push(guard, Initiative.dueTime[guard]);
  }
  for (let guard = queue.pop(); guard !== undefined; guard = queue.pop()) {
    // An earlier guard may have ended the game, or delayed this one to a later turn.
    if (!isPlaying(world) || !isDue(world, guard)) continue;
    takeGuardAction(world, guard, events);
    if (isDue(world, guard)) queue.push(guard, Initiative.dueTime[guard]);
  }
}
