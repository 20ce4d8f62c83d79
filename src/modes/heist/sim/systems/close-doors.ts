import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { setTile } from '../../../../systems/tiles.ts';
import type { HeistEvents } from '../events.ts';
import { mapIndexOf } from '../map-index.ts';
import { Tile } from '../tiles.ts';
import { guardAt, type HeistWorld, playerCellOf } from '../world.ts';

/** Closes every open door that nobody stands in. */
export function closeDoors(world: HeistWorld, events: HeistEvents): void {
  for (const door of mapIndexOf(world).openDoors) {
    if (door === playerCellOf(world) || guardAt(world, door)) continue;
    setTile(world, door, Tile.door);
    events.emit('doorShut', NO_ENTITY, door);
  }
}
