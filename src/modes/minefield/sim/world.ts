import type { World } from '../../../ecs/world.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import type { Board } from '../../../minesweeper/board.ts';
import { COVERED, type Position } from '../../../minesweeper/position.ts';
import { type MINEFIELD_SCHEMA, Phase } from './components.ts';
import type { MinefieldRules } from './rules.ts';

export type MinefieldWorld = World<typeof MINEFIELD_SCHEMA> & { readonly rules: MinefieldRules };

export function isCovered({ cells }: MinefieldWorld, cell: number): boolean {
  return cells.shown[cell] === COVERED;
}

export function isOver({ state }: MinefieldWorld): boolean {
  return state.phase === Phase.won || state.phase === Phase.lost;
}

export function boardOf({ width, height, secretCells }: MinefieldWorld): Board {
  return { width, height, mines: secretCells.mine };
}

/** A copy of what the player can see. After a loss, it is the board before the fatal move. */
export function positionOf({ width, height, cells, state }: MinefieldWorld): Position {
  const fatalMove = state.phase === Phase.lost ? state.moves : -1;
  return {
    width,
    height,
    cells: cells.shown.map((shown, cell) => (cells.openedBy[cell] === fatalMove ? COVERED : shown)),
  };
}

/** The mines that the fatal move hit. */
export function minesHit(world: MinefieldWorld): number[] {
  const { openedBy } = world.cells;
  return [...openedBy.keys()].filter((cell) => openedBy[cell] !== 0 && isCovered(world, cell));
}

/** The first move cannot be undone, since the mines were laid for it. */
export function canUndo({ state }: MinefieldWorld): boolean {
  return state.moves > 1 && state.phase !== Phase.won;
}

/** Whether the mines have been laid. */
export function isDealt({ state }: MinefieldWorld): boolean {
  return state.phase !== Phase.ready || state.startCell !== NO_CELL;
}
