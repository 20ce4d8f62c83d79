import { NO_CELL, squaredDistance } from '../grid/grid.ts';
import { neighboursOf } from './board.ts';
import { type Certainty, findCertainties } from './certainties.ts';
import { Deducer } from './deducer.ts';
import { type Job, Meter } from './job.ts';
import { countLayouts, WORK_PER_CELL } from './layouts.ts';
import { COVERED, type Position, Verdict } from './position.ts';
import { MOST_COUNTING_WORK } from './probability.ts';
import { linkedClues, shorten, traceRules } from './proof.ts';
import { NO_SPOT } from './spots.ts';

export interface HintOptions {
  /** 1 for a flag. It is no evidence: it only keeps that mine from being hinted again. */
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

/** A hint costs one for each number, and this for each cell that it is away from the player. */
const COST_OF_DISTANCE = 1 / 16;
/** So that a far but simple step still beats a near but long one. */
const MOST_COST_OF_DISTANCE = 1.5;
/** A mine opens nothing, so it must save this many numbers to be chosen over a safe cell. */
const COST_OF_A_MINE = 2.5;
/** How many of the nearest moves that the rules miss are proved, to find the shortest. */
const PROOFS_COMPARED = 3;

class HintSearch {
  private readonly position: Position;
  private readonly options: HintOptions;
  private readonly near: number;
  private readonly meter = new Meter();
  private best: ForcedMove | undefined;
  private leastCost = Infinity;

  constructor(position: Position, options: HintOptions) {
    const { near = NO_CELL } = options;
    this.position = position;
    this.options = options;
    this.near = near >= 0 ? near : (position.height >> 1) * position.width + (position.width >> 1);
  }

  /** Goes on to a harder kind of reasoning only while that could give a better hint. */
  *run(mines: number): Job<Hint> {
    const { position, meter } = this;
    const deducer = new Deducer(position).load(position);
    if (meter.spend(WORK_PER_CELL * position.cells.length)) yield;
    if (deducer.applyPairs().brokenClue !== NO_SPOT) return { kind: 'none', safest: NO_CELL, chance: 1 };
    const hasSafeCell = yield* this.tryRules(deducer);
    if (this.best && hasSafeCell) return this.best;

    const { found, isComplete } = yield* findCertainties(deducer, meter, MOST_COUNTING_WORK / 2);
    yield* this.tryCertainties(found, undefined);
    if (this.best && found.some(({ isMine }) => !isMine)) return this.best;

    const counting = countLayouts(position, mines, meter);
    const layouts = isComplete ? yield* meter.limit(MOST_COUNTING_WORK / 2, counting) : undefined;
    if (layouts?.kind === 'impossible') return { kind: 'none', safest: NO_CELL, chance: 1 };
    if (layouts?.kind !== 'counted') return this.best ?? { kind: 'too-hard' };
    const forced = new Set(found.map(({ cell }) => cell));
    const byTotal: Certainty[] = [];
    for (const [cell, chance] of layouts.probability.entries()) {
      const isNew = deducer.verdicts[deducer.spots.spotOf(cell)] === Verdict.Unknown && !forced.has(cell);
      if (isNew && (chance === 0 || chance === 1)) byTotal.push({ cell, isMine: chance === 1 });
    }
    yield* this.tryCertainties(byTotal, mines);
    return this.best ?? this.safestGuess(layouts.probability);
  }

  private isWanted({ cell, isMine }: Certainty): boolean {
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
    const { position, meter } = this;
    let hasSafeCell = false;
    for (const spot of deducer.trail.subarray(0, deducer.settledCount)) {
      const move = { cell: deducer.spots.cellOf(spot), isMine: deducer.verdicts[spot] === Verdict.Mine };
      hasSafeCell ||= !move.isMine;
      const mostClues = this.leastCost - this.costBeforeClues(move);
      const clues =
        this.isWanted(move) && mostClues > 1 ? traceRules(position, deducer, spot, mostClues) : [];
      if (clues.length > 0) this.offer(move, clues, false);
      if (meter.spend(20 + 300 * clues.length)) yield;
    }
    const { best } = this;
    if (best) this.offer(best, yield* shorten(position, best.clues, best, undefined, meter), false);
    return hasSafeCell;
  }

  private *tryCertainties(moves: readonly Certainty[], total: number | undefined): Job<void> {
    const { position, meter } = this;
    const nearest = moves
      .filter((move) => this.isWanted(move))
      .map((move) => ({ move, cost: this.costBeforeClues(move) }))
      .sort((a, b) => a.cost - b.cost);
    for (const { move, cost } of nearest.slice(0, PROOFS_COMPARED)) {
      if (cost + 1 >= this.leastCost) break;
      const proof =
        total === undefined ? yield* linkedClues(position, move.cell, meter) : yield* this.allClues(move);
      this.offer(move, yield* shorten(position, proof, move, total, meter), total !== undefined);
    }
  }

  /** The numbers that touch a covered cell, nearest first. */
  private *allClues({ cell: from }: Certainty): Job<number[]> {
    const { position, meter } = this;
    const { cells } = position;
    const clues: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] >= 0) {
        if (neighboursOf(position, cell).some((other) => cells[other] === COVERED)) clues.push(cell);
      }
      if (meter.spend(20)) yield;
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

/** The simplest move that is certain, with the numbers that prove it. */
export function findForcedMove(position: Position, mines: number, options: HintOptions = {}): Job<Hint> {
  return new HintSearch(position, options).run(mines);
}
