// Reads a board from a level file. If the file marks no start, it looks for one from which logic clears the board.

import { type Fault, fault } from '../../../../core/fault.ts';
import type { InputError } from '../../../../core/input-error.ts';
import type { LevelPicture } from '../../../../engine/mode.ts';
import { type Board, countsOf, MAX_SIDE, neighboursOf } from '../../../../minesweeper/board.ts';
import { TrialSolver } from '../../../../minesweeper/dealing/trial-solver.ts';

export const START = '@';
/** How many of a board's openings are tried, in search of one from which it needs no guess. */
const OPENINGS_TRIED = 24;

/** A board whose mines are laid before the first click, with a safe cell to start from. */
export interface FixedBoard {
  readonly board: Board;
  readonly start: number;
}

export function isSolvableFrom(board: Board, start: number): boolean {
  return new TrialSolver(board, start).applyPairs().isCleared;
}

/** One cell of each opening, the largest first. */
function openingsOf(board: Board): number[] {
  const counts = countsOf(board);
  const isDone = board.mines.map((mine, cell) => Number(mine === 1 || counts[cell] > 0));
  const openings: number[][] = [];
  for (let first = 0; first < isDone.length; first++) {
    if (isDone[first]) continue;
    const zeros = [first];
    isDone[first] = 1;
    for (const zero of zeros) {
      for (const next of neighboursOf(board, zero)) {
        if (!isDone[next]) zeros.push(next);
        isDone[next] = 1;
      }
    }
    openings.push(zeros);
  }
  return openings.sort((a, b) => b.length - a.length).map((zeros) => zeros[zeros.length >> 1]);
}

export function readLevel(picture: LevelPicture): FixedBoard {
  const { rows } = picture;
  const [width, height] = [rows[0].length, rows.length];
  if (Math.max(width, height) > MAX_SIDE)
    throw picture.error(fault('level-minefield.too-large', { width, height, most: MAX_SIDE }));
  const symbols = rows.join('');
  const refuseAt = (cell: number, cause: Fault): InputError =>
    picture.error(cause, cell % width, (cell / width) | 0);
  const strange = symbols.search(/[^*.@]/);
  if (strange >= 0) throw refuseAt(strange, fault('level-minefield.symbols'));
  const marked = symbols.indexOf(START);
  if (marked !== symbols.lastIndexOf(START))
    throw refuseAt(symbols.lastIndexOf(START), fault('level-minefield.second-start'));
  if (!/[.@]/.test(symbols)) throw picture.error(fault('level-minefield.all-mines'));

  const board = { width, height, mines: Uint8Array.from(symbols, (symbol) => Number(symbol === '*')) };
  if (marked >= 0) return { board, start: marked };
  const openings = openingsOf(board).slice(0, OPENINGS_TRIED);
  return {
    board,
    start: openings.find((cell) => isSolvableFrom(board, cell)) ?? openings[0] ?? symbols.indexOf('.'),
  };
}
