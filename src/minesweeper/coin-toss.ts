import { NO_CELL } from '../grid/grid.ts';
import { neighboursOf } from './board.ts';
import type { Position } from './position.ts';

/**
 * Two cells side by side that no number, present or to come, can tell apart, and that cannot both be mines.
 * If either is a mine the toss cannot be avoided, so it is best taken now, while what it opens is still of use.
 * Returns one of them, or NO_CELL.
 */
export function findCoinToss(position: Position, probability: Float64Array): number {
  const { width, cells } = position;
  const isDoubtful = (cell: number): boolean => probability[cell] > 0 && probability[cell] < 1;
  const needsOneMine = (cell: number): boolean =>
    cells[cell] > 0 &&
    cells[cell] === 1 + neighboursOf(position, cell).filter((other) => probability[other] === 1).length;
  const canShowNumber = (cell: number): boolean => cells[cell] >= 0 || probability[cell] < 1;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isDoubtful(cell)) continue;
    const own = neighboursOf(position, cell);
    if (!own.some(needsOneMine)) continue;
    for (const twin of own) {
      if ((twin !== cell + 1 && twin !== cell + width) || !isDoubtful(twin)) continue;
      const twins = neighboursOf(position, twin);
      const tellsApart = (other: number): boolean =>
        other !== cell &&
        other !== twin &&
        own.includes(other) !== twins.includes(other) &&
        canShowNumber(other);
      if (!own.some(tellsApart) && !twins.some(tellsApart)) return cell;
    }
  }
  return NO_CELL;
}
