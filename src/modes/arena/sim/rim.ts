// The rim is the board's outer wall, which knocked-out fighters ride along. These helpers are shared by its systems,
// the bots and the view. A place is an index into RIM.

import { defineQuery } from '../../../ecs/query.ts';
import { DIRECTIONS, EAST, isHorizontal, neighbour } from '../../../grid/grid.ts';
import { CELL, HALF_CELL } from '../../../systems/position.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { BOARD_SIZE } from './generation/board.ts';
import type { ArenaComponents, ArenaWorld } from './world.ts';

export interface RimPlace {
  readonly cell: number;
  /** The direction of the next place. */
  readonly clockwise: number;
  readonly inward: number;
  /** A corner faces no row of the board, so nobody stops or lobs there. */
  readonly isCorner: boolean;
}

function walkRound(): RimPlace[] {
  const places: RimPlace[] = [];
  let cell = 0;
  for (const turn of DIRECTIONS) {
    const clockwise = (EAST + turn) % 4;
    const length = (isHorizontal(clockwise) ? BOARD_SIZE.width : BOARD_SIZE.height) - 1;
    for (let step = 0; step < length; step++) {
      places.push({ cell, clockwise, inward: (clockwise + 1) % 4, isCorner: step === 0 });
      cell = neighbour(BOARD_SIZE, cell, clockwise);
    }
  }
  return places;
}

/** Clockwise from the north-west corner. */
export const RIM: readonly RimPlace[] = walkRound();
export const RIM_LENGTH = RIM.length * CELL;

export const riders = defineQuery(({ Player, Rider, Steering }: ArenaComponents) => [
  Player,
  Rider,
  Steering,
]);

export function isRiding({ entities, components: { Rider } }: ArenaWorld, fighter: number): boolean {
  return entities.has(fighter, Rider);
}

/** The place that a rider is nearest to. */
export function placeOf({ components: { Rider } }: ArenaWorld, rider: number): number {
  return Math.floor((Rider.along[rider] + HALF_CELL) / CELL) % RIM.length;
}

/** The cell so many steps in from a place. */
export function cellInFrom(place: number, reach: number): number {
  const { cell, inward } = RIM[place];
  return cell + reach * (neighbour(BOARD_SIZE, cell, inward) - cell);
}

/** Whether a rider at this place can aim that far in: at open ground, within the rules' reach. */
export function canAim(world: ArenaWorld, place: number, reach: number): boolean {
  if (RIM[place].isCorner || reach < 1 || reach > world.rules.lobCells) return false;
  return !kindAt(world, cellInFrom(place, reach)).solid;
}

/** How far a rider's bomb would fly: to the open cell nearest to his chosen reach. 0 if there is none. */
export function aimedReach(world: ArenaWorld, rider: number): number {
  const place = placeOf(world, rider);
  const chosen = world.components.Rider.reach[rider];
  for (let miss = 0; miss < Math.max(chosen, world.rules.lobCells); miss++) {
    if (canAim(world, place, chosen - miss)) return chosen - miss;
    if (canAim(world, place, chosen + miss)) return chosen + miss;
  }
  return 0;
}
