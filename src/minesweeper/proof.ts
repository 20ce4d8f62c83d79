// A proof is a set of numbers that force a move. It is checked by contradiction: with only those numbers, and the
// opposite of the move assumed, no layout may fit.
import { neighboursOf } from './board.ts';
import type { Certainty } from './counting/certainties.ts';
import { buildDiagram } from './counting/decision-diagram.ts';
import { findComponents } from './counting/frontier.ts';
import { countLayouts, WORK_PER_CELL } from './counting/layouts.ts';
import type { Job, WorkBudget } from './job.ts';
import { COVERED, NO_CLUE, type Position, Verdict } from './position.ts';
import { Deducer } from './rules/deducer.ts';
import { NO_PADDED } from './rules/padded-grid.ts';

/** With fewer numbers a count can be far harder. A try that takes longer than this keeps its numbers. */
const MOST_WORK_PER_TRY = 5_000_000;
const MOST_SHORTENING_WORK = 60_000_000;
const LEAST_WORK_PER_TRY = 4000;

/** The numbers of all the rules that led `deducer` to settle `target`. It stops once there are more than `most`. */
export function traceRules(position: Position, deducer: Deducer, target: number, most: number): number[] {
  const { grid, verdicts, mineClues, safeClues } = deducer;
  const clues = new Set<number>();
  const needed = new Set([target]);
  const addPremises = (clue: number, other: number, verdict: Verdict): void => {
    if (clue === NO_PADDED) return;
    clues.add(grid.toCell(clue));
    for (const step of grid.steps) {
      const padded = clue + step;
      const isShared = other !== NO_PADDED && grid.steps.includes(padded - other);
      if (!isShared && verdicts[padded] === verdict && isCovered(padded)) needed.add(padded);
    }
  };
  const isCovered = (padded: number): boolean => {
    const cell = grid.toCell(padded);
    return position.cells[cell] === COVERED && grid.toPadded(cell) === padded;
  };
  for (const padded of needed) {
    // A clue that proved mines relied on the safe cells around it, and one that proved safe cells on the mines.
    addPremises(mineClues[padded], safeClues[padded], Verdict.Safe);
    addPremises(safeClues[padded], mineClues[padded], Verdict.Mine);
    if (clues.size > most) break;
  }
  return [...clues];
}

/** The numbers that are linked to `cell` through covered cells, nearest link first. */
export function* linkedClues(position: Position, cell: number, budget: WorkBudget): Job<number[]> {
  const { cells } = position;
  const reached = new Set([cell]);
  const clues: number[] = [];
  for (const from of reached) {
    if (cells[from] >= 0) clues.push(from);
    for (const to of neighboursOf(position, from)) {
      if (cells[from] >= 0 ? cells[to] === COVERED : cells[to] >= 0) reached.add(to);
    }
    if (budget.spend(100)) yield;
  }
  return clues;
}

/** The position with no numbers but `clues`, and the opposite of `move` taken as known. */
function suppose(position: Position, clues: readonly number[], move: Certainty, isCropped: boolean) {
  let [left, top, right, bottom] = isCropped ? [Infinity, Infinity, 0, 0] : [0, 0, Infinity, Infinity];
  for (const cell of [move.cell, ...clues]) {
    const [x, y] = [cell % position.width, (cell / position.width) | 0];
    left = Math.min(left, Math.max(0, x - 1));
    top = Math.min(top, Math.max(0, y - 1));
    right = Math.max(right, x + 2);
    bottom = Math.max(bottom, y + 2);
  }
  const width = Math.min(right, position.width) - left;
  const height = Math.min(bottom, position.height) - top;
  const placeOf = (cell: number): number =>
    (((cell / position.width) | 0) - top) * width + (cell % position.width) - left;
  const cells = new Int8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      cells[y * width + x] =
        position.cells[(top + y) * position.width + left + x] === COVERED ? COVERED : NO_CLUE;
    }
  }
  for (const clue of clues) cells[placeOf(clue)] = position.cells[clue];
  const known = new Uint8Array(cells.length);
  known[placeOf(move.cell)] = move.isMine ? Verdict.Safe : Verdict.Mine;
  return { part: { width, height, cells }, known };
}

function* isProof(
  position: Position,
  clues: readonly number[],
  move: Certainty,
  total: number | undefined,
  budget: WorkBudget,
): Job<boolean> {
  const { part, known } = suppose(position, clues, move, total === undefined);
  if (budget.spend(LEAST_WORK_PER_TRY + WORK_PER_CELL * part.cells.length)) yield;
  if (total !== undefined) return (yield* countLayouts(part, total, budget, known)).kind === 'impossible';
  const deducer = new Deducer(part).load(part, known).applyPairs();
  if (deducer.brokenClue !== NO_PADDED) return true;
  for (const component of yield* findComponents(deducer, budget)) {
    if ((yield* buildDiagram(component, part.width, budget)) === 'impossible') return true;
  }
  return false;
}

/**
 * Removes every number that a proof does not need, last first, as far as the work limit allows. `total` is the
 * board's number of mines, if the proof may use it.
 */
export function* shorten(
  position: Position,
  proof: readonly number[],
  move: Certainty,
  total: number | undefined,
  budget: WorkBudget,
): Job<number[]> {
  const lastWork = budget.work + MOST_SHORTENING_WORK;
  let clues = [...proof];
  // The run to drop doubles after a success and halves after a failure, so a long unneeded tail takes few tries.
  for (let end = clues.length, run = Math.ceil(end / 2); end > 0 && budget.work < lastWork; ) {
    const start = Math.max(0, end - run);
    const rest = clues.toSpliced(start, end - start);
    const holds = yield* budget.limit(MOST_WORK_PER_TRY, isProof(position, rest, move, total, budget));
    if (holds) clues = rest;
    run = holds ? 2 * (end - start) : Math.ceil((end - start) / 2);
    if (holds || end - start === 1) end = start;
  }
  return clues;
}
