// What the shared components may hold in a loaded world, and checks for a mode's `findFault`.

import {
  between,
  type ColumnConstraints,
  entityOrNone,
  type Limits,
  rowsOf,
  SWITCH,
} from '../engine/columns/constraints.ts';
import { edgeDistance, NO_CELL, type Size, xOf, yOf } from '../grid/grid.ts';
import type { FuseWorld } from './burn-fuses.ts';
import type { CrumbleWorld } from './crumble-tiles.ts';
import type { StrideWorld } from './move-striders.ts';
import { CELL, centreOf, type PositionWorld } from './position.ts';
import type { SlideWorld } from './sliding.ts';
import type { TileWorld } from './tiles.ts';
import type { MovementWorld } from './update-movement.ts';

export const DIRECTION = between(0, 3);
/** Along one axis. */
export const HEADING = between(-1, 1);
/** No body moves more than a cell in a tick. */
export const SPEED = between(0, CELL);

export function anyCell({ width, height }: Size): Limits {
  return between(0, width * height - 1);
}

export function cellOrNone({ width, height }: Size): Limits {
  return between(NO_CELL, width * height - 1);
}

export function positionConstraints({ width, height }: Size): ColumnConstraints<PositionWorld> {
  return { 'Position.x': between(0, width * CELL - 1), 'Position.y': between(0, height * CELL - 1) };
}

type SharedWorld = MovementWorld & StrideWorld & FuseWorld & SlideWorld & CrumbleWorld;

/** A constraint on a column that the world lacks is ignored. */
export function sharedConstraints(world: TileWorld): ColumnConstraints<SharedWorld> {
  const tiles = rowsOf(world.tiles.kinds);
  return {
    'cells.tile': tiles,
    'cells.hidden': { names: tiles.names.with(0, 'nothing') },
    ...positionConstraints(world),
    'Walker.pushing': cellOrNone(world),
    'Strider.unitsLeft': between(0, CELL),
    'Walker.dx': HEADING,
    'Walker.dy': HEADING,
    'Strider.dx': HEADING,
    'Strider.dy': HEADING,
    'Walker.facing': DIRECTION,
    'Strider.facing': DIRECTION,
    'Slide.direction': DIRECTION,
    'Walker.speed': SPEED,
    'Strider.speed': SPEED,
    'Slide.speed': SPEED,
    'Strider.goal': anyCell(world),
    'Crumble.cell': anyCell(world),
    'Fuse.owner': entityOrNone(world),
    'Blast.owner': entityOrNone(world),
    'Fuse.cause': between(0, 7),
    'Blast.cause': between(0, 7),
    'Fuse.pierces': SWITCH,
    'Blast.pierces': SWITCH,
    'cells.hasBomb': SWITCH,
    'cells.claimed': SWITCH,
  };
}

/** For a mode whose systems count on a wall round the map, and so never ask whether a neighbour exists. */
export function findGapInEdge(world: TileWorld): string | undefined {
  const gap = world.cells.tile.findIndex((tile, cell) => {
    if (edgeDistance(world, cell) > 0) return false;
    const { solid, digsInto, blastedInto, crumblesInto } = world.tiles.kinds[tile];
    return !solid || Boolean(digsInto ?? blastedInto ?? crumblesInto);
  });
  return gap < 0 ? undefined : `the edge of the map has a gap at ${xOf(world, gap)},${yOf(world, gap)}`;
}

/** Finds one of the bodies that overlaps the edge of the map. */
export function findBodyInEdge(world: PositionWorld, bodies: readonly number[]): string | undefined {
  const { x, y } = world.components.Position;
  const isInside = (place: number, cells: number): boolean =>
    place >= centreOf(1) && place <= centreOf(cells - 2);
  const stray = bodies.find((eid) => !isInside(x[eid], world.width) || !isInside(y[eid], world.height));
  return stray === undefined ? undefined : `entity ${stray} is in the edge of the map`;
}

export function findLostStrider(world: StrideWorld): string | undefined {
  const { Position, Strider } = world.components;
  const arrives = (eid: number): boolean =>
    Position.x[eid] + Strider.dx[eid] * Strider.unitsLeft[eid] === centreOf(xOf(world, Strider.goal[eid])) &&
    Position.y[eid] + Strider.dy[eid] * Strider.unitsLeft[eid] === centreOf(yOf(world, Strider.goal[eid]));
  const lost = world.entities.inIdOrder(Strider).find((eid) => !arrives(eid));
  return lost === undefined ? undefined : `entity ${lost} is not on its way to its goal`;
}
