// The moves of a sliding bomb. Each mode's own system says which cells stop one, and how it comes to rest.

import { wrap } from '../core/numbers.ts';
import type { World } from '../ecs/world.ts';
import { DX, DY, neighbour } from '../grid/grid.ts';
import { occupyCell } from './bomb-cells.ts';
import type { FuseWorld } from './burn-fuses.ts';
import type { SLIDE_SCHEMA } from './components.ts';
import { CELL, cellOf, offCentre, placeAt } from './position.ts';

export type SlideWorld = World<typeof SLIDE_SCHEMA> & FuseWorld;

export function startSliding(world: SlideWorld, bomb: number, direction: number, speed: number): void {
  const { Slide } = world.components;
  world.entities.add(bomb, Slide);
  Slide.direction[bomb] = direction;
  Slide.speed[bomb] = speed;
}

/** Leaves the bomb on the centre of its cell. */
export function stopSliding(world: SlideWorld, bomb: number): void {
  placeAt(world, bomb, cellOf(world, bomb));
  world.entities.remove(bomb, world.components.Slide);
}

/** How far the bomb is past the centre of its cell, along its course. Negative before it. */
export function pastCentre({ components: { Position, Slide } }: SlideWorld, bomb: number): number {
  const direction = Slide.direction[bomb];
  return offCentre(Position.x[bomb]) * DX[direction] + offCentre(Position.y[bomb]) * DY[direction];
}

/** Whether the bomb has reached the centre of its cell, and may not enter the next. */
export function isSlideBlocked<W extends SlideWorld>(
  world: W,
  bomb: number,
  canEnter: (world: W, cell: number) => boolean,
): boolean {
  if (pastCentre(world, bomb) < 0) return false;
  return !canEnter(world, neighbour(world, cellOf(world, bomb), world.components.Slide.direction[bomb]));
}

/** Moves the bomb along its course, over anything, and round the edges of the map. */
export function shiftBomb(world: SlideWorld, bomb: number, distance: number): void {
  const { Position, Slide } = world.components;
  const direction = Slide.direction[bomb];
  Position.x[bomb] = wrap(Position.x[bomb] + DX[direction] * distance, world.width * CELL);
  Position.y[bomb] = wrap(Position.y[bomb] + DY[direction] * distance, world.height * CELL);
}

/** The same for a bomb on the ground, which blocks whichever cell it is in. */
export function slideBomb(world: SlideWorld, bomb: number, distance: number): void {
  world.cells.hasBomb[cellOf(world, bomb)] = 0;
  shiftBomb(world, bomb, distance);
  occupyCell(world, bomb);
}
