import type { World } from '../../../ecs/world.ts';
import type { EventSink } from '../../../engine/events.ts';
import type { Board } from '../../../minesweeper/board.ts';
import { COVERED, type Position } from '../../../minesweeper/position.ts';
import type { MinefieldRules } from './rules.ts';

export const MINEFIELD_SCHEMA = {
  cells: {
    /** The number on an open cell, or COVERED. A mine stays covered, even once it is hit. */
    shown: 'i8',
    flag: 'u8',
    /** The move that opened the cell or hit its mine, counted from 1, or 0. This is all that undo needs. */
    openedBy: 'u32',
  },
  secretCells: { mine: 'u8' },
  state: {
    phase: 'i32',
    flags: 'i32',
    safeLeft: 'i32',
    /** Those that opened something. */
    moves: 'i32',
    /** Every dig, flag and chord, wasted or not. */
    clicks: 'i32',
    isAssisted: 'i32',
    /** For a board that is fixed before the first click: a safe cell to start from. Otherwise NO_CELL. */
    startCell: 'i32',
    /** For such a board: whether logic from that cell is known to clear it. */
    isProved: 'i32',
  },
} as const;

export type MinefieldWorld = World<typeof MINEFIELD_SCHEMA> & { readonly rules: MinefieldRules };

export const Phase = { ready: 0, playing: 1, won: 2, lost: 3 } as const;

/** The detail of `dug` and `chorded` is the number of cells opened. */
export type MinefieldEvent =
  | 'dug'
  | 'chorded'
  | 'chordRefused'
  | 'flagged'
  | 'unflagged'
  | 'dealRefused'
  | 'mineHit'
  | 'undone'
  | 'won'
  | 'lost';

export type MinefieldEvents = EventSink<MinefieldEvent>;

export function isCovered({ cells }: MinefieldWorld, cell: number): boolean {
  return cells.shown[cell] === COVERED;
}

export function isOver({ state }: MinefieldWorld): boolean {
  return state.phase === Phase.won || state.phase === Phase.lost;
}

export function boardOf({ width, height, secretCells }: MinefieldWorld): Board {
  return { width, height, mines: secretCells.mine };
}

/** A copy of what the player can see. After a loss, it is what he could see before the fatal move. */
export function positionOf({ width, height, cells, state }: MinefieldWorld): Position {
  const fatalMove = state.phase === Phase.lost ? state.moves : -1;
  return {
    width,
    height,
    cells: cells.shown.map((shown, cell) => (cells.openedBy[cell] === fatalMove ? COVERED : shown)),
  };
}
