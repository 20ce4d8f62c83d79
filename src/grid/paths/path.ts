/** A finder reuses its path, so copy what you need before the next search. */
export interface Path {
  /** Every cell from the start to the goal, both included. Only the first `count` are in use. */
  readonly cells: Int32Array;
  readonly count: number;
  readonly cost: number;
}

export interface MoveOptions {
  /** Allows diagonal steps. The default is false. */
  readonly diagonals?: boolean;
  /** The length of a diagonal, from 1 to 2. The default is √2. */
  readonly diagonalCost?: number;
  /** Lets a diagonal pass a wall's corner, or between two. By default the cells on both sides must be open. */
  readonly cutsCorners?: boolean;
}

/** √2 to 30 binary places, so that sums are exact and routes of equal length compare as equal. */
export const DIAGONAL_LENGTH = 1518500250 / 2 ** 30;
