import { NO_ENTITY } from '../../../ecs/entities.ts';
import { defineSchedule, END_TICK, runSchedule } from '../../../ecs/schedule.ts';
import type { Inputs } from '../../../engine/mode.ts';
import { autotile } from '../../../systems/autotile.ts';
import { Progress } from '../../../systems/run-state.ts';
import { kindAt } from '../../../systems/tiles.ts';
import type { HeistEvents } from './events.ts';
import { POINTS } from './goal.ts';
import { listen } from './noise.ts';
import { obey } from './orders.ts';
import { beginNextFloor } from './run.ts';
import { runQueue, windClock } from './schedule.ts';
import { noticeAll } from './senses.ts';
import { look } from './sight.ts';
import type { HeistWorld } from './world.ts';

export const SCHEDULE = defineSchedule<HeistWorld, HeistEvents>({
  takeTurn,
  leaveFloor,
  notice: noticeAll,
  queue: runQueue,
  // A guard that has stood still may see by a lantern that has come, or through smoke that has gone.
  recheck: noticeAll,
  clock: windClock,
  sight: look,
  listen,
  autotile,
});

export function step(world: HeistWorld, inputs: Inputs, events: HeistEvents, schedule = SCHEDULE): void {
  const { state } = world;
  if (state.progress !== Progress.playing) return;
  state.tick++;
  runSchedule(schedule, world, events, inputs);
}

/** An order that cannot be carried out takes no turn. */
function takeTurn(world: HeistWorld, events: HeistEvents, inputs: Inputs): typeof END_TICK | undefined {
  if (!obey(world, inputs[0], events)) return END_TICK;
  world.state.turns++;
  return undefined;
}

function leaveFloor(world: HeistWorld, events: HeistEvents): typeof END_TICK | undefined {
  if (!kindAt(world, world.state.playerCell).isExit) return undefined;
  finishFloor(world, events);
  return END_TICK;
}

function finishFloor(world: HeistWorld, events: HeistEvents): void {
  const { state } = world;
  const ghosted = state.timesSeenOnFloor === 0 ? 1 : 0;
  state.floorsLeft++;
  state.floorsGhosted += ghosted;
  state.score += POINTS.floor + ghosted * POINTS.ghost;
  events.emit('floorLeft', NO_ENTITY, state.playerCell, ghosted);
  if (state.depth < state.lastDepth) {
    beginNextFloor(world);
    events.emit('floorBegan', NO_ENTITY, state.playerCell, state.depth);
    return;
  }
  state.progress = Progress.won;
  state.score += POINTS.win + state.hearts * POINTS.heart;
  events.emit('won', NO_ENTITY, state.playerCell);
}
