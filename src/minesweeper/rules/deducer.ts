import type { Size } from '../../grid/grid.ts';
import { COVERED, type Position, Verdict } from '../position.ts';
import { BITS_IN, firstDirection, NO_PADDED, PaddedGrid, SHARED_WITH, WorkQueue } from './padded-grid.ts';

const LAST_PARTNER = SHARED_WITH.length - 1;

/**
 * Constraint propagation over one number, or two, at a time. A clue is an open cell's number, and a work queue
 * holds the clues whose neighbours have changed.
 *
 * There is one rule. Take two clues, and the unknown cells that each touches alone. If the first (`mineClue`)
 * needs as many more mines than the second (`safeClue`) as it has such cells, then its cells are all mines, and
 * the second's are all safe. Leaving out either clue gives the two familiar one-number rules.
 */
export class Deducer {
  readonly grid: PaddedGrid;
  /** By padded index. Whatever is not a covered cell is Safe. */
  readonly verdicts: Uint8Array;
  readonly isClue: Uint8Array;
  /** For a clue: the mask of its unknown neighbours, and how many of them are mines. */
  readonly unknowns: Uint8Array;
  readonly needs: Int8Array;
  /** The cells that have been settled, in order. */
  readonly trail: Int32Array;
  settledCount = 0;
  /** By padded index: the two clues of the rule that settled the cell. */
  readonly mineClues: Int32Array;
  readonly safeClues: Int32Array;
  unknownCount = 0;
  mineCount = 0;
  /** A clue that no layout can satisfy, if one has been found. */
  brokenClue = NO_PADDED;
  protected readonly singles: WorkQueue;
  protected readonly pairs: WorkQueue;

  constructor(size: Size) {
    this.grid = new PaddedGrid(size);
    const { count } = this.grid;
    this.verdicts = new Uint8Array(count);
    this.isClue = new Uint8Array(count);
    this.unknowns = new Uint8Array(count);
    this.needs = new Int8Array(count);
    this.trail = new Int32Array(count);
    this.mineClues = new Int32Array(count);
    this.safeClues = new Int32Array(count);
    this.singles = new WorkQueue(this.grid);
    this.pairs = new WorkQueue(this.grid);
  }

