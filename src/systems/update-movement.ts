// The movement system. It moves each steered body along its course, and slides it round corners into a lane, a row
// or column of cells. A body is a whole cell wide, so a wall can only stop it on a cell's centre line, and it can
// always walk off a bomb that it overlaps.

import { percentOf } from '../core/numbers.ts';
import { defineQuery } from '../ecs/query.ts';
import type { World } from '../ecs/world.ts';
import { cellAt, DX, DY, directionOf, isHorizontal, NO_CELL, type Size } from '../grid/grid.ts';
import type { MOVEMENT_SCHEMA } from './components.ts';
import { axisShare, isBlocked, type ObstacleWorld } from './obstacles.ts';
import { CELL, cellAtPoint, HALF_CELL, offCentre } from './position.ts';
import { kindAt } from './tiles.ts';

export type MovementWorld = World<typeof MOVEMENT_SCHEMA> & ObstacleWorld;

/** A body that meets a dead end dodges into the open lane beside it, if it overlaps that lane by this much. */
const DODGE_OFFSET = CELL / 4;

const walkingBodies = defineQuery(({ Position, Walker }: MovementWorld['components']) => [Position, Walker]);

export function updateMovement(world: MovementWorld): void {
  const { Position, Walker } = world.components;
  const walkers = walkingBodies(world);
  const { width } = world;
  const { tile } = world.cells;
  const { speedPercent } = world.tiles;
  for (let index = 0; index < walkers.length; index++) {
    const eid = walkers[index];
    const dx = Walker.dx[eid];
    const dy = Walker.dy[eid];
    Walker.pushing[eid] = NO_CELL;
    if ((dx | dy) === 0) continue;
    const x = Position.x[eid];
    const y = Position.y[eid];
    const speed = percentOf(Walker.speed[eid], speedPercent[tile[cellAtPoint(width, x, y)]]);
    const step = axisShare(speed, dx, dy);
    const facing = facingOnCourse(Walker.facing[eid], dx, dy);
    Walker.facing[eid] = facing;
    if (staysOffLines(x, dx, step) && staysOffLines(y, dy, step)) {
      // Most steps end before the next centre line, so nothing can be in their way.
      Position.x[eid] = x + Math.imul(dx, step);
      Position.y[eid] = y + Math.imul(dy, step);
    } else if (dx !== 0 && dy !== 0) walkDiagonally(world, eid, speed);
    else walkStraight(world, eid, facing, speed);
  }
}

/** On a diagonal a body faces east or west, unless it already faces the diagonal's north or south. */
function facingOnCourse(facing: number, dx: number, dy: number): number {
  // Arithmetic, since in a crowd the processor could not predict a branch. EAST is 1 and WEST 3; NORTH 0 and SOUTH 2.
  const horizontal = 2 - dx;
  const vertical = 1 + dy;
  const isVertical = dy & (~dx | Number(facing === vertical)) & 1;
  return horizontal + isVertical * (vertical - horizontal);
}

/** Whether a step along one axis starts and ends between the same two centre lines. With a `sign` of 0, it does. */
function staysOffLines(coordinate: number, sign: number, step: number): boolean {
  // The last term keeps a body that does not move along this axis from counting as on a line.
  const start = ((coordinate + HALF_CELL) % CELL) | (~sign & 1);
  const end = start + Math.imul(sign, step);
  return start > 0 && end > 0 && end < CELL;
}

/** From a coordinate to the next centre line in the direction of `sign`. 0 on one. */
function unitsToCentre(coordinate: number, sign: number): number {
  // `imul` never gives -0, which would turn the arithmetic of the whole system to floating point.
  return (CELL - Math.imul(offCentre(coordinate), sign)) % CELL;
}

function walkStraight(world: MovementWorld, eid: number, direction: number, speed: number): void {
  const unspent = advance(world, eid, direction, speed);
  if (unspent === 0) return;

  const { Position, Walker } = world.components;
  const x = Position.x[eid];
  const y = Position.y[eid];
  const ahead = cellAhead(world, x, y, direction);
  const isPushing = isBlocked(world, ahead);
  if (isPushing) Walker.pushing[eid] = ahead;
  const offset = offCentre(isHorizontal(direction) ? y : x);
  if (offset === 0) return;

  const isDeadEnd = isPushing && (ahead === NO_CELL || !kindAt(world, ahead).digsInto);
  if (!isDeadEnd) {
    slideIntoLane(world, eid, direction, unspent);
  } else if (
    Math.abs(offset) >= DODGE_OFFSET &&
    !isBlocked(world, aheadInOtherLane(world, x, y, direction))
  ) {
    (isHorizontal(direction) ? Position.y : Position.x)[eid] += Math.sign(offset) * unspent;
    Walker.pushing[eid] = NO_CELL;
  }
}

