import {
  addMultiples,
  addProducts,
  BYTES_PER_COUNT,
  type Counts,
  createCounts,
  shareOfPair,
} from './counts.ts';
import type { Job, Meter } from './job.ts';
import { MOVE_LENGTH, type Step } from './sweep.ts';

/** A count for each number of mines, from `least` up. */
export interface ByMines {
  readonly least: number;
  readonly counts: Counts;
}

/** `WAYS[cells][mines]` is how many ways the mines can lie in a box. */
const WAYS: number[][] = [[1]];
for (let cells = 1; cells <= 8; cells++) {
  const above = WAYS[cells - 1];
  WAYS.push([...above, 0].map((ways, mines) => ways + (above[mines - 1] ?? 0)));
}

const MOVES_PER_BATCH = 64 * MOVE_LENGTH;
const WORK_PER_MOVE = 6;
const NO_COUNTS = createCounts(0);
/** The sums for a box: its cells that are mines over all layouts, those that are safe, and the layouts of one move. */
const [MINE, SAFE, MOVE] = [0, 1, 2];

/** Where the states of a layer keep their counts: one for each number of mines that the paths to it can have. */
interface Shelf {
  readonly leasts: number[];
  readonly lengths: number[];
  /** From the shelf's own start. */
  readonly offsets: number[];
  readonly start: number;
  readonly size: number;
}

function shelfAfter({ moves, statesAfter }: Step, before: Shelf): Shelf {
  const leasts = new Array<number>(statesAfter).fill(0);
  const lengths = leasts.slice();
  for (let at = 0; at < moves.length; at += MOVE_LENGTH) {
    const to = moves[at + 1];
    const least = before.leasts[moves[at]] + moves[at + 2];
    const end = Math.max(least + before.lengths[moves[at]], leasts[to] + lengths[to]);
    if (lengths[to] === 0 || least < leasts[to]) leasts[to] = least;
    lengths[to] = end - leasts[to];
  }
  const offsets = lengths.slice();
  let size = 0;
  for (let state = 0; state < statesAfter; state++) {
    offsets[state] = size;
    size += lengths[state];
  }
  return { leasts, lengths, offsets, start: before.start + before.size, size };
}

/** Counts the paths of a sweep forwards, and then weighs them backwards. */
export class Tally {
  private readonly steps: readonly Step[];
  private readonly shelves: Shelf[] = [{ leasts: [0], lengths: [1], offsets: [0], start: 0, size: 1 }];
  /** For every state, the paths that lead to it. */
  private paths: Counts = NO_COUNTS;

  constructor(steps: readonly Step[]) {
    this.steps = steps;
  }

  /** The component's layouts. */
  *count(meter: Meter): Job<ByMines> {
    const { steps, shelves } = this;
    for (let index = 0; index < steps.length; index++) {
      shelves.push(shelfAfter(steps[index], shelves[index]));
      if (meter.spend(40 + steps[index].moves.length)) yield;
    }
    const { start, size, leasts } = shelves[steps.length];
    if (meter.hold((start + size) * BYTES_PER_COUNT)) yield;
    this.paths = createCounts(start + size);
    this.paths[0] = 1;
    for (let index = 0; index < steps.length; index++) {
      for (let at = 0; at < steps[index].moves.length; at += MOVES_PER_BATCH) {
        if (meter.spend(this.extendPaths(index, at))) yield;
      }
    }
    return { least: leasts[0], counts: this.paths.subarray(2 * start) };
  }

  /** Writes the chance of each cell, given the ways to lay the rest of the board for each of `count`'s entries. */
  *share(outside: Counts, probability: Float64Array, meter: Meter): Job<void> {
    const { steps, shelves } = this;
    const widest = shelves.reduce((most, { size }) => Math.max(most, size), 0);
    // Only two layers are needed at a time, so they take turns at the two halves.
    const futures = createCounts(2 * widest);
    futures.set(outside, 2 * widest * (steps.length & 1));
    for (let index = steps.length - 1; index >= 0; index--) {
      const { box, moves } = steps[index];
      const half = widest * (index & 1);
      futures.fill(0, 2 * half, 2 * (half + shelves[index].size));
      const sums = createCounts(3);
      for (let at = 0; at < moves.length; at += MOVES_PER_BATCH) {
        if (meter.spend(this.weighMoves(index, at, futures, half, widest - half, sums))) yield;
      }
      const chance = shareOfPair(sums, MINE);
      for (const cell of box.cells) probability[cell] = chance;
    }
  }

  /** Does one batch of a step's moves, and returns the work. */
  private extendPaths(index: number, first: number): number {
    const { moves, box } = this.steps[index];
    const before = this.shelves[index];
    const after = this.shelves[index + 1];
    let work = 0;
    for (let at = first; at < moves.length && at < first + MOVES_PER_BATCH; at += MOVE_LENGTH) {
      const from = moves[at];
      const to = moves[at + 1];
      const mines = moves[at + 2];
      const target = after.start + after.offsets[to] + before.leasts[from] + mines - after.leasts[to];
      const source = before.start + before.offsets[from];
      addMultiples(
        this.paths,
        target,
        this.paths,
        source,
        before.lengths[from],
        WAYS[box.cells.length][mines],
      );
      work += WORK_PER_MOVE + before.lengths[from];
    }
    return work;
  }

  /** Likewise. A move weighs the paths to its start times the futures of its end. */
  private weighMoves(
    index: number,
    first: number,
    futures: Counts,
    halfBefore: number,
    halfAfter: number,
    sums: Counts,
  ): number {
    const { moves, box } = this.steps[index];
    const before = this.shelves[index];
    const after = this.shelves[index + 1];
    const cells = box.cells.length;
    let work = 0;
    for (let at = first; at < moves.length && at < first + MOVES_PER_BATCH; at += MOVE_LENGTH) {
      const from = moves[at];
      const to = moves[at + 1];
      const mines = moves[at + 2];
      const ways = WAYS[cells][mines];
      const length = before.lengths[from];
      const future = halfAfter + after.offsets[to] + before.leasts[from] + mines - after.leasts[to];
      addMultiples(futures, halfBefore + before.offsets[from], futures, future, length, ways);
      sums[2 * MOVE] = sums[2 * MOVE + 1] = 0;
      addProducts(sums, MOVE, this.paths, before.start + before.offsets[from], futures, future, length);
      addMultiples(sums, MINE, sums, MOVE, 1, ways * mines);
      addMultiples(sums, SAFE, sums, MOVE, 1, ways * (cells - mines));
      work += 2 * (WORK_PER_MOVE + length);
    }
    return work;
  }
}