  /** Starts again from a position of this size. `known` holds verdicts, by cell, that are assumed without proof. */
  load({ width, height, cells }: Position, known?: Uint8Array): this {
    const { grid, verdicts, isClue, needs } = this;
    verdicts.fill(Verdict.Safe);
    isClue.fill(0);
    this.unknowns.fill(0);
    needs.fill(0);
    this.singles.clear();
    this.pairs.clear();
    this.settledCount = this.unknownCount = this.mineCount = 0;
    this.brokenClue = NO_PADDED;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0, padded = grid.toPadded(cell); x < width; x++, cell++, padded++) {
        if (cells[cell] === COVERED) this.cover(padded, known ? known[cell] : Verdict.Unknown);
        if (cells[cell] < 0) continue;
        isClue[padded] = 1;
        needs[padded] += cells[cell];
      }
    }
    for (let padded = 0; padded < grid.count; padded++) {
      if (isClue[padded] && (needs[padded] | this.unknowns[padded]) !== 0) this.singles.push(padded);
    }
    return this;
  }

  private cover(padded: number, verdict: number): void {
    const { steps } = this.grid;
    this.verdicts[padded] = verdict;
    if (verdict === Verdict.Unknown) {
      this.unknownCount++;
      for (let direction = 0; direction < 8; direction++)
        this.unknowns[padded - steps[direction]] |= 1 << direction;
    } else if (verdict === Verdict.Mine) {
      this.mineCount++;
      for (let direction = 0; direction < 8; direction++) this.needs[padded + steps[direction]]--;
    }
  }

  /** Gives an unknown cell its verdict, and queues the clues around it. */
  settle(padded: number, verdict: Verdict, mineClue = NO_PADDED, safeClue = NO_PADDED): void {
    const { unknowns, needs, isClue } = this;
    const { steps } = this.grid;
    const mines = verdict === Verdict.Mine ? 1 : 0;
    this.verdicts[padded] = verdict;
    this.mineClues[padded] = mineClue;
    this.safeClues[padded] = safeClue;
    this.trail[this.settledCount++] = padded;
    this.unknownCount--;
    this.mineCount += mines;
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = padded - steps[direction];
      unknowns[neighbour] &= ~(1 << direction);
      needs[neighbour] -= mines;
      if (isClue[neighbour]) this.singles.push(neighbour);
    }
  }

  applySingles(): this {
    const { singles, unknowns, needs } = this;
    for (let clue = singles.pop(); clue !== NO_PADDED; clue = singles.pop()) {
      if (!this.isClue[clue]) continue;
      const mask = unknowns[clue];
      const need = needs[clue];
      if (need < 0 || need > BITS_IN[mask]) this.brokenClue ||= clue;
      else if (need === 0) this.settleAround(clue, mask, Verdict.Safe, NO_PADDED, clue);
      else if (need === BITS_IN[mask]) this.settleAround(clue, mask, Verdict.Mine, clue, NO_PADDED);
      else this.pairs.push(clue);
    }
    return this;
  }

  /** Applies the two-number rule, whenever the one-number rules have nothing left to settle. */
  applyPairs(): this {
    this.applySingles();
    for (let clue = this.pairs.pop(); clue !== NO_PADDED; clue = this.pairs.pop()) {
      if (!this.isClue[clue] || this.unknowns[clue] === 0 || !this.compareWithPartners(clue)) continue;
      this.pairs.push(clue);
      this.applySingles();
    }
    return this;
  }

  /** Returns whether it settled anything. */
  protected compareWithPartners(clue: number): boolean {
    const { unknowns, needs, isClue } = this;
    const { partnerSteps } = this.grid;
    const mask = unknowns[clue];
    for (let place = 0; place <= LAST_PARTNER; place++) {
      const partner = clue + partnerSteps[place];
      if (!isClue[partner] || (mask & SHARED_WITH[place]) === 0) continue;
      const own = mask & ~SHARED_WITH[place];
      const partnersOwn = unknowns[partner] & ~SHARED_WITH[LAST_PARTNER - place];
      if ((own | partnersOwn) === 0) continue;
      const surplus = needs[clue] - needs[partner];
      if (surplus === BITS_IN[own]) this.settlePair(clue, own, partner, partnersOwn);
      else if (-surplus === BITS_IN[partnersOwn]) this.settlePair(partner, partnersOwn, clue, own);
      else continue;
      return true;
    }
    return false;
  }

  private settlePair(mineClue: number, mines: number, safeClue: number, safe: number): void {
    this.settleAround(mineClue, mines, Verdict.Mine, mineClue, safeClue);
    this.settleAround(safeClue, safe, Verdict.Safe, mineClue, safeClue);
  }

  private settleAround(
    clue: number,
    mask: number,
    verdict: Verdict,
    mineClue: number,
    safeClue: number,
  ): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      this.settle(clue + this.grid.steps[firstDirection(rest)], verdict, mineClue, safeClue);
    }
  }

  /** Copies what has been settled since `load` to an array by cell. */
  writeVerdicts(byCell: Uint8Array): void {
    for (let index = 0; index < this.settledCount; index++) {
      const padded = this.trail[index];
      byCell[this.grid.toCell(padded)] = this.verdicts[padded];
    }
  }
}

let spare: Deducer | undefined;

/** A shared Deducer, to save allocating one. The next call reuses it, so it must not be kept across a `yield`. */
export function borrowDeducer(size: Size): Deducer {
  if (spare?.grid.width !== size.width || spare.grid.height !== size.height) spare = new Deducer(size);
  return spare;
}

/**
 * Adds to `verdicts` all that follows from one number at a time: a number that has its mines clears its other
 * neighbours, and one that needs every neighbour left marks them. Verdicts already there are taken as known.
 * Only the entries of covered cells are read or written.
 */
export function deduceFromSingleNumbers(position: Position, verdicts: Uint8Array): void {
  borrowDeducer(position).load(position, verdicts).applySingles().writeVerdicts(verdicts);
}

/** The same, with all that follows from two numbers at once, such as a 1 beside a 2. */
export function deduceFromPairs(position: Position, verdicts: Uint8Array): void {
  borrowDeducer(position).load(position, verdicts).applyPairs().writeVerdicts(verdicts);
}
