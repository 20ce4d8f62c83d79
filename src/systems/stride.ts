import type { World } from '../ecs/world.ts';
import { directionOf, xOf, yOf } from '../grid/grid.ts';
import { diagonalShare, isBlocked, type ObstacleWorld, speedOn } from './obstacles.ts';
import { CELL, cellOf, placeAt } from './position.ts';

export const STRIDE_SCHEMA = {
  components: {
    /** A body that glides from centre to centre. `goal` is the cell that it is in, or is `unitsLeft` from. */
    Strider: { goal: 'i32', dx: 'i8', dy: 'i8', unitsLeft: 'u16', speed: 'u16', facing: 'u8', flies: 'u8' },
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
  Strider.dx[eid] = xOf(world, cell) - xOf(world, from);
  Strider.dy[eid] = yOf(world, cell) - yOf(world, from);
  Strider.unitsLeft[eid] = CELL;
  Strider.facing[eid] = directionOf(Strider.dx[eid], Strider.dy[eid]);
}

export function moveStriders(world: StrideWorld): void {
  const { x, y } = world.components.Position;
  const { dx, dy, unitsLeft, speed, flies } = world.components.Strider;
  const striders = world.entities.inIdOrder(world.components.Strider);
  for (let index = 0; index < striders.length; index++) {
    const eid = striders[index];
    if (unitsLeft[eid] === 0) continue;
    const pace = flies[eid] ? speed[eid] : speedOn(world, cellOf(world, eid), speed[eid]);
    const distance = Math.min(unitsLeft[eid], dx[eid] !== 0 && dy[eid] !== 0 ? diagonalShare(pace) : pace);
    x[eid] += dx[eid] * distance;
    y[eid] += dy[eid] * distance;
    unitsLeft[eid] -= distance;
  }
}
