import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { directionOf, xOf, yOf } from '../../../../grid/grid.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import type { HeistEvents } from '../events.ts';
import { makeNoise } from '../noise.ts';
import { openDoorAt } from '../terrain.ts';
import { allFollowers, type HeistWorld, playerOf } from '../world.ts';
import { healInWater } from './gear.ts';
import { pickUp } from './inventory.ts';
import { arrivalNoiseAt } from './own-noise.ts';
import { endStatus, statusTurns } from './statuses.ts';

/** Moves the player to a cell, by any means, and applies what is there: a door, noisy ground or an item. */
export function arriveAt(world: HeistWorld, cell: number, events: HeistEvents, isLeap = false): void {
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
  const { barrier } = kindAt(world, cell);
  if (barrier && barrier !== 'water') events.emit('hid', NO_ENTITY, cell, world.cells.tile[cell]);
  const noise = arrivalNoiseAt(world, cell, isLeap);
  if (noise > 0) makeNoise(world, cell, noise, events);
  if (barrier === 'water' && statusTurns(world, 'Glowing') > 0) endStatus(world, 'Glowing', events);
  healInWater(world, events);
  pickUp(world, events);
}
