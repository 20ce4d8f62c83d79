// Finds the certain move that is easiest to explain, and the numbers that prove it. It tries the rules, then
// counting without the mine total, then counting with it, and keeps the move of lowest cost.
import { NO_CELL, squaredDistance } from '../grid/grid.ts';
import { neighboursOf } from './board.ts';
import { type Certainty, findCertainties } from './counting/certainties.ts';
import { countLayouts, WORK_PER_CELL } from './counting/layouts.ts';
import { MOST_COUNTING_WORK } from './counting/probability.ts';
import { type Job, WorkBudget } from './job.ts';
import { COVERED, type Position, Verdict } from './position.ts';
import { linkedClues, shorten, traceRules } from './proof.ts';
import { Deducer } from './rules/deducer.ts';
import { NO_PADDED } from './rules/padded-grid.ts';

export interface HintOptions {
  /** 1 for a flag. A flag proves nothing: it only stops that mine from being hinted again. */
  readonly flagged?: Uint8Array;
  /** The cell that the player is looking at. */
  readonly near?: number;
  readonly safeOnly?: boolean;
}

export interface ForcedMove extends Certainty {
  readonly kind: 'forced';
  /** The open cells whose numbers alone force the move, with the total if `needsTotal`. */
  readonly clues: number[];
  /** True exactly when all the numbers together would not force it without the count of mines. */
  readonly needsTotal: boolean;
}

export type Hint =
  | ForcedMove
  /** `chance` is that of a mine in `safest`, which is NO_CELL if no layout has a covered cell safe. */
  | { readonly kind: 'none'; readonly safest: number; readonly chance: number }
  | { readonly kind: 'too-hard' };

/** What the numbers say of one covered cell. `chance` is that of a mine. */
export type CellHint =
  ForcedMove | { readonly kind: 'uncertain'; readonly chance: number } | { readonly kind: 'too-hard' };

/** With `only`, no other cell is hinted, and that cell stands in for the safest. */
type SearchOptions = HintOptions & { readonly only?: number };

/** A hint's cost is one for each number in its proof, plus this for each cell of distance from the player. */
const COST_OF_DISTANCE = 1 / 16;
/** Caps the cost of distance, so that a far but simple step beats a near but long one. */
const MOST_COST_OF_DISTANCE = 1.5;
/** A mine opens nothing, so its proof must be this much shorter to be chosen over a safe cell. */
const COST_OF_A_MINE = 2.5;
/** Of the moves that only counting finds, this many of the nearest are proved, to find the shortest proof. */
const PROOFS_COMPARED = 3;

class HintSearch {
  private readonly position: Position;
  private readonly options: SearchOptions;
  private readonly near: number;
  private readonly budget = new WorkBudget();
  private best: ForcedMove | undefined;
  private leastCost = Infinity;

  constructor(position: Position, options: SearchOptions) {
    const { near = NO_CELL } = options;
    this.position = position;
    this.options = options;
    this.near = near >= 0 ? near : (position.height >> 1) * position.width + (position.width >> 1);
  }

  /** Goes on to a harder kind of reasoning only while that could give a better hint. */
  *run(mines: number): Job<Hint> {
    const { position, budget } = this;
    const deducer = new Deducer(position).load(position);
    if (budget.spend(WORK_PER_CELL * position.cells.length)) yield;
    if (deducer.applyPairs().brokenClue !== NO_PADDED) return { kind: 'none', safest: NO_CELL, chance: 1 };
    const { only } = this.options;
    const hasSafeCell = yield* this.tryRules(deducer);
    if (this.best && (hasSafeCell || only !== undefined)) return this.best;

    const { found, isComplete } = yield* findCertainties(deducer, budget, MOST_COUNTING_WORK / 2);
    yield* this.tryCertainties(found, undefined);
    if (this.best && (only !== undefined || found.some(({ isMine }) => !isMine))) return this.best;

    const counting = countLayouts(position, mines, budget);
    const layouts = isComplete ? yield* budget.limit(MOST_COUNTING_WORK / 2, counting) : undefined;
    if (layouts?.kind === 'impossible') return { kind: 'none', safest: NO_CELL, chance: 1 };
    if (layouts?.kind !== 'counted') return this.best ?? { kind: 'too-hard' };
    const forced = new Set(found.map(({ cell }) => cell));
    const byTotal: Certainty[] = [];
    for (const [cell, chance] of layouts.probability.entries()) {
      const isNew = deducer.verdicts[deducer.grid.toPadded(cell)] === Verdict.Unknown && !forced.has(cell);
      if (isNew && (chance === 0 || chance === 1)) byTotal.push({ cell, isMine: chance === 1 });
    }
    yield* this.tryCertainties(byTotal, mines);
    if (this.best) return this.best;
    return only === undefined
      ? this.safestGuess(layouts.probability)
      : { kind: 'none', safest: only, chance: layouts.probability[only] };
  }

