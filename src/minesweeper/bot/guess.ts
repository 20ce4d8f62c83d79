// Chooses the bot's guess: an unavoidable 50/50 if there is one, the optimal move if few layouts are left, and
// otherwise the best cell by a look-ahead of one move.
import { NO_CELL } from '../../grid/grid.ts';
import { neighboursOf } from '../board.ts';
import { type Counts, ONE, ratio } from '../counting/counts.ts';
import { countLayouts } from '../counting/layouts.ts';
import { finish, WorkBudget } from '../job.ts';
import { type Position, Verdict } from '../position.ts';
import { borrowDeducer } from '../rules/deducer.ts';
import { searchEndgame } from './endgame.ts';

export interface Odds {
  readonly probability: Float64Array;
  readonly count: Counts;
}

const MOST_ENDGAME_LAYOUTS = 2000;
const MOST_LOOK_AHEAD_WORK = 10_000_000;
/** A cell is a candidate only if its safety is at least this share of the best so far. */
const LEAST_RELATIVE_SAFETY = 0.88;
/** Cells that touch no number are all equally safe, so only this many of them are candidates. */
const INTERIOR_CANDIDATES = 6;
/** Added to the score of a position that has a certain move. */
const PROGRESS_BONUS = 0.052;
/** The weight of the second safest cell in a position's score, since one good guess is seldom enough. */
const RUNNER_UP_SHARE = 0.2;

/** Safest first. Of equally safe cells, those with few doubtful neighbours are the likeliest to open something. */
function candidatesOf(position: Position, probability: Float64Array): number[] {
  const { cells } = position;
  const candidates: { cell: number; doubt: number; isInterior: boolean }[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (!(probability[cell] < 1)) continue;
    let doubt = 0;
    let isInterior = true;
    for (const other of neighboursOf(position, cell)) {
      if (probability[other] < 1) doubt += probability[other] === probability[cell] ? 1 : 0.4;
      if (cells[other] >= 0) isInterior = false;
    }
    candidates.push({ cell, doubt, isInterior });
  }
  let interior = 0;
  return candidates
    .sort((a, b) => probability[a.cell] - probability[b.cell] || a.doubt - b.doubt)
    .filter(({ isInterior }) => !isInterior || ++interior <= INTERIOR_CANDIDATES)
    .map(({ cell }) => cell);
}

/** Scores a position: 1 plus a bonus if it has a certain move, or else roughly the safety of its best guess. */
function scorePosition(probability: Float64Array): number {
  let least = 1;
  let second = 1;
  for (const chance of probability) {
    if (!(chance < second)) continue;
    second = Math.max(least, chance);
    least = Math.min(least, chance);
  }
  if (least === 0 || least === 1) return 1 + PROGRESS_BONUS;
  return 1 - least - RUNNER_UP_SHARE * (second - least);
}

class LookAhead {
  readonly budget = new WorkBudget();
  private readonly position: Position;
  private readonly mines: number;
  private readonly odds: Odds;
  private readonly known: Uint8Array;

  constructor(position: Position, mines: number, odds: Odds) {
    this.position = { width: position.width, height: position.height, cells: position.cells.slice() };
    this.mines = mines;
    this.odds = odds;
    this.known = new Uint8Array(position.cells.length);
    for (let cell = 0; cell < this.known.length; cell++)
      if (odds.probability[cell] === 1) this.known[cell] = Verdict.Mine;
  }

  /**
   * The expected score after opening `cell`, over each number that it can show. It stops early if it cannot beat
   * `toBeat`.
   */
  score(cell: number, toBeat: number): number {
    const { position, odds, budget } = this;
    const around = neighboursOf(position, cell).map((other) => odds.probability[other]);
    const least = around.filter((chance) => chance === 1).length;
    const most = around.filter((chance) => chance > 0).length;
    const covered = position.cells[cell];
    let chanceLeft = 1 - odds.probability[cell];
    let score = 0;
    let outcomes = 0;
    for (let number = least; number <= most && chanceLeft > 1e-9; number++) {
      if (score + chanceLeft * (1 + PROGRESS_BONUS) <= toBeat) break;
      position.cells[cell] = number;
      const counting = countLayouts(position, this.mines, budget, this.known, borrowDeducer(position));
      const after = finish(budget.limit(MOST_LOOK_AHEAD_WORK - budget.work, counting));
      position.cells[cell] = covered;
      if (after?.kind !== 'counted') continue;
      const chance = ratio(after.count, 0, odds.count, 0);
      score += chance * scorePosition(after.probability);
      chanceLeft -= chance;
      outcomes++;
    }
    // A cell that can show only one number teaches nothing, so the risk is better taken elsewhere.
    return outcomes === 1 && chanceLeft <= 1e-9 ? 0 : score;
  }
}

/** The cell to risk in a position that has no safe one, or NO_CELL if only mines are left. */
export function chooseGuess(position: Position, mines: number, odds: Odds): number {
  const { probability } = odds;
  const fiftyFifty = findFiftyFifty(position, probability);
  if (fiftyFifty !== NO_CELL) return fiftyFifty;
  if (ratio(odds.count, 0, ONE, 0) <= MOST_ENDGAME_LAYOUTS) {
    const perfect = searchEndgame(position, mines, probability);
    if (perfect !== NO_CELL) return perfect;
  }
  const candidates = candidatesOf(position, probability);
  const lookAhead = new LookAhead(position, mines, odds);
  let best = candidates[0] ?? NO_CELL;
  let bestScore = 0;
  for (const cell of candidates) {
    const isTooRisky = 1 - probability[cell] < LEAST_RELATIVE_SAFETY * (1 - probability[best]);
    if ((isTooRisky && bestScore > 0) || lookAhead.budget.work > MOST_LOOK_AHEAD_WORK) break;
    const score = lookAhead.score(cell, bestScore);
    if (score <= bestScore) continue;
    best = cell;
    bestScore = score;
  }
  return best;
}

/**
 * Finds an unavoidable 50/50: two adjacent cells that cannot both be mines, and that no number can ever tell
 * apart. It is best guessed early, while what it opens is still of use. Returns one of the two, or NO_CELL.
 */
export function findFiftyFifty(position: Position, probability: Float64Array): number {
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
