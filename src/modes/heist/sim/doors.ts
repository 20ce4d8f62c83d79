import { NO_ENTITY } from '../../../ecs/entities.ts';
import { setTile } from '../../../systems/tiles.ts';
import type { HeistEvents } from './events.ts';
import { surveyOf } from './survey.ts';
import { Tile } from './tiles.ts';
import { guardAt, type HeistWorld } from './world.ts';

export function openDoorAt(world: HeistWorld, cell: number, events: HeistEvents): void {
  if (world.cells.tile[cell] !== Tile.door) return;
  setTile(world, cell, Tile.openDoor);
  events.emit('doorOpened', NO_ENTITY, cell);
}

export function shutDoors(world: HeistWorld, events: HeistEvents): void {
  for (const door of surveyOf(world).openDoors) {
    if (door === world.state.playerCell || guardAt(world, door)) continue;
    setTile(world, door, Tile.door);
    events.emit('doorShut', NO_ENTITY, door);
  }
}
