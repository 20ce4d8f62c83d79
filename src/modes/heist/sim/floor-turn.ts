// The floor's half of a turn: all that happens between the player's action and the player's next look round. The
// forecast and the proof of a floor run it on a copy of the world, so no system here may load another floor.

import { defineSchedule, runIf } from '../../../ecs/schedule.ts';
import type { HeistEvents } from './events.ts';
import { advanceClock } from './systems/advance-clock.ts';
import { burnFires } from './systems/burn-fires.ts';
import { changeWatch } from './systems/change-watch.ts';
import { closeDoors } from './systems/close-doors.ts';
import { countDownTimers } from './systems/count-down-timers.ts';
import { explodeBombs } from './systems/explode-bombs.ts';
import { ringBells } from './systems/ring-bells.ts';
import { runTurnQueue } from './systems/run-turn-queue.ts';
import { spotMiner } from './systems/spot-miner.ts';
import { spotPlayer } from './systems/spot-player.ts';
import { thinSmoke } from './systems/thin-smoke.ts';
import { wearOffEffects } from './systems/wear-off-effects.ts';
import { type HeistWorld, isPlaying } from './world.ts';

export const FLOOR_TURN = defineSchedule<HeistWorld, HeistEvents>(
  { spotPlayer, ringBells, runTurnQueue },
  // A guard, a fire or a bomb can each take the last heart, and the floor then stays as it is.
  runIf(isPlaying, { burnFires }),
  runIf(isPlaying, { explodeBombs }),
  runIf(isPlaying, { closeDoors, thinSmoke, countDownTimers, wearOffEffects }),
  // A guard that stood still may now see by a lantern that came near, or through smoke that cleared.
  { spotPlayerAgain: spotPlayer },
  { advanceClock, changeWatch, spotMiner },
);
