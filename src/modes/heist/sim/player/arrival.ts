import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { directionOf, xOf, yOf } from '../../../../grid/grid.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import type { HeistEvents } from '../events.ts';
import { makeNoise } from '../noise.ts';
import { openDoorAt } from '../terrain.ts';
import { allFollowers, type HeistWorld, playerOf } from '../world.ts';
import { pickUp } from './inventory.ts';

/** Moves the player to a cell, by any means, and applies what is there: a door, noisy ground or an item. */
export function arriveAt(world: HeistWorld, cell: number, events: HeistEvents): void {
  const { GridPosition, Thief } = world.components;
  const player = playerOf(world);
  const from = GridPosition.cell[player];
  for (const follower of allFollowers(world)) GridPosition.cell[follower] = from;
  Thief.facing[player] = directionOf(
    xOf(world, cell) - xOf(world, from),
    yOf(world, cell) - yOf(world, from),
  );
  GridPosition.cell[player] = cell;
  openDoorAt(world, cell, events);
  const { barrier, stepNoise } = kindAt(world, cell);
  if (barrier && barrier !== 'water') events.emit('hid', NO_ENTITY, cell, world.cells.tile[cell]);
  if (stepNoise) makeNoise(world, cell, stepNoise, events);
  pickUp(world, events);
}
