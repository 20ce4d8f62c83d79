import type { Size } from '../grid/grid.ts';

export const COVERED = -1;
/** Known to hold no mine, and showing no number: rock, or what lies outside a cave. */
export const NO_CLUE = -2;

/** What a player can see. Flags may be wrong, so they are left out. */
export interface Position extends Size {
  /** 0 to 8 for an open cell, else COVERED or NO_CLUE. */
  readonly cells: Int8Array;
}

export const Verdict = { Unknown: 0, Safe: 1, Mine: 2 } as const;
export type Verdict = (typeof Verdict)[keyof typeof Verdict];