/** Moves a body against its will, as a conveyor does. It is drawn into lane if a corner would catch it. */
export function carry(world: MovementWorld, eid: number, direction: number, distance: number): void {
  const { x, y } = world.components.Position;
  const unspent = advance(world, eid, direction, distance);
  if (!isBlocked(world, cellAhead(world, x[eid], y[eid], direction)))
    slideIntoLane(world, eid, direction, unspent);
}

function slideIntoLane(world: MovementWorld, eid: number, direction: number, distance: number): void {
  const { Position } = world.components;
  const across = isHorizontal(direction) ? Position.y : Position.x;
  const offset = offCentre(across[eid]);
  const slide = Math.min(distance, Math.abs(offset));
  across[eid] -= Math.imul(Math.sign(offset), slide);
  advance(world, eid, direction, distance - slide);
}

function walkDiagonally(world: MovementWorld, eid: number, speed: number): void {
  const { Position, Walker } = world.components;
  const x = Position.x[eid];
  const y = Position.y[eid];
  const dx = Walker.dx[eid];
  const dy = Walker.dy[eid];
  const onward = Walker.facing[eid];
  const aside = isHorizontal(onward) ? directionOf(0, dy) : directionOf(dx, 0);
  const canGoOnward = canAdvance(world, x, y, onward);
  const canGoAside = canAdvance(world, x, y, aside);

  if (canGoOnward && canGoAside) {
    // Aside first, so that a body running along a wall turns into a gap instead of passing it.
    advance(world, eid, aside, axisShare(speed, dx, dy));
    advance(world, eid, onward, axisShare(speed, dx, dy));
  } else if (canGoOnward) {
    walkAlongWall(world, eid, onward, aside, speed);
  } else if (canGoAside) {
    Walker.facing[eid] = aside;
    walkAlongWall(world, eid, aside, onward, speed);
  } else {
    Walker.pushing[eid] = cellAhead(world, x, y, onward);
  }
}

function walkAlongWall(world: MovementWorld, eid: number, along: number, wall: number, speed: number): void {
  const { x, y } = world.components.Position;
  // Land on each centre line, since only there can the body fit into a gap.
  const stride = Math.min(speed, toCentreLine(x[eid], y[eid], along) || CELL);
  advance(world, eid, along, stride);
  // If there is no gap, use the rest of the step too. Otherwise a conveyor could hold the body on the line.
  if (stride < speed && !canAdvance(world, x[eid], y[eid], wall)) advance(world, eid, along, speed - stride);
}

/** Moves up to `distance`, and returns what an obstacle left unspent. */
function advance(world: MovementWorld, eid: number, direction: number, distance: number): number {
  const { Position } = world.components;
  const x = Position.x[eid];
  const y = Position.y[eid];
  const dx = DX[direction];
  const dy = DY[direction];
  const free = toCentreLine(x, y, direction);
  const isClear =
    distance <= free || isWayOpen(world, x + Math.imul(dx, free), y + Math.imul(dy, free), direction);
  const moved = isClear ? distance : free;
  Position.x[eid] = x + Math.imul(dx, moved);
  Position.y[eid] = y + Math.imul(dy, moved);
  return distance - moved;
}

function toCentreLine(x: number, y: number, direction: number): number {
  return unitsToCentre(x, DX[direction]) + unitsToCentre(y, DY[direction]);
}

function canAdvance(world: MovementWorld, x: number, y: number, direction: number): boolean {
  return toCentreLine(x, y, direction) > 0 || isWayOpen(world, x, y, direction);
}

/** Whether a body on a centre line can leave it. */
function isWayOpen(world: MovementWorld, x: number, y: number, direction: number): boolean {
  const ahead = cellAhead(world, x, y, direction);
  if (isBlocked(world, ahead)) return false;
  const beside = aheadInOtherLane(world, x, y, direction);
  return beside === ahead || !isBlocked(world, beside);
}

function cellAhead(size: Size, x: number, y: number, direction: number): number {
  return cellAt(size, ((x / CELL) | 0) + DX[direction], ((y / CELL) | 0) + DY[direction]);
}

/** The cell ahead in the second lane that a body overlaps, or in its own if it is in lane. */
function aheadInOtherLane(size: Size, x: number, y: number, direction: number): number {
  const dx = DX[direction] || Math.sign(offCentre(x));
  const dy = DY[direction] || Math.sign(offCentre(y));
  return cellAt(size, ((x / CELL) | 0) + dx, ((y / CELL) | 0) + dy);
}
