// The movement system. It moves each steered body along its course, and slides it round corners into a lane, a row
// or column of cells. A body is a whole cell wide, so a wall can only stop it on a cell's centre line, and it can
// always walk off a bomb that it overlaps.

import { defineQuery } from '../ecs/query.ts';
import type { World } from '../ecs/world.ts';
import { DX, DY, directionOf, isHorizontal, NO_CELL, neighbour, shifted } from '../grid/grid.ts';
import type { MOVEMENT_SCHEMA } from './components.ts';
import { diagonalShare, isBlocked, type ObstacleWorld, speedOn } from './obstacles.ts';
import { CELL, cellOf, offCentre } from './position.ts';
import { kindAt } from './tiles.ts';

export type MovementWorld = World<typeof MOVEMENT_SCHEMA> & ObstacleWorld;

/** A body that meets a dead end dodges into the open lane beside it, if it overlaps that lane by this much. */
const DODGE_OFFSET = CELL / 4;

const walkingBodies = defineQuery(({ Position, Walker }: MovementWorld['components']) => [Position, Walker]);

export function updateMovement(world: MovementWorld): void {
  const { Walker } = world.components;
  const walkers = walkingBodies(world);
  for (let index = 0; index < walkers.length; index++) {
    const eid = walkers[index];
    const dx = Walker.dx[eid];
    const dy = Walker.dy[eid];
    Walker.pushing[eid] = NO_CELL;
    if (dx === 0 && dy === 0) continue;
    const speed = speedOn(world, cellOf(world, eid), Walker.speed[eid]);
    if (dx !== 0 && dy !== 0) walkDiagonally(world, eid, speed);
    else walkStraight(world, eid, directionOf(dx, dy), speed);
  }
}

function walkStraight(world: MovementWorld, eid: number, direction: number, speed: number): void {
  const { Position, Walker } = world.components;
  Walker.facing[eid] = direction;
  const unspent = advance(world, eid, direction, speed);
  if (unspent === 0) return;

  const across = isHorizontal(direction) ? Position.y : Position.x;
  const offset = offCentre(across[eid]);
  const ahead = neighbour(world, cellOf(world, eid), direction);
  const isDeadEnd = isBlocked(world, ahead) && (ahead === NO_CELL || !kindAt(world, ahead).digsInto);
  if (isBlocked(world, ahead)) Walker.pushing[eid] = ahead;

  if (!isDeadEnd) {
    slideIntoLane(world, eid, direction, unspent);
  } else if (Math.abs(offset) >= DODGE_OFFSET && !isBlocked(world, aheadInOtherLane(world, eid, direction))) {
    across[eid] += Math.sign(offset) * unspent;
    Walker.pushing[eid] = NO_CELL;
  }
}

/** Moves a body against its will, as a conveyor does. It is drawn into lane if a corner would catch it. */
export function carry(world: MovementWorld, eid: number, direction: number, distance: number): void {
  const unspent = advance(world, eid, direction, distance);
  if (!isBlocked(world, neighbour(world, cellOf(world, eid), direction)))
    slideIntoLane(world, eid, direction, unspent);
}

function slideIntoLane(world: MovementWorld, eid: number, direction: number, distance: number): void {
  const { Position } = world.components;
  const across = isHorizontal(direction) ? Position.y : Position.x;
  const offset = offCentre(across[eid]);
  const slide = Math.min(distance, Math.abs(offset));
  across[eid] -= Math.sign(offset) * slide;
  advance(world, eid, direction, distance - slide);
}

function walkDiagonally(world: MovementWorld, eid: number, speed: number): void {
  const { Walker } = world.components;
  const horizontal = directionOf(Walker.dx[eid], 0);
  const vertical = directionOf(0, Walker.dy[eid]);
  const onward = Walker.facing[eid] === vertical ? vertical : horizontal;
  const aside = onward === vertical ? horizontal : vertical;
  const canGoOnward = canAdvance(world, eid, onward);
  const canGoAside = canAdvance(world, eid, aside);

  const facing = canGoAside && !canGoOnward ? aside : onward;
  Walker.facing[eid] = facing;
  if (canGoOnward && canGoAside) {
    // Aside first, so that a body running along a wall turns into a gap instead of passing it.
    advance(world, eid, aside, diagonalShare(speed));
    advance(world, eid, onward, diagonalShare(speed));
  } else if (canGoOnward || canGoAside) {
    // Land on each centre line, since only there can the body fit into a gap.
    const stride = Math.min(speed, toCentreLine(world, eid, facing) || CELL);
    advance(world, eid, facing, stride);
    // If there is no gap, use the rest of the step too. Otherwise a conveyor could hold the body on the line.
    if (!canAdvance(world, eid, facing === onward ? aside : onward))
      advance(world, eid, facing, speed - stride);
  } else {
    Walker.pushing[eid] = neighbour(world, cellOf(world, eid), facing);
  }
}

/** Moves up to `distance`, and returns what an obstacle left unspent. */
function advance(world: MovementWorld, eid: number, direction: number, distance: number): number {
  const { Position } = world.components;
  const free = Math.min(distance, toCentreLine(world, eid, direction));
  Position.x[eid] += DX[direction] * free;
  Position.y[eid] += DY[direction] * free;
  const rest = distance - free;
  if (rest === 0 || !canAdvance(world, eid, direction)) return rest;
  Position.x[eid] += DX[direction] * rest;
  Position.y[eid] += DY[direction] * rest;
  return 0;
}

function toCentreLine(world: MovementWorld, eid: number, direction: number): number {
  const { Position } = world.components;
  const past = offCentre(Position.x[eid]) * DX[direction] + offCentre(Position.y[eid]) * DY[direction];
  return past > 0 ? CELL - past : Math.abs(past);
}

function canAdvance(world: MovementWorld, eid: number, direction: number): boolean {
  if (toCentreLine(world, eid, direction) > 0) return true;
  return (
    !isBlocked(world, neighbour(world, cellOf(world, eid), direction)) &&
    !isBlocked(world, aheadInOtherLane(world, eid, direction))
  );
}

/** The cell ahead in the second lane that a body overlaps, or in its own if it is in lane. */
function aheadInOtherLane(world: MovementWorld, eid: number, direction: number): number {
  const { Position } = world.components;
  const dx = DX[direction] || Math.sign(offCentre(Position.x[eid]));
  const dy = DY[direction] || Math.sign(offCentre(Position.y[eid]));
  return shifted(world, cellOf(world, eid), dx, dy);
}
