import { clamp } from '../core/numbers.ts';
import type { World } from '../engine/world.ts';
import { directionOf, xOf, yOf } from '../grid/grid.ts';
import { diagonalShare, isBlocked, type ObstacleWorld, speedOn } from './obstacles.ts';
import { cellOf, centreOf, placeAt } from './position.ts';

export const STRIDE_SCHEMA = {
  components: {
    /** A body that glides from centre to centre. `goal` is the cell that it is in or is heading for. */
    Strider: { goal: 'i32', moving: 'u8', speed: 'u16', facing: 'u8', flies: 'u8' },
  },
  /** Each strider claims its goal, which is why they never stack. */
  cells: { claimed: 'u8' },
} as const;

export type StrideWorld = World<typeof STRIDE_SCHEMA> & ObstacleWorld;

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

/** Whether a strider would go there of its own accord. */
export function isInviting(world: StrideWorld, eid: number, cell: number): boolean {
  if (!isVacant(world, cell)) return false;
  return world.components.Strider.flies[eid] === 1 || world.tiles.safe[world.cells.tile[cell]] === 1;
}

/** `cell` must be a vacant neighbour, diagonal or not, of a strider at rest. */
export function strideTo(world: StrideWorld, eid: number, cell: number): void {
  const { Strider } = world.components;
  const from = Strider.goal[eid];
  world.cells.claimed[from] = 0;
  world.cells.claimed[cell] = 1;
  Strider.goal[eid] = cell;
  Strider.moving[eid] = 1;
  Strider.facing[eid] = directionOf(xOf(world, cell) - xOf(world, from), yOf(world, cell) - yOf(world, from));
}

export function moveStriders(world: StrideWorld): void {
  const { Position, Strider } = world.components;
  for (const eid of world.entities.inIdOrder(Strider)) {
    if (!Strider.moving[eid]) continue;
    const dx = centreOf(xOf(world, Strider.goal[eid])) - Position.x[eid];
    const dy = centreOf(yOf(world, Strider.goal[eid])) - Position.y[eid];
    let speed = Strider.speed[eid];
    if (!Strider.flies[eid]) speed = speedOn(world, cellOf(world, eid), speed);
    if (dx !== 0 && dy !== 0) speed = diagonalShare(speed);
    Position.x[eid] += clamp(dx, -speed, speed);
    Position.y[eid] += clamp(dy, -speed, speed);
    if (Math.abs(dx) <= speed && Math.abs(dy) <= speed) Strider.moving[eid] = 0;
  }
}
