// The stride system. Monsters do not steer freely: each picks a neighbouring cell, claims it, and glides to its
// centre. This moves them on their way. Other systems choose where to, by calling `strideTo`.

import { percentOf } from '../core/numbers.ts';
import { defineQuery, Not } from '../ecs/query.ts';
import type { World } from '../ecs/world.ts';
import { directionOf, NO_CELL, xOf, yOf } from '../grid/grid.ts';
import type { STRIDE_SCHEMA } from './components.ts';
import { axisShare, isBlocked, type ObstacleWorld } from './obstacles.ts';
import { CELL, cellAtPoint, placeAt } from './position.ts';
import { groundOf } from './tiles.ts';

export type StrideWorld = World<typeof STRIDE_SCHEMA> & ObstacleWorld;
type StrideComponents = StrideWorld['components'];

const stridersOnFoot = defineQuery(({ Position, Strider, Flying }: StrideComponents) => [
  Position,
  Strider,
  Not(Flying),
]);
const flyingStriders = defineQuery(({ Position, Strider, Flying }: StrideComponents) => [
  Position,
  Strider,
  Flying,
]);

export function moveStriders(world: StrideWorld): void {
  glide(world, stridersOnFoot(world), groundOf(world).changesSpeed);
  glide(world, flyingStriders(world), false);
}

function glide(world: StrideWorld, striders: readonly number[], feelsGround: boolean): void {
  const { x, y } = world.components.Position;
  const { dx, dy, unitsLeft, speed } = world.components.Strider;
  // Looked up once, since this loop may run over thousands.
  const { width } = world;
  const { tile } = world.cells;
  const { speedPercent } = world.tiles;
  for (let index = 0; index < striders.length; index++) {
    const eid = striders[index];
    const left = unitsLeft[eid];
    if (left === 0) continue;
    const pace =
      feelsGround === true
        ? percentOf(speed[eid], speedPercent[tile[cellAtPoint(width, x[eid], y[eid])]])
        : speed[eid];
    const signX = dx[eid];
    const signY = dy[eid];
    const distance = Math.min(left, axisShare(pace, signX, signY));
    x[eid] += signX * distance;
    y[eid] += signY * distance;
    unitsLeft[eid] = left - distance;
  }
}

export function placeStrider(world: StrideWorld, eid: number, cell: number): void {
  placeAt(world, eid, cell);
  world.components.Strider.goal[eid] = cell;
  world.cells.claimed[cell] = 1;
}

export function despawnStrider(world: StrideWorld, eid: number): void {
  world.cells.claimed[world.components.Strider.goal[eid]] = 0;
  world.entities.despawn(eid);
}

export function isVacant(world: StrideWorld, cell: number): boolean {
  return !isBlocked(world, cell) && world.cells.claimed[cell] === 0;
}

/** Whether a strider would choose to go there: the cell is vacant, and would not hurt it. */
export function isInviting(world: StrideWorld, eid: number, cell: number): boolean {
  const { claimed, hasBomb, tile } = world.cells;
  if (cell === NO_CELL || (claimed[cell] | hasBomb[cell]) !== 0) return false;
  if (world.tiles.safe[tile[cell]] === 1) return true;
  return world.tiles.solid[tile[cell]] === 0 && world.entities.has(eid, world.components.Flying);
}

/** `cell` must be a vacant neighbour, diagonal or not, of a strider at rest. */
export function strideTo(world: StrideWorld, eid: number, cell: number): void {
  const from = world.components.Strider.goal[eid];
  strideBy(world, eid, xOf(world, cell) - xOf(world, from), yOf(world, cell) - yOf(world, from));
}

/** The same, to the neighbour at an offset. */
export function strideBy(world: StrideWorld, eid: number, dx: number, dy: number): void {
  const { Strider } = world.components;
  const { claimed } = world.cells;
  const from = Strider.goal[eid];
  const cell = from + dx + dy * world.width;
  claimed[from] = 0;
  claimed[cell] = 1;
  Strider.goal[eid] = cell;
  Strider.dx[eid] = dx;
  Strider.dy[eid] = dy;
  Strider.unitsLeft[eid] = CELL;
  Strider.facing[eid] = directionOf(dx, dy);
}