  private isWanted({ cell, isMine }: Certainty): boolean {
    if (this.options.only !== undefined) return cell === this.options.only;
    return !isMine || !(this.options.safeOnly || this.options.flagged?.[cell]);
  }

  private costBeforeClues({ cell, isMine }: Certainty): number {
    const distance = Math.sqrt(squaredDistance(this.position, cell, this.near)) * COST_OF_DISTANCE;
    return (MOST_COST_OF_DISTANCE * distance) / (1 + distance) + (isMine ? COST_OF_A_MINE : 0);
  }

  private offer(move: Certainty, clues: number[], needsTotal: boolean): void {
    const cost = this.costBeforeClues(move) + clues.length + (needsTotal ? 1 : 0);
    if (cost >= this.leastCost) return;
    this.leastCost = cost;
    this.best = { kind: 'forced', cell: move.cell, isMine: move.isMine, clues, needsTotal };
  }

  /** Returns whether the rules found a safe cell. */
  private *tryRules(deducer: Deducer): Job<boolean> {
    const { position, budget } = this;
    let hasSafeCell = false;
    for (const padded of deducer.trail.subarray(0, deducer.settledCount)) {
      const move = { cell: deducer.grid.toCell(padded), isMine: deducer.verdicts[padded] === Verdict.Mine };
      hasSafeCell ||= !move.isMine;
      const mostClues = this.leastCost - this.costBeforeClues(move);
      const clues =
        this.isWanted(move) && mostClues > 1 ? traceRules(position, deducer, padded, mostClues) : [];
      if (clues.length > 0) this.offer(move, clues, false);
      if (budget.spend(20 + 300 * clues.length)) yield;
    }
    const { best } = this;
    if (best) this.offer(best, yield* shorten(position, best.clues, best, undefined, budget), false);
    return hasSafeCell;
  }

  private *tryCertainties(moves: readonly Certainty[], total: number | undefined): Job<void> {
    const { position, budget } = this;
    const nearest = moves
      .filter((move) => this.isWanted(move))
      .map((move) => ({ move, cost: this.costBeforeClues(move) }))
      .sort((a, b) => a.cost - b.cost);
    for (const { move, cost } of nearest.slice(0, PROOFS_COMPARED)) {
      if (cost + 1 >= this.leastCost) break;
      const proof =
        total === undefined ? yield* linkedClues(position, move.cell, budget) : yield* this.allClues(move);
      this.offer(move, yield* shorten(position, proof, move, total, budget), total !== undefined);
    }
  }

  /** The numbers that touch a covered cell, nearest first. */
  private *allClues({ cell: from }: Certainty): Job<number[]> {
    const { position, budget } = this;
    const { cells } = position;
    const clues: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] >= 0) {
        if (neighboursOf(position, cell).some((other) => cells[other] === COVERED)) clues.push(cell);
      }
      if (budget.spend(20)) yield;
    }
    return clues.sort((a, b) => squaredDistance(position, a, from) - squaredDistance(position, b, from));
  }

  private safestGuess(probability: Float64Array): Hint {
    const distanceOf = (cell: number): number => squaredDistance(this.position, cell, this.near);
    let safest = NO_CELL;
    let chance = 1;
    for (let cell = 0; cell < probability.length; cell++) {
      const isTie = safest !== NO_CELL && probability[cell] === chance;
      if (!(isTie ? distanceOf(cell) < distanceOf(safest) : probability[cell] < chance)) continue;
      safest = cell;
      chance = probability[cell];
    }
    return { kind: 'none', safest, chance };
  }
}

/** Whether one covered cell is certain, with the numbers that prove it, or else its chance of a mine. */
export function* judgeCell(position: Position, mines: number, cell: number): Job<CellHint> {
  const hint = yield* new HintSearch(position, { near: cell, only: cell }).run(mines);
  return hint.kind === 'none' ? { kind: 'uncertain', chance: hint.chance } : hint;
}

/** The simplest move that is certain, with the numbers that prove it. */
export function findForcedMove(position: Position, mines: number, options: HintOptions = {}): Job<Hint> {
  return new HintSearch(position, options).run(mines);
}
