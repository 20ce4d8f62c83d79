// The minesweeper bot. It opens what the rules prove safe, then what counting proves safe, and only then guesses.
import { cellsWhere, NO_CELL } from '../../grid/grid.ts';
import { findCertainties } from '../counting/certainties.ts';
import { countLayouts } from '../counting/layouts.ts';
import { finish, WorkBudget } from '../job.ts';
import { COVERED, type Position, Verdict } from '../position.ts';
import { borrowDeducer, type Deducer } from '../rules/deducer.ts';
import { BITS_IN } from '../rules/padded-grid.ts';
import { chooseGuess } from './guess.ts';

/** About a tenth of a second, since a bot moves inside a frame. */
const MOST_WORK = 20_000_000;

function safeCellsOf({ trail, settledCount, verdicts, grid }: Deducer): number[] {
  const safe: number[] = [];
  for (let index = 0; index < settledCount; index++) {
    if (verdicts[trail[index]] === Verdict.Safe) safe.push(grid.toCell(trail[index]));
  }
  return safe;
}

function unknownCellsOf(position: Position, { verdicts, grid }: Deducer): number[] {
  return cellsWhere(position, (cell) => verdicts[grid.toPadded(cell)] === Verdict.Unknown);
}

/**
 * For a position too hard to count: any component's safe cells, or else the cell whose riskiest number is least
 * risky.
 */
function chooseByHeuristic(position: Position, mines: number): number[] {
  const deducer = borrowDeducer(position).load(position).applyPairs();
  const { found } = finish(findCertainties(deducer, new WorkBudget(), MOST_WORK));
  const safe = found.filter(({ isMine }) => !isMine).map(({ cell }) => cell);
  if (safe.length > 0) return safe;
  const { grid, isClue, needs, unknowns } = deducer;
  const density = (mines - deducer.mineCount) / deducer.unknownCount;
  const foundMines = new Set(found.map(({ cell }) => cell));
  let best: number[] = [];
  let leastRisk = Infinity;
  for (const cell of unknownCellsOf(position, deducer)) {
    const clues = grid.around(grid.toPadded(cell), 0xff).filter((padded) => isClue[padded]);
    const risks = clues.map((clue) => needs[clue] / BITS_IN[unknowns[clue]]);
    const risk = clues.length > 0 ? Math.max(...risks) : density;
    if (risk >= leastRisk || foundMines.has(cell)) continue;
    best = [cell];
    leastRisk = risk;
  }
  return best;
}

/** The cells to open next: safe ones if any can be proved, else one guess. None if only mines are left. */
export function chooseMoves(position: Position, mines: number): number[] {
  // A corner has the fewest neighbours, so it is the likeliest to be an opening.
  if (position.cells.every((cell) => cell === COVERED)) return [0];
  const deducer = borrowDeducer(position).load(position).applyPairs();
  const safe = safeCellsOf(deducer);
  if (safe.length > 0) return safe;
  if (deducer.mineCount === mines) return unknownCellsOf(position, deducer);

  const budget = new WorkBudget();
  const odds = finish(budget.limit(MOST_WORK, countLayouts(position, mines, budget, undefined, deducer)));
  if (odds?.kind !== 'counted') return chooseByHeuristic(position, mines);
  const certain = cellsWhere(position, (cell) => odds.probability[cell] === 0);
  if (certain.length > 0) return certain;
  const guess = chooseGuess(position, mines, odds);
  return guess === NO_CELL ? [] : [guess];
}
