import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { END_TICK } from '../../../../ecs/schedule.ts';
import { Progress } from '../../../../systems/run-state.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import type { HeistEvents } from '../events.ts';
import { POINTS } from '../quest.ts';
import { beginNextFloor } from '../run.ts';
import { type HeistWorld, heartsOf, playerCellOf } from '../world.ts';

/** Ends the floor if the player stands on an exit. The guards get no last move. */
export function takeStairs(world: HeistWorld, events: HeistEvents): typeof END_TICK | undefined {
  if (!kindAt(world, playerCellOf(world)).isExit) return undefined;
  finishFloor(world, events);
  return END_TICK;
}

function finishFloor(world: HeistWorld, events: HeistEvents): void {
  const { state } = world;
  const ghosted = state.timesSeenOnFloor === 0 ? 1 : 0;
  state.floorsCleared++;
  state.floorsGhosted += ghosted;
  state.score += POINTS.floor + ghosted * POINTS.ghost;
  events.emit('floorLeft', NO_ENTITY, playerCellOf(world), ghosted);
  if (state.depth < state.lastDepth) {
    beginNextFloor(world);
    events.emit('floorBegan', NO_ENTITY, playerCellOf(world), state.depth);
    return;
  }
  state.progress = Progress.won;
  state.score += POINTS.win + heartsOf(world) * POINTS.heart;
  events.emit('won', NO_ENTITY, playerCellOf(world));
}
