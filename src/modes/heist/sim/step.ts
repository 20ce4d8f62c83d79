import { NO_ENTITY } from '../../../ecs/entities.ts';
import { sequence } from '../../../ecs/schedule.ts';
import type { Inputs } from '../../../engine/mode.ts';
import { autotile } from '../../../systems/autotile.ts';
import { kindAt } from '../../../systems/tiles.ts';
import type { HeistEvents } from './events.ts';
import { POINTS } from './goal.ts';
import { listen } from './noise.ts';
import { obey } from './orders.ts';
import { beginNextFloor } from './run.ts';
import { runQueue, windClock } from './schedule.ts';
import { noticeAll } from './senses.ts';
import { look } from './sight.ts';
import { type HeistWorld, Progress } from './world.ts';

const answer = sequence<HeistWorld, HeistEvents>({
  notice: noticeAll,
  queue: runQueue,
  // A guard that has stood still may see by a lantern that has come, or through smoke that has gone.
  recheck: noticeAll,
  clock: windClock,
  sight: look,
  listen,
  autotile,
});

export function step(world: HeistWorld, inputs: Inputs, events: HeistEvents): void {
  const { state } = world;
  if (state.progress !== Progress.playing) return;
  state.tick++;
  if (!obey(world, inputs[0], events)) return;
  state.turns++;
  if (kindAt(world, state.playerCell).isExit) leaveFloor(world, events);
  else answer(world, events, inputs);
}

function leaveFloor(world: HeistWorld, events: HeistEvents): void {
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
