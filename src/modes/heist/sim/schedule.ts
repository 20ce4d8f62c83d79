// One turn of Heist: the player acts, then the guards, fire, bombs and timers (floor-turn.ts), and last the player
// looks and listens.

import { defineSchedule, runSchedule } from '../../../ecs/schedule.ts';
import type { Inputs } from '../../../engine/mode.ts';
import { autotile } from '../../../systems/autotile.ts';
import type { HeistEvents } from './events.ts';
import { FLOOR_TURN } from './floor-turn.ts';
import { handleInput } from './systems/handle-input.ts';
import { hearFootsteps } from './systems/hear-footsteps.ts';
import { scryGuards } from './systems/scry-guards.ts';
import { takeStairs } from './systems/take-stairs.ts';
import { updateSight } from './systems/update-sight.ts';
import { type HeistWorld, isPlaying } from './world.ts';

export const SCHEDULE = defineSchedule<HeistWorld, HeistEvents>({ handleInput, takeStairs }, FLOOR_TURN, {
  updateSight,
  hearFootsteps,
  scryGuards,
  autotile,
});

export function step(world: HeistWorld, inputs: Inputs, events: HeistEvents, schedule = SCHEDULE): void {
  if (!isPlaying(world)) return;
  world.state.tick++;
  runSchedule(schedule, world, events, inputs);
}
