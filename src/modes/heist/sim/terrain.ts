// The changes to the map that the player, guards and gadgets share: lighting and dousing fires, and opening doors.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { cellTest } from '../../../grid/grid.ts';
import { kindAt, setTile } from '../../../systems/tiles.ts';
import type { HeistEvents } from './events.ts';
import { Item, Tile } from './tiles.ts';
import { guardAt, type HeistWorld, minerCellOf, playerCellOf } from './world.ts';

export const FIRE_TURNS = 7;

const BARE_TILES: readonly number[] = [Tile.floor, Tile.flagstones, Tile.ash, Tile.rubble];
export const IS_BARE_GROUND = cellTest((tile) => BARE_TILES.includes(tile));

/** Bare ground with nobody and nothing on it, where something can be set down. */
export function isVacant(world: HeistWorld, cell: number): boolean {
  const { tile, item, hasBomb, snareTurns } = world.cells;
  return (
    IS_BARE_GROUND[tile[cell]] === 1 &&
    item[cell] === Item.none &&
    !hasBomb[cell] &&
    snareTurns[cell] === 0 &&
    cell !== playerCellOf(world) &&
    cell !== minerCellOf(world) &&
    !guardAt(world, cell)
  );
}

/** Fire never starts under a guard. */
export function canIgnite(world: HeistWorld, cell: number): boolean {
  return Boolean(kindAt(world, cell).burns) && !guardAt(world, cell);
}

export function ignite(world: HeistWorld, cell: number, events: HeistEvents): void {
  if (!canIgnite(world, cell)) return;
  setTile(world, cell, Tile.fire);
  world.cells.fireTurns[cell] = FIRE_TURNS;
  events.emit('ignited', NO_ENTITY, cell);
}

/** Puts out a brazier or a fire. */
export function douse(world: HeistWorld, cell: number, events: HeistEvents): void {
  if (!kindAt(world, cell).lightRadius) return;
  setTile(world, cell, world.cells.tile[cell] === Tile.fire ? Tile.ash : Tile.coldBrazier);
  world.cells.fireTurns[cell] = 0;
  events.emit('doused', NO_ENTITY, cell);
}

export function openDoorAt(world: HeistWorld, cell: number, events: HeistEvents): void {
  if (world.cells.tile[cell] !== Tile.door) return;
  setTile(world, cell, Tile.openDoor);
  events.emit('doorOpened', NO_ENTITY, cell);
}
