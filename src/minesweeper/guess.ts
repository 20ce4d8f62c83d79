import { NO_CELL } from '../grid/grid.ts';
import { neighboursOf } from './board.ts';
import { findCoinToss } from './coin-toss.ts';
import { type Counts, ONE, ratio } from './counts.ts';
import { borrowDeducer } from './deducer.ts';
import { searchEndgame } from './endgame.ts';
import { finish, Meter } from './job.ts';
import { countLayouts } from './layouts.ts';
import { type Position, Verdict } from './position.ts';

export interface Odds {
  readonly probability: Float64Array;
  readonly count: Counts;
}

const MOST_ENDGAME_LAYOUTS = 2000;
const MOST_LOOKING_WORK = 10_000_000;
/** A cell is looked into only if it is at least this share as safe as the safest. */
const LEAST_RELATIVE_SAFETY = 0.88;
/** Cells away from the numbers are all equally safe, so only the most promising are looked into. */
const INLAND_CANDIDATES = 6;
/** What a guess gains by leaving a certain move, beyond being spared the next guess. */
const PROGRESS_BONUS = 0.052;
/** The next guess is valued partly by its runner-up, since one good guess is seldom enough. */
const RUNNER_UP_SHARE = 0.2;

/** Safest first. Of equally safe cells, those with few doubtful neighbours are the likeliest to open something. */
function candidatesOf(position: Position, probability: Float64Array): number[] {
  const { cells } = position;
  const candidates: { cell: number; doubt: number; isInland: boolean }[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (!(probability[cell] < 1)) continue;
    let doubt = 0;
    let isInland = true;
    for (const other of neighboursOf(position, cell)) {
      if (probability[other] < 1) doubt += probability[other] === probability[cell] ? 1 : 0.4;
      if (cells[other] >= 0) isInland = false;
    }
    candidates.push({ cell, doubt, isInland });
  }
  let inland = 0;
  return candidates
    .sort((a, b) => probability[a.cell] - probability[b.cell] || a.doubt - b.doubt)
    .filter(({ isInland }) => !isInland || ++inland <= INLAND_CANDIDATES)
    .map(({ cell }) => cell);
}

/** How good a position is for the move after: 1 and a bonus if that is certain, else about its safety. */
function worthOf(probability: Float64Array): number {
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
  readonly meter = new Meter();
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

  /** The worth of what opening `cell` leads to, over each number that it can show. It stops short if that cannot beat `toBeat`. */
  score(cell: number, toBeat: number): number {
    const { position, odds, meter } = this;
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
      const counting = countLayouts(position, this.mines, meter, this.known, borrowDeducer(position));
      const after = finish(meter.limit(MOST_LOOKING_WORK - meter.work, counting));
      position.cells[cell] = covered;
      if (after?.kind !== 'counted') continue;
      const chance = ratio(after.count, 0, odds.count, 0);
      score += chance * worthOf(after.probability);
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
  const toss = findCoinToss(position, probability);
  if (toss !== NO_CELL) return toss;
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
    if ((isTooRisky && bestScore > 0) || lookAhead.meter.work > MOST_LOOKING_WORK) break;
    const score = lookAhead.score(cell, bestScore);
    if (score <= bestScore) continue;
    best = cell;
    bestScore = score;
  }
  return best;
}
