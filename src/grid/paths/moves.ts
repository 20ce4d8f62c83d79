import { checkOptions } from '../checks.ts';
import { legalMoves } from '../ring.ts';
import { DIAGONAL_LENGTH, type MoveOptions } from './path.ts';

/** MoveOptions, checked and with their defaults. */
export interface Moves {
  readonly diagonals: boolean;
  readonly diagonalLength: number;
  readonly cutsCorners: boolean;
  /** Neither of the last two was changed, so the pruning of jump point search holds. */
  readonly isUsual: boolean;
}

export function movesOf(options: MoveOptions): Moves {
  checkOptions(options, ['diagonals', 'diagonalCost', 'cutsCorners']);
  const { diagonals = false, diagonalCost, cutsCorners = false } = options;
  if (!diagonals && (diagonalCost !== undefined || cutsCorners))
    throw new RangeError('diagonalCost and cutsCorners need diagonals: true');
  if (
    diagonalCost !== undefined &&
    !(typeof diagonalCost === 'number' && diagonalCost >= 1 && diagonalCost <= 2)
  )
    throw new RangeError(`diagonalCost must be from 1 to 2, not ${diagonalCost}`);
  // Rounded as DIAGONAL_LENGTH is, so that sums stay exact.
  const diagonalLength = Math.round((diagonalCost ?? DIAGONAL_LENGTH) * 2 ** 30) / 2 ** 30;
  return {
    diagonals,
    diagonalLength,
    cutsCorners,
    isUsual: diagonalLength === DIAGONAL_LENGTH && !cutsCorners,
  };
}

/** The headings that can be taken from a cell whose open neighbours are `openRing`. */
export function movesFrom(openRing: number, { diagonals, cutsCorners }: Moves): number {
  return cutsCorners ? openRing : legalMoves(openRing, diagonals);
}
