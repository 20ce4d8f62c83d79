import type { Size } from '../grid/grid.ts';
import { COVERED, type Position, Verdict } from './position.ts';
import { BITS_IN, firstDirection, NO_SPOT, SHARED_WITH, SpotQueue, Spots } from './spots.ts';

const LAST_PARTNER = SHARED_WITH.length - 1;

/**
 * Applies the rules that need one number, or two, and looks again only at numbers whose neighbours change.
 *
 * They are all one rule. If a `full` number needs as many more mines than a `sated` one as it has cells of
 * its own, those cells are mines, and the sated number's own are safe. Leave either out for a one-number rule.
 */
export class Deducer {
  readonly spots: Spots;
  /** By spot. Whatever is not a covered cell is Safe. */
  readonly verdicts: Uint8Array;
  readonly isClue: Uint8Array;
  /** For a clue: the mask of its unknown neighbours, and how many of them are mines. */
  readonly unknowns: Uint8Array;
  readonly needs: Int8Array;
  /** The spots that have been settled, in order. */
  readonly trail: Int32Array;
  settledCount = 0;
  /** By spot, the clues that settled it. */
  readonly fullClues: Int32Array;
  readonly satedClues: Int32Array;
  unknownCount = 0;
  mineCount = 0;
  /** A clue that can no longer be met, if one has come to light. */
  brokenClue = NO_SPOT;
  protected readonly singles: SpotQueue;
  protected readonly pairs: SpotQueue;

  constructor(size: Size) {
    this.spots = new Spots(size);
    const { count } = this.spots;
    this.verdicts = new Uint8Array(count);
    this.isClue = new Uint8Array(count);
    this.unknowns = new Uint8Array(count);
    this.needs = new Int8Array(count);
    this.trail = new Int32Array(count);
    this.fullClues = new Int32Array(count);
    this.satedClues = new Int32Array(count);
    this.singles = new SpotQueue(this.spots);
    this.pairs = new SpotQueue(this.spots);
  }

  /** Starts again from a position of this size. `known` holds verdicts, by cell, to take on trust. */
  load({ width, height, cells }: Position, known?: Uint8Array): this {
    const { spots, verdicts, isClue, needs } = this;
    verdicts.fill(Verdict.Safe);
    isClue.fill(0);
    this.unknowns.fill(0);
    needs.fill(0);
    this.singles.clear();
    this.pairs.clear();
    this.settledCount = this.unknownCount = this.mineCount = 0;
    this.brokenClue = NO_SPOT;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0, spot = spots.spotOf(cell); x < width; x++, cell++, spot++) {
        if (cells[cell] === COVERED) this.cover(spot, known ? known[cell] : Verdict.Unknown);
        if (cells[cell] < 0) continue;
        isClue[spot] = 1;
        needs[spot] += cells[cell];
      }
    }
    for (let spot = 0; spot < spots.count; spot++) {
      if (isClue[spot] && (needs[spot] | this.unknowns[spot]) !== 0) this.singles.push(spot);
    }
    return this;
  }

  private cover(spot: number, verdict: number): void {
    const { steps } = this.spots;
    this.verdicts[spot] = verdict;
    if (verdict === Verdict.Unknown) {
      this.unknownCount++;
      for (let direction = 0; direction < 8; direction++)
        this.unknowns[spot - steps[direction]] |= 1 << direction;
    } else if (verdict === Verdict.Mine) {
      this.mineCount++;
      for (let direction = 0; direction < 8; direction++) this.needs[spot + steps[direction]]--;
    }
  }

  /** Gives an unknown spot its verdict. */
  settle(spot: number, verdict: Verdict, full = NO_SPOT, sated = NO_SPOT): void {
    const { unknowns, needs, isClue } = this;
    const { steps } = this.spots;
    const mines = verdict === Verdict.Mine ? 1 : 0;
    this.verdicts[spot] = verdict;
    this.fullClues[spot] = full;
    this.satedClues[spot] = sated;
    this.trail[this.settledCount++] = spot;
    this.unknownCount--;
    this.mineCount += mines;
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = spot - steps[direction];
      unknowns[neighbour] &= ~(1 << direction);
      needs[neighbour] -= mines;
      if (isClue[neighbour]) this.singles.push(neighbour);
    }
  }

  applySingles(): this {
    const { singles, unknowns, needs } = this;
    for (let clue = singles.pop(); clue !== NO_SPOT; clue = singles.pop()) {
      if (!this.isClue[clue]) continue;
      const mask = unknowns[clue];
      const need = needs[clue];
      if (need < 0 || need > BITS_IN[mask]) this.brokenClue ||= clue;
      else if (need === 0) this.settleAround(clue, mask, Verdict.Safe, NO_SPOT, clue);
      else if (need === BITS_IN[mask]) this.settleAround(clue, mask, Verdict.Mine, clue, NO_SPOT);
      else this.pairs.push(clue);
    }
    return this;
  }

  /** Turns to two numbers only when single ones have nothing more to say. */
  applyPairs(): this {
    this.applySingles();
    for (let clue = this.pairs.pop(); clue !== NO_SPOT; clue = this.pairs.pop()) {
      if (!this.isClue[clue] || this.unknowns[clue] === 0 || !this.compareWithPartners(clue)) continue;
      this.pairs.push(clue);
      this.applySingles();
    }
    return this;
  }

  /** Returns whether it settled anything. */
  protected compareWithPartners(clue: number): boolean {
    const { unknowns, needs, isClue } = this;
    const { partnerSteps } = this.spots;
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

  private settlePair(full: number, mines: number, sated: number, safe: number): void {
    this.settleAround(full, mines, Verdict.Mine, full, sated);
    this.settleAround(sated, safe, Verdict.Safe, full, sated);
  }

  private settleAround(clue: number, mask: number, verdict: Verdict, full: number, sated: number): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      this.settle(clue + this.spots.steps[firstDirection(rest)], verdict, full, sated);
    }
  }

  /** Copies what has been settled since `load` to an array by cell. */
  writeVerdicts(byCell: Uint8Array): void {
    for (let index = 0; index < this.settledCount; index++) {
      const spot = this.trail[index];
      byCell[this.spots.cellOf(spot)] = this.verdicts[spot];
    }
  }
}

let spare: Deducer | undefined;

/** Saves allocating one. It is good until the next call, so it must not be kept across a `yield`. */
export function borrowDeducer(size: Size): Deducer {
  if (spare?.spots.width !== size.width || spare.spots.height !== size.height) spare = new Deducer(size);
  return spare;
}
