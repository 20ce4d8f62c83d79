import type { World } from '../ecs/world.ts';
import { xOf, yOf } from '../grid/grid.ts';
import type { POSITION_SCHEMA } from './components.ts';
import { CELL, HALF_CELL } from './units.ts';

export { CELL, HALF_CELL };

export type PositionWorld = World<typeof POSITION_SCHEMA>;

export function cellOf(world: PositionWorld, eid: number): number {
  const { Position } = world.components;
  return cellAtPoint(world.width, Position.x[eid], Position.y[eid]);
}

/** The same for any point, on a map that is `width` cells wide. */
export function cellAtPoint(width: number, x: number, y: number): number {
  return ((y / CELL) | 0) * width + ((x / CELL) | 0);
}

export function centreOf(columnOrRow: number): number {
  return columnOrRow * CELL + HALF_CELL;
}

/** How far a coordinate lies past the centre of its cell. */
export function offCentre(coordinate: number): number {
  return (coordinate % CELL) - HALF_CELL;
}

export function placeAt(world: PositionWorld, eid: number, cell: number): void {
  const { Position } = world.components;
  Position.x[eid] = centreOf(xOf(world, cell));
  Position.y[eid] = centreOf(yOf(world, cell));
}

export function areTouching(world: PositionWorld, a: number, b: number, reach: number): boolean {
  const { x, y } = world.components.Position;
  return Math.abs(x[a] - x[b]) < reach && Math.abs(y[a] - y[b]) < reach;
}
