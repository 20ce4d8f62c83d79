// One turn of Heist: the player acts, then the guards, then fire, bombs and timers, and last the player looks and
// listens.

import { defineSchedule, runIf, runSchedule } from '../../../ecs/schedule.ts';
import type { Inputs } from '../../../engine/mode.ts';
import { autotile } from '../../../systems/autotile.ts';
import type { HeistEvents } from './events.ts';
import { advanceClock } from './systems/advance-clock.ts';
import { burnFires } from './systems/burn-fires.ts';
import { closeDoors } from './systems/close-doors.ts';
import { countDownTimers } from './systems/count-down-timers.ts';
import { explodeBombs } from './systems/explode-bombs.ts';
import { handleInput } from './systems/handle-input.ts';
import { hearFootsteps } from './systems/hear-footsteps.ts';
import { ringBells } from './systems/ring-bells.ts';
import { runTurnQueue } from './systems/run-turn-queue.ts';
import { spotPlayer } from './systems/spot-player.ts';
import { takeStairs } from './systems/take-stairs.ts';
import { thinSmoke } from './systems/thin-smoke.ts';
import { updateSight } from './systems/update-sight.ts';
import { type HeistWorld, isPlaying } from './world.ts';

export const SCHEDULE = defineSchedule<HeistWorld, HeistEvents>(
  { handleInput, takeStairs, spotPlayer, ringBells, runTurnQueue },
  // A guard, a fire or a bomb can each take the last heart, and the floor then stays as it is.
  runIf(isPlaying, { burnFires }),
  runIf(isPlaying, { explodeBombs }),
  runIf(isPlaying, { closeDoors, thinSmoke, countDownTimers }),
  // A guard that stood still may now see by a lantern that came near, or through smoke that cleared.
  { spotPlayerAgain: spotPlayer },
  { advanceClock, updateSight, hearFootsteps, autotile },
);

export function step(world: HeistWorld, inputs: Inputs, events: HeistEvents, schedule = SCHEDULE): void {
  if (!isPlaying(world)) return;
  world.state.tick++;
  runSchedule(schedule, world, events, inputs);
}
