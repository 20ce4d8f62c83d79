import { type Board, countsOf, neighboursOf } from '../board.ts';
import { COVERED, type Position } from '../position.ts';
import { chooseMoves } from './choose-move.ts';

/** Lets the bot play from `click`. Yields before each of its choices, the same object each time, and returns whether it won. */
export function* selfPlay(board: Board, click: number): Generator<Position, boolean> {
  const { width, height } = board;
  const counts = countsOf(board);
  const mines = board.mines.reduce((sum, mine) => sum + mine, 0);
  const position = { width, height, cells: new Int8Array(counts.length).fill(COVERED) };
  let safeLeft = counts.length - mines;
  for (let moves = [click]; moves.length > 0; moves = chooseMoves(position, mines)) {
    for (const cell of moves) {
      if (board.mines[cell]) return false;
      if (position.cells[cell] !== COVERED) continue;
      position.cells[cell] = counts[cell];
      safeLeft--;
      if (counts[cell] === 0) moves.push(...neighboursOf(board, cell));
    }
    if (safeLeft === 0) return true;
    yield position;
  }
  return false;
}
