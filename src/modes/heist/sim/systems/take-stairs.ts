import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { END_TICK } from '../../../../ecs/schedule.ts';
import { Progress } from '../../../../systems/run-state.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import type { HeistEvents } from '../events.ts';
import { depthBeyond } from '../hoard.ts';
import { POINTS } from '../quest.ts';
import { beginFloor } from '../run.ts';
import { type HeistWorld, heartsOf, hoardFloorOf, playerCellOf } from '../world.ts';

/** Ends the floor if the player stands on an exit, or has dropped through a trapdoor. The guards get no last move. */
export function takeStairs(world: HeistWorld, events: HeistEvents): typeof END_TICK | undefined {
  const cell = playerCellOf(world);
  const { isExit } = kindAt(world, cell);
  if (!isExit && world.cells.fixture[cell] === 0) return undefined;
  if (isExit) scoreFloor(world, events);
  const depth = depthBeyond(world, world.cells.tile[cell]);
  if (depth === undefined) win(world, events);
  else {
    beginFloor(world, depth);
    events.emit('floorBegan', NO_ENTITY, playerCellOf(world), depth);
  }
  return END_TICK;
}

function scoreFloor(world: HeistWorld, events: HeistEvents): void {
  const { state } = world;
  const ghosted = state.timesSeenOnFloor === 0 ? 1 : 0;
  const wasGreedy = hoardFloorOf(world) > 0 ? 1 : 0;
  state.floorsCleared++;
  state.floorsGhosted += ghosted;
  state.hoardFloorsCleared += wasGreedy;
  state.score += POINTS.floor + ghosted * POINTS.ghost + wasGreedy * POINTS.hoardFloor;
  events.emit('floorLeft', NO_ENTITY, playerCellOf(world), ghosted);
}

function win(world: HeistWorld, events: HeistEvents): void {
  const { state } = world;
  state.progress = Progress.won;
  state.score += POINTS.win + heartsOf(world) * POINTS.heart + state.hasHoard * POINTS.hoard;
  events.emit('won', NO_ENTITY, playerCellOf(world));
}
