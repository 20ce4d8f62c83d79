// A boulder or a cart is a tile while it rests, and an entity while it rolls. At rest a pick can always break it, and
// it rests only on plain ground, so it can bar no way and bury nothing.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { NO_CELL, neighbour, type Size } from '../../../../grid/grid.ts';
import { cellOf } from '../../../../systems/position.ts';
import { kindAt, setTile } from '../../../../systems/tiles.ts';
import type { DescentEvents } from '../events.ts';
import { spawnRoller } from '../prefabs.ts';
import { standingMiners } from '../queries.ts';
import type { DescentTiles, Rolls } from '../tables/tiles.ts';
import type { DescentWorld, MonsterKind } from '../world.ts';

export const NO_WAY = -1;
/** It would otherwise go round a loop of rails for ever. */
export const LONGEST_ROLL = 40;

/** The world, a floor that is being built, or a bot's picture of one. */
export type RollingGround = Size & {
  readonly tiles: DescentTiles;
  readonly cells: { readonly tile: Uint8Array };
};

export function fills({ tiles, cells }: RollingGround, rolls: Rolls, cell: number): boolean {
  return rolls.fills.includes(tiles.kinds[cells.tile[cell]].name);
}

export function rollsOver({ tiles, cells }: RollingGround, rolls: Rolls, cell: number): boolean {
  return rolls.over.includes(tiles.kinds[cells.tile[cell]].name);
}

function leadsOn(ground: RollingGround, rolls: Rolls, cell: number, direction: number): boolean {
  const next = neighbour(ground, cell, direction);
  return next !== NO_CELL && (rollsOver(ground, rolls, next) || fills(ground, rolls, next));
}

/** The direction in which the ground lets it leave a cell: straight on, or round a bend that has no fork. */
export function wayOn(ground: RollingGround, rolls: Rolls, cell: number, direction: number): number {
  if (leadsOn(ground, rolls, cell, direction)) return direction;
  if (!rolls.turns) return NO_WAY;
  const right = (direction + 1) % 4;
  const left = (direction + 3) % 4;
  const leadsRight = leadsOn(ground, rolls, cell, right);
  if (leadsRight === leadsOn(ground, rolls, cell, left)) return NO_WAY;
  return leadsRight ? right : left;
}

/** The cells that it would roll through, by the ground alone. */
export function laneOf(ground: RollingGround, rolls: Rolls, from: number, direction: number): number[] {
  const lane: number[] = [];
  let cell = from;
  let way = wayOn(ground, rolls, cell, direction);
  while (way !== NO_WAY && lane.length < LONGEST_ROLL) {
    cell = neighbour(ground, cell, way);
    lane.push(cell);
    way = fills(ground, rolls, cell) ? NO_WAY : wayOn(ground, rolls, cell, way);
  }
  return lane;
}

/** Fliers pass over it, and the armoured and the guardians stop it. */
export function isCrushable({ gait, isArmoured, guards }: MonsterKind): boolean {
  return gait === 'walks' && !isArmoured && !guards;
}

/** Whether a miner stands in a cell, or would be put back there after a fall. */
export function isKeptForMiner(world: DescentWorld, cell: number): boolean {
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    if (cellOf(world, miner) === cell || world.components.Footing.safeCell[miner] === cell) return true;
  }
  return false;
}

/** Like `wayOn`, but a bomb or a miner stops it too. So it never hurts a miner. */
export function freeWayOn(world: DescentWorld, rolls: Rolls, cell: number, direction: number): number {
  const way = wayOn(world, rolls, cell, direction);
  if (way === NO_WAY) return NO_WAY;
  const next = neighbour(world, cell, way);
  return world.cells.hasBomb[next] || isKeptForMiner(world, next) ? NO_WAY : way;
}

/** Sets the tile in a cell rolling. Returns false if it is of no such kind, or has nowhere to go. */
export function startRolling(
  world: DescentWorld,
  cell: number,
  direction: number,
  events: DescentEvents,
): boolean {
  const { rolls } = kindAt(world, cell);
  if (!rolls) return false;
  const tile = world.cells.tile[cell];
  const way = freeWayOn(world, rolls, cell, direction);
  const roller = way === NO_WAY ? NO_ENTITY : spawnRoller(world, tile, cell, way, LONGEST_ROLL);
  if (roller === NO_ENTITY) return false;
  setTile(world, cell, world.tiles.id[rolls.over[0]]);
  events.emit('rollBegan', roller, cell, tile);
  return true;
}
