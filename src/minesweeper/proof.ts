import { neighboursOf } from './board.ts';
import type { Certainty } from './certainties.ts';
import { Deducer } from './deducer.ts';
import { findComponents } from './frontier.ts';
import type { Job, Meter } from './job.ts';
import { countLayouts, WORK_PER_CELL } from './layouts.ts';
import { COVERED, NO_CLUE, type Position, Verdict } from './position.ts';
import { NO_SPOT } from './spots.ts';
import { sweep } from './sweep.ts';

/** With fewer numbers a count can be far harder. Such a try is dropped, and the numbers stay. */
const MOST_WORK_PER_TRY = 5_000_000;
const MOST_SHORTENING_WORK = 60_000_000;
const LEAST_WORK_PER_TRY = 4000;

/** The numbers behind the rules that led `deducer` to a spot. It stops once they are more than `most`. */
export function traceRules(position: Position, deducer: Deducer, target: number, most: number): number[] {
  const { spots, verdicts, fullClues, satedClues } = deducer;
  const clues = new Set<number>();
  const needed = new Set([target]);
  const lean = (clue: number, other: number, verdict: Verdict): void => {
    if (clue === NO_SPOT) return;
    clues.add(spots.cellOf(clue));
    for (const step of spots.steps) {
      const spot = clue + step;
      const isShared = other !== NO_SPOT && spots.steps.includes(spot - other);
      if (!isShared && verdicts[spot] === verdict && isCovered(spot)) needed.add(spot);
    }
  };
  const isCovered = (spot: number): boolean => {
    const cell = spots.cellOf(spot);
    return position.cells[cell] === COVERED && spots.spotOf(cell) === spot;
  };
  for (const spot of needed) {
    // A full number leans on the safe cells round it, and a sated one on the mines.
    lean(fullClues[spot], satedClues[spot], Verdict.Safe);
    lean(satedClues[spot], fullClues[spot], Verdict.Mine);
    if (clues.size > most) break;
  }
  return [...clues];
}

/** The numbers that are linked to `cell` through covered cells, nearest link first. */
export function* linkedClues(position: Position, cell: number, meter: Meter): Job<number[]> {
  const { cells } = position;
  const reached = new Set([cell]);
  const clues: number[] = [];
  for (const from of reached) {
    if (cells[from] >= 0) clues.push(from);
    for (const to of neighboursOf(position, from)) {
      if (cells[from] >= 0 ? cells[to] === COVERED : cells[to] >= 0) reached.add(to);
    }
    if (meter.spend(100)) yield;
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
  meter: Meter,
): Job<boolean> {
  const { part, known } = suppose(position, clues, move, total === undefined);
  if (meter.spend(LEAST_WORK_PER_TRY + WORK_PER_CELL * part.cells.length)) yield;
  if (total !== undefined) return (yield* countLayouts(part, total, meter, known)).kind === 'impossible';
  const deducer = new Deducer(part).load(part, known).applyPairs();
  if (deducer.brokenClue !== NO_SPOT) return true;
  for (const component of yield* findComponents(deducer, meter)) {
    if ((yield* sweep(component, part.width, meter)) === 'impossible') return true;
  }
  return false;
}

/**
 * Drops from a proof, last first, every number that it can do without, as far as the work allows.
 * `total` is the board's mines, if the proof may use it.
 */
export function* shorten(
  position: Position,
  proof: readonly number[],
  move: Certainty,
  total: number | undefined,
  meter: Meter,
): Job<number[]> {
  const lastWork = meter.work + MOST_SHORTENING_WORK;
  let clues = [...proof];
  // The run to drop doubles after a success and halves after a failure, so a long needless tail costs few tries.
  for (let end = clues.length, run = Math.ceil(end / 2); end > 0 && meter.work < lastWork; ) {
    const start = Math.max(0, end - run);
    const rest = clues.toSpliced(start, end - start);
    const holds = yield* meter.limit(MOST_WORK_PER_TRY, isProof(position, rest, move, total, meter));
    if (holds) clues = rest;
    run = holds ? 2 * (end - start) : Math.ceil((end - start) / 2);
    if (holds || end - start === 1) end = start;
  }
  return clues;
}
