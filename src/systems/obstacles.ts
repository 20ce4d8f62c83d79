import { percentOf } from '../core/numbers.ts';
import type { World } from '../ecs/world.ts';
import { NO_CELL } from '../grid/grid.ts';
import type { OBSTACLE_SCHEMA } from './components.ts';
import type { PositionWorld } from './position.ts';
import type { TileWorld } from './tiles.ts';

export type ObstacleWorld = World<typeof OBSTACLE_SCHEMA> & TileWorld & PositionWorld;

export function isBlocked(world: ObstacleWorld, cell: number): boolean {
  return (
    cell === NO_CELL || world.tiles.solid[world.cells.tile[cell]] === 1 || world.cells.hasBomb[cell] === 1
  );
}

export function speedOn(world: TileWorld, cell: number, speed: number): number {
  return percentOf(speed, world.tiles.speedPercent[world.cells.tile[cell]]);
}

/**
 * The part of a speed that goes along each axis of a course: all of it, or 71% on a diagonal. `dx` and `dy` are each
 * -1, 0 or 1. It has no branch, since in a crowd the processor could not predict one.
 */
export function axisShare(speed: number, dx: number, dy: number): number {
  return percentOf(speed, 100 - 29 * (dx & dy & 1));
}
