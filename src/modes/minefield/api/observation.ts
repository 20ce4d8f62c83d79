// What a player of Minefield is shown. docs/observations.md describes it for those who do not read types.

import type { BaseObservation, Point } from '../../observation.ts';

export interface MinefieldObservation extends BaseObservation {
  mode: 'minefield';
  rules: 'no-guess' | 'classic';
  /** `ready` until the first dig. */
  phase: 'ready' | 'playing' | 'won' | 'lost';
  /** On the whole board. */
  mines: number;
  /** `[y][x]`: the number on each open cell, and null for a covered one. */
  numbers: (number | null)[][];
  flags: Point[];
  /** A board that was dealt before the first dig marks a safe cell. */
  start: Point | null;
  /** The mines that lost the game. */
  hit: Point[];
}
