// The freed miner. After a plain step he is on the cell that the player left, where guards can see him. In any other
// turn he closes up and shares the player's cell and cover. On the player's order he digs.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { isWithin, NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { kindAt, setTile } from '../../../systems/tiles.ts';
import { sightLimitOf } from './conditions.ts';
import { type HeistEvents, Refusal } from './events.ts';
import { adjacentCell } from './geometry.ts';
import { makeNoise } from './noise.ts';
import { isLit } from './sight/light.ts';
import { isFacing, isInRange, rangeAt } from './sight/spotting.ts';
import { lookFrom, playerVision } from './sight/vision.ts';
import { Tile } from './tiles.ts';
import { allFollowers, type HeistWorld, minerCellOf, playerCellOf } from './world.ts';

export const DIG_CELLS = 3;
export const DIG_NOISE = 5;

/** Whether he is free, and guards can see him. */
export function isMinerExposed(world: HeistWorld): boolean {
  return world.rules.seesMiner && allFollowers(world).length > 0;
}

/**
 * Where a guard could see the miner after the player goes from one cell to another: on `from`, or else NO_CELL. He
 * keeps up with a leap, dives into cover with the player, and never lingers in a doorway.
 */
export function minerTrailOf(world: HeistWorld, from: number, to: number): number {
  if (!isMinerExposed(world) || rookDistance(world, from, to) !== 1) return NO_CELL;
  const { tile } = world.cells;
  const keepsClose =
    kindAt(world, to).seenWithin !== undefined || tile[from] === Tile.door || tile[from] === Tile.openDoor;
  return keepsClose ? NO_CELL : from;
}

/** His cell while he is a step behind the player, or else NO_CELL. */
export function exposedMinerCell(world: HeistWorld): number {
  const cell = isMinerExposed(world) ? minerCellOf(world) : NO_CELL;
  return cell === playerCellOf(world) ? NO_CELL : cell;
}

/** Call when the player's input has been carried out. */
export function followPlayer(world: HeistWorld, from: number): void {
  if (!isMinerExposed(world)) return;
  const to = playerCellOf(world);
  const trail = minerTrailOf(world, from, to);
  for (const miner of allFollowers(world))
    world.components.GridPosition.cell[miner] = trail === NO_CELL ? to : trail;
}

/** He is seen where the player would be, and only by a guard that the player can see. */
export function seesMiner(world: HeistWorld, guard: number, minerCell: number): boolean {
  const cell = world.components.GridPosition.cell[guard];
  const sight = sightLimitOf(world);
  if (
    !isWithin(world, cell, playerCellOf(world), sight) ||
    !playerVision(world).sees(cell) ||
    !isWithin(world, cell, minerCell, sight) ||
    !isFacing(world, guard, minerCell)
  )
    return false;
  const range = rangeAt(world, guard, minerCell, isLit(world, minerCell));
  return (
    range > 0 && isInRange(world, cell, minerCell, lookFrom(world, minerCell, sight).distanceTo(cell), range)
  );
}

/** How many more times he will dig on this floor. 0 while he is caged. */
export function digsLeft(world: HeistWorld): number {
  return allFollowers(world).length > 0 ? Math.max(0, world.rules.minerDigs - world.state.digsOnFloor) : 0;
}

/** Whether he would dig if told to, from the player's cell. */
export function canDig(world: HeistWorld, direction: number): boolean {
  const wall = adjacentCell(world, playerCellOf(world), direction);
  return digsLeft(world) > 0 && kindAt(world, wall).digsInto !== undefined;
}

/** Opens a passage that anyone can walk. Returns a Refusal, if it is refused. */
export function orderDig(world: HeistWorld, direction: number, events: HeistEvents): number | undefined {
  if (!canDig(world, direction)) return Refusal.cannotDig;
  const mouth = adjacentCell(world, playerCellOf(world), direction);
  world.state.digsOnFloor++;
  world.state.tunnels++;
  events.emit('minerDug', NO_ENTITY, mouth);
  let cell = mouth;
  for (let dug = 0; dug < DIG_CELLS && kindAt(world, cell).digsInto; dug++) {
    setTile(world, cell, Tile.floor);
    events.emit('dug', NO_ENTITY, cell);
    cell = adjacentCell(world, cell, direction);
  }
  makeNoise(world, mouth, DIG_NOISE, events);
  return undefined;
}
