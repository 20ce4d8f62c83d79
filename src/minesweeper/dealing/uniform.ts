import { type Random, randomBelow } from '../../core/random.ts';
import type { Board, BoardSize } from '../board.ts';

/**
 * A classic board, by selection sampling: the clicked cell is safe, and every layout of the others is equally
 * likely.
 */
export function dealUniform({ width, height, mines }: BoardSize, click: number, random: Random): Board {
  const board = { width, height, mines: new Uint8Array(width * height) };
  let cellsLeft = width * height - 1;
  if (!Number.isInteger(mines) || mines < 0 || mines > cellsLeft)
    throw new RangeError(`there is room for 0 to ${cellsLeft} mines, not ${mines}`);
  for (let cell = 0, minesLeft = mines; minesLeft > 0; cell++) {
    if (cell === click || randomBelow(random, cellsLeft--) >= minesLeft) continue;
    board.mines[cell] = 1;
    minesLeft--;
  }
  return board;
}
