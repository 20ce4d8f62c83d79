import { NO_ENTITY } from '../../../ecs/entities.ts';
import { directionOf, NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { openDoorAt } from './doors.ts';
import type { HeistEvents } from './events.ts';
import { pickUp } from './loot.ts';
import { makeNoise } from './noise.ts';
import type { HeistWorld } from './world.ts';

/** Puts the player on a cell, however they came there, with all that follows from standing on it. */
export function arriveAt(world: HeistWorld, cell: number, events: HeistEvents): void {
  const { state } = world;
  const from = state.playerCell;
  if (state.minerCell !== NO_CELL) state.minerCell = from;
  state.playerFacing = directionOf(xOf(world, cell) - xOf(world, from), yOf(world, cell) - yOf(world, from));
  state.playerCell = cell;
  openDoorAt(world, cell, events);
  const { barrier, stepNoise } = kindAt(world, cell);
  if (barrier && barrier !== 'water') events.emit('hid', NO_ENTITY, cell, world.cells.tile[cell]);
  if (stepNoise) makeNoise(world, cell, stepNoise, events);
  pickUp(world, events);
}
