import { defineSchedule, runSchedule } from '../../../ecs/schedule.ts';
import type { Inputs } from '../../../engine/mode.ts';
import type { MinefieldEvents } from './events.ts';
import { Verb, verbOf } from './input.ts';
import { checkOutcome } from './systems/check-outcome.ts';
import { handleInput } from './systems/handle-input.ts';
import { canUndo, isOver, type MinefieldWorld } from './world.ts';

export const SCHEDULE = defineSchedule<MinefieldWorld, MinefieldEvents>({ handleInput, checkOutcome });

/** One input is one tick. After the end, only the undo of a loss is accepted. */
export function step(
  world: MinefieldWorld,
  inputs: Inputs,
  events: MinefieldEvents,
  schedule = SCHEDULE,
): void {
  if (isOver(world) && !(verbOf(inputs[0]) === Verb.undo && canUndo(world))) return;
  world.state.tick++;
  runSchedule(schedule, world, events, inputs);
}
