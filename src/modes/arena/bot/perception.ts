// Small facts about the board and the fighters, which any player could see.

import { DIRECTIONS, wrappedNeighbour } from '../../../grid/grid.ts';
import { CELL } from '../../../systems/position.ts';
import { tilesWhere } from '../../../systems/tiles.ts';
import { bombsInPlay } from '../sim/bombs.ts';
import { Curse } from '../sim/components.ts';
import { BOARD_SIZE } from '../sim/generation/board.ts';
import { TILES } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';

export const CELLS = BOARD_SIZE.width * BOARD_SIZE.height;
/** Later than anything that a bot plans for, and small enough to add to. */
export const NEVER = 30_000;
export const NO_DIRECTION = -1;
export const IS_RING = tilesWhere(TILES.kinds, (kind) => kind.isRing);

const NEIGHBOURS = Int16Array.from({ length: CELLS * DIRECTIONS.length }, (_, index) =>
  wrappedNeighbour(BOARD_SIZE, index >> 2, index & 3),
);

/** The next cell in a direction, from a table. It wraps round, since a classic board may be open at its edges. */
export function nextCell(cell: number, direction: number): number {
  return NEIGHBOURS[cell * 4 + direction];
}

export function isSolid(world: ArenaWorld, cell: number): boolean {
  return world.tiles.solid[world.cells.tile[cell]] === 1;
}

export function spareBombs(world: ArenaWorld, fighter: number): number {
  const { Loadout, Cursed } = world.components;
  return Cursed.kind[fighter] === Curse.dud ? 0 : Loadout.bombs[fighter] - bombsInPlay(world, fighter);
}

/** For how long flames cannot hurt a fighter. */
export function immuneTicks({ components: { Invulnerable } }: ArenaWorld, fighter: number): number {
  return Invulnerable.ticks[fighter];
}

/**
 * A stride is the time that a fighter without pick-ups takes to walk one cell. Bots time their habits in strides, so
 * that they suit both sets of rules.
 */
export function strideTicks({ rules }: ArenaWorld): number {
  return Math.ceil(CELL / rules.speed);
}
