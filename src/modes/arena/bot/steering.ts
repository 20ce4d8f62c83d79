// Turns "go that way" and "stay here" into input words, and says how long they take.

import { percentOf } from '../../../core/numbers.ts';
import { DX, DY, directionOf, isHorizontal, opposite } from '../../../grid/grid.ts';
import { speedOn } from '../../../systems/obstacles.ts';
import { CELL, cellOf, HALF_CELL, offCentre } from '../../../systems/position.ts';
import { STEER, steer } from '../../../systems/steering.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { Curse } from '../sim/components.ts';
import { speedOf } from '../sim/fighters.ts';
import { BOMB_REACH } from '../sim/systems/classic/move-runners.ts';
import { beltSpeedFor } from '../sim/systems/party/apply-terrain.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { isSolid, NEVER, nextCell } from './perception.ts';

/** How far a bot lets itself drift on ice or a belt before it turns back. Less would look like jitter. */
const MOST_DRIFT = CELL / 5;
/** Within this of a cell's centre, a fighter counts as in its middle. */
const MIDDLE = CELL / 3;

/** How far past the centre of its cell a fighter is, along a direction. */
function pastCentre(world: ArenaWorld, fighter: number, direction: number): number {
  const { x, y } = world.components.Position;
  return offCentre(x[fighter]) * DX[direction] + offCentre(y[fighter]) * DY[direction];
}

function offLane(world: ArenaWorld, fighter: number, direction: number): number {
  const { x, y } = world.components.Position;
  return offCentre(isHorizontal(direction) ? y[fighter] : x[fighter]);
}

function offMiddle(world: ArenaWorld, fighter: number): number {
  const { x, y } = world.components.Position;
  return Math.max(Math.abs(offCentre(x[fighter])), Math.abs(offCentre(y[fighter])));
}

export function isMidCell(world: ArenaWorld, fighter: number): boolean {
  return offMiddle(world, fighter) <= MIDDLE;
}

/** Less than a tick's walk from the centre, which under classic rules is exactly on it. */
export function isCentred(world: ArenaWorld, fighter: number): boolean {
  return offMiddle(world, fighter) < speedOn(world, cellOf(world, fighter), speedOf(world, fighter));
}

/** A fighter's speed when leaving a kind of tile. A belt slows him in every direction but its own. */
export function leavingSpeed(world: ArenaWorld, speed: number, tile: number, direction: number): number {
  const { belt } = world.tiles.kinds[tile];
  if (belt === undefined) return percentOf(speed, world.tiles.speedPercent[tile]);
  const beltSpeed = beltSpeedFor(world, speed);
  return belt === direction ? speed + beltSpeed : speed - beltSpeed;
}

/** Ticks until a fighter who sets off now is in the next cell. */
export function ticksToLeave(world: ArenaWorld, fighter: number, direction: number): number {
  const cell = cellOf(world, fighter);
  const along = pastCentre(world, fighter, direction);
  const aside = Math.abs(offLane(world, fighter, direction));
  if (world.rules.isClassic && world.cells.hasBomb[cell] && Math.max(aside, -along) >= BOMB_REACH)
    return NEVER;
  const speed = leavingSpeed(world, speedOf(world, fighter), world.cells.tile[cell], direction);
  return (((aside + HALF_CELL - along) / speed) | 0) + 1;
}

/** The word that makes a fighter face and walk this way, even under the curse that reverses the keys. */
export function press(world: ArenaWorld, fighter: number, direction: number): number {
  const key = world.components.Cursed.kind[fighter] === Curse.reversed ? opposite(direction) : direction;
  return steer(DX[key], DY[key]);
}

/** Gets into lane, then walks. */
export function walk(world: ArenaWorld, fighter: number, direction: number): number {
  const cell = cellOf(world, fighter);
  const aside = offLane(world, fighter, direction);
  const isCarried = kindAt(world, cell).belt !== undefined;
  if (Math.abs(aside) < (isCarried ? MIDDLE : speedOn(world, cell, speedOf(world, fighter))))
    return press(world, fighter, direction);
  return press(world, fighter, isHorizontal(direction) ? directionOf(0, -aside) : directionOf(-aside, 0));
}

/** One who still overlaps a bomb would walk back onto it, and so must step clear before kicking it. */
export function kick(world: ArenaWorld, fighter: number, direction: number): number {
  return walk(world, fighter, pastCentre(world, fighter, direction) > 0 ? opposite(direction) : direction);
}

/** Keeps a fighter in its cell. */
export function hold(world: ArenaWorld, fighter: number): number {
  const { Position, Walker } = world.components;
  const cell = cellOf(world, fighter);
  const { belt, isSlippery } = kindAt(world, cell);
  const inward = directionOf(-offCentre(Position.x[fighter]), -offCentre(Position.y[fighter]));
  if (belt === undefined && !isSlippery)
    return isCentred(world, fighter) ? STEER : press(world, fighter, inward);
  if (offMiddle(world, fighter) > MOST_DRIFT) return press(world, fighter, inward);

  const facing = Walker.facing[fighter];
  const isWalking = Walker.dx[fighter] !== 0 || Walker.dy[fighter] !== 0;
  if (belt !== undefined) {
    const isWalkingBack =
      isWalking && facing === opposite(belt) && pastCentre(world, fighter, belt) > -MOST_DRIFT / 2;
    return isWalkingBack ? press(world, fighter, facing) : STEER;
  }
  // On ice, only a wall to lean on stops a slide.
  for (let turn = 0; turn < 4; turn++) {
    const direction = (facing + turn) % 4;
    if (isSolid(world, nextCell(cell, direction))) return press(world, fighter, direction);
  }
  return isWalking ? press(world, fighter, facing) : STEER;
}
