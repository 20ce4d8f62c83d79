// Minesweeper logic that knows no game. A Board says where the mines are, and a Position is what a player sees.
//
// `rules/` deduces from one or two numbers at a time, and `counting/` finds each cell's exact chance of a mine.
// On those two stand the hints (hint.ts), the no-guess generator (`dealing/`) and the bot (`bot/`).
// docs/mine-logic.md describes the methods and their limits.
import type { Size } from '../grid/grid.ts';

/** The most that one byte of a .mbf file can hold. */
export const MAX_SIDE = 255;

export interface Board extends Size {
  /** 1 for a mine, row by row. */
  readonly mines: Uint8Array;
}

/** A board's size and its number of mines. */
export interface BoardSize extends Size {
  readonly mines: number;
}

/** The up to eight cells that touch `cell`, in row order. */
export function neighboursOf({ width, height }: Size, cell: number): number[] {
  const x = cell % width;
  const y = (cell / width) | 0;
  const neighbours: number[] = [];
  for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++) {
    for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
      if (row !== y || column !== x) neighbours.push(row * width + column);
    }
  }
  return neighbours;
}

/** The mines that touch each cell. */
export function countsOf(board: Board): Uint8Array {
  const counts = new Uint8Array(board.mines.length);
  for (let cell = 0; cell < counts.length; cell++) {
    if (board.mines[cell]) for (const neighbour of neighboursOf(board, cell)) counts[neighbour]++;
  }
  return counts;
}

/** Opens the safe cell `start` and what floods from it, and lists the cells that were not yet open. */
function flood(size: Size, counts: Uint8Array, isOpen: Uint8Array, start: number): number[] {
  const opened = [start];
  isOpen[start] = 1;
  for (const cell of opened) {
    if (counts[cell] > 0) continue;
    for (const neighbour of neighboursOf(size, cell)) {
      if (!isOpen[neighbour]) opened.push(neighbour);
      isOpen[neighbour] = 1;
    }
  }
  return opened;
}

/** The cells that a first click opens, nearest first. A mine opens none. */
export function revealedBy(board: Board, cell: number): number[] {
  return board.mines[cell] ? [] : flood(board, countsOf(board), new Uint8Array(board.mines.length), cell);
}

/** 3BV is the fewest clicks that clear the board with no chord. An opening is a group of touching zeros. */
export function measure(board: Board): { bv3: number; openings: number } {
  const counts = countsOf(board);
  const isOpen = new Uint8Array(counts.length);
  let openings = 0;
  let cellsLeft = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    if (board.mines[cell]) continue;
    cellsLeft++;
    if (counts[cell] > 0 || isOpen[cell]) continue;
    openings++;
    cellsLeft -= flood(board, counts, isOpen, cell).length;
  }
  return { bv3: openings + cellsLeft, openings };
}
