import { countsOf, measure, neighboursOf } from '../../../minesweeper/board.ts';
import { Phase } from './components.ts';
import { boardOf, isCovered, type MinefieldWorld } from './world.ts';

/**
 * The score: how much of the board's 3BV is done. 3BV is the fewest clicks that clear a board: one for each opening,
 * and one for each number that touches no opening.
 */
export function solvedBv3(world: MinefieldWorld): number {
  if (world.state.phase === Phase.ready) return 0;
  const board = boardOf(world);
  const counts = countsOf(board);
  const isZero = (cell: number): boolean => counts[cell] === 0 && !board.mines[cell];
  const isCounted = new Uint8Array(counts.length);
  let unsolved = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    if (board.mines[cell] || !isCovered(world, cell) || isCounted[cell]) continue;
    if (!isZero(cell) && neighboursOf(world, cell).some(isZero)) continue;
    unsolved++;
    const group = [cell];
    isCounted[cell] = 1;
    for (const member of group) {
      for (const next of neighboursOf(world, member)) {
        if (isZero(next) && !isCounted[next]) group.push(next);
        if (isZero(next)) isCounted[next] = 1;
      }
    }
  }
  return measure(board).bv3 - unsolved;
}
