// What Minefield is made of. It is a grid of cells, so it has columns by cell and no entities.

import { defineEnum } from '../../../core/enums.ts';

export const Phase = defineEnum(['ready', 'playing', 'won', 'lost']);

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
    /** `ready` until the first dig. */
    phase: 'i32',
    flags: 'i32',
    /** The safe cells that are still covered. */
    safeLeft: 'i32',
    /** The digs and chords that opened something. */
    moves: 'i32',
    /** Every dig, flag and chord, wasted or not. */
    clicks: 'i32',
    /** 1 once a hint, the probabilities or undo has been used. */
    isAssisted: 'i32',
    /** For a board that is fixed before the first click: a safe cell to start from. Otherwise NO_CELL. */
    startCell: 'i32',
    /** For such a board: 1 if logic alone is known to clear it from that cell. */
    isProved: 'i32',
  },
} as const;
