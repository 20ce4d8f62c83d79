import { cellsWhere, NO_CELL } from '../grid/grid.ts';
import { findCertainties } from './certainties.ts';
import { borrowDeducer, type Deducer } from './deducer.ts';
import { chooseGuess } from './guess.ts';
import { finish, Meter } from './job.ts';
import { countLayouts } from './layouts.ts';
import { COVERED, type Position, Verdict } from './position.ts';
import { BITS_IN } from './spots.ts';

/** About a tenth of a second, since a bot moves inside a frame. */
const MOST_WORK = 20_000_000;

function safeCellsOf({ trail, settledCount, verdicts, spots }: Deducer): number[] {
  const safe: number[] = [];
  for (let index = 0; index < settledCount; index++) {
    if (verdicts[trail[index]] === Verdict.Safe) safe.push(spots.cellOf(trail[index]));
  }
  return safe;
}

function unknownCellsOf(position: Position, { verdicts, spots }: Deducer): number[] {
  return cellsWhere(position, (cell) => verdicts[spots.spotOf(cell)] === Verdict.Unknown);
}

/** For a position that cannot be counted: any component's safe cells, else the cell whose worst number is mildest. */
function chooseRoughly(position: Position, mines: number): number[] {
  const deducer = borrowDeducer(position).load(position).applyPairs();
  const { found } = finish(findCertainties(deducer, new Meter(), MOST_WORK));
  const safe = found.filter(({ isMine }) => !isMine).map(({ cell }) => cell);
  if (safe.length > 0) return safe;
  const { spots, isClue, needs, unknowns } = deducer;
  const density = (mines - deducer.mineCount) / deducer.unknownCount;
  const foundMines = new Set(found.map(({ cell }) => cell));
  let best: number[] = [];
  let leastRisk = Infinity;
  for (const cell of unknownCellsOf(position, deducer)) {
    const clues = spots.around(spots.spotOf(cell), 0xff).filter((spot) => isClue[spot]);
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

  const meter = new Meter();
  const odds = finish(meter.limit(MOST_WORK, countLayouts(position, mines, meter, undefined, deducer)));
  if (odds?.kind !== 'counted') return chooseRoughly(position, mines);
  const certain = cellsWhere(position, (cell) => odds.probability[cell] === 0);
  if (certain.length > 0) return certain;
  const guess = chooseGuess(position, mines, odds);
  return guess === NO_CELL ? [] : [guess];
}
