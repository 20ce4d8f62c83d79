// Forward-backward counting over a component's decision diagram.
//
// The forward pass counts, for each state, the paths from the start that reach it. The backward pass counts the
// ways to complete the whole board from it. The layouts that use an edge are then the forward count of its start,
// times the ways to place its mines in the box, times the backward count of its end. Summing those over a layer
// gives the chance of a mine in that box. Every count is kept apart by the mines used so far, because the board's
// total ties the components together.
//
// A hard component has too many forward counts to keep. Its layers then take turns in one segment of memory, and only
// the first layer of each turn, a checkpoint, is kept. The backward pass counts each turn again from its checkpoint.

import type { Job, WorkBudget } from '../job.ts';
import {
  addMultiples,
  addProducts,
  BYTES_PER_COUNT,
  type Counts,
  createCounts,
  shareOfPair,
} from './counts.ts';
import { EDGE_LENGTH, type Layer } from './decision-diagram.ts';

/** A count for each number of mines, from `least` up. */
export interface CountsByMines {
  readonly least: number;
  readonly counts: Counts;
}

/** Pascal's triangle: `WAYS[cells][mines]` is how many ways the mines can lie in a box. */
const WAYS: number[][] = [[1]];
for (let cells = 1; cells <= 8; cells++) {
  const above = WAYS[cells - 1];
  WAYS.push([...above, 0].map((ways, mines) => ways + (above[mines - 1] ?? 0)));
}

const EDGES_PER_BATCH = 64 * EDGE_LENGTH;
const WORK_PER_EDGE = 6;
/** In counts. The checkpoints are stored after it. */
const SEGMENT_LENGTH = 1 << 20;
const NO_COUNTS = createCounts(0);
/**
 * Indices of three sums: a box's mines over all layouts, its safe cells over all layouts, and the layouts that
 * use one edge.
 */
const [MINE, SAFE, EDGE] = [0, 1, 2];

/**
 * Where a layer's counts are stored. A state has `lengths[state]` of them, one for each number of mines from
 * `leasts[state]` up.
 */
interface CountIndex {
  readonly leasts: Int32Array;
  readonly lengths: Int32Array;
  /** Relative to `start`. */
  readonly offsets: Int32Array;
  readonly start: number;
  readonly size: number;
}

const FIRST_INDEX: CountIndex = {
  leasts: Int32Array.of(0),
  lengths: Int32Array.of(1),
  offsets: Int32Array.of(0),
  start: 0,
  size: 1,
};

function countIndexAfter(
  { edges, edgesEnd, statesAfter }: Layer,
  before: CountIndex,
  budget: WorkBudget,
): Omit<CountIndex, 'start'> {
  const leasts = budget.allocate(statesAfter);
  const lengths = budget.allocate(statesAfter);
  for (let at = 0; at < edgesEnd; at += EDGE_LENGTH) {
    const to = edges[at + 1];
    const least = before.leasts[edges[at]] + edges[at + 2];
    const end = Math.max(least + before.lengths[edges[at]], leasts[to] + lengths[to]);
    if (lengths[to] === 0 || least < leasts[to]) leasts[to] = least;
    lengths[to] = end - leasts[to];
  }
  const offsets = budget.allocate(statesAfter);
  let size = 0;
  for (let state = 0; state < statesAfter; state++) {
    offsets[state] = size;
    size += lengths[state];
  }
  return { leasts, lengths, offsets, size };
}

export class ForwardBackward {
  private readonly layers: readonly Layer[];
  private readonly countIndexes: CountIndex[] = [FIRST_INDEX];
  /** The forward counts of every state. */
  private forwardCounts: Counts = NO_COUNTS;

  constructor(layers: readonly Layer[]) {
    this.layers = layers;
  }

  /** The forward pass. Returns the component's layouts, by their number of mines. */
  *forward(budget: WorkBudget): Job<CountsByMines> {
    const { layers, countIndexes } = this;
    let segmentEnd = 1;
    let checkpointsEnd = SEGMENT_LENGTH;
    for (let index = 0; index < layers.length; index++) {
      const { leasts, lengths, offsets, size } = countIndexAfter(layers[index], countIndexes[index], budget);
      const fits = segmentEnd + size <= SEGMENT_LENGTH;
      countIndexes.push({ leasts, lengths, offsets, start: fits ? segmentEnd : checkpointsEnd, size });
      segmentEnd = fits ? segmentEnd + size : 1;
      if (!fits) checkpointsEnd += size;
      if (budget.spend(40 + layers[index].edgesEnd)) yield;
    }
    const length = checkpointsEnd > SEGMENT_LENGTH ? checkpointsEnd : segmentEnd;
    if (budget.reserve(length * BYTES_PER_COUNT)) yield;
    this.forwardCounts = createCounts(length);
    this.forwardCounts[0] = 1;
    yield* this.countForward(0, layers.length, budget);
    const { start, size, leasts } = countIndexes[layers.length];
    return { least: leasts[0], counts: this.forwardCounts.subarray(2 * start, 2 * (start + size)) };
  }

  /** From the counts before layer `first`, works out those after each layer up to `end`. */
  private *countForward(first: number, end: number, budget: WorkBudget): Job<void> {
    for (let index = first; index < end; index++) {
      const { start, size } = this.countIndexes[index + 1];
      this.forwardCounts.fill(0, 2 * start, 2 * (start + size));
      for (let at = 0; at < this.layers[index].edgesEnd; at += EDGES_PER_BATCH) {
        if (budget.spend(this.forwardBatch(index, at))) yield;
      }
    }
  }

  /** Whether the counts before a layer are never written over. */
  private isCheckpoint(index: number): boolean {
    return index === 0 || this.countIndexes[index].start >= SEGMENT_LENGTH;
  }

  /**
   * The backward pass, which writes each cell's chance. `outside` counts the rest of the board, for each entry of
   * the forward result.
   */
  *backward(outside: Counts, probability: Float64Array, budget: WorkBudget): Job<void> {
    const { layers, countIndexes } = this;
    const widest = countIndexes.reduce((most, { size }) => Math.max(most, size), 0);
    // Only two layers' backward counts are needed at a time, so the layers alternate between two halves.
    if (budget.reserve(2 * widest * BYTES_PER_COUNT)) yield;
    const backwardCounts = createCounts(2 * widest);
    backwardCounts.set(outside, 2 * widest * (layers.length & 1));
    for (let index = layers.length - 1; index >= 0; index--) {
      const { box, edgesEnd } = layers[index];
      if (this.isCheckpoint(index + 1)) {
        const checkpoint = countIndexes.findLastIndex(
          (_, other) => other <= index && this.isCheckpoint(other),
        );
        yield* this.countForward(checkpoint, index, budget);
      }
      const half = widest * (index & 1);
      backwardCounts.fill(0, 2 * half, 2 * (half + countIndexes[index].size));
      const sums = createCounts(3);
      for (let at = 0; at < edgesEnd; at += EDGES_PER_BATCH) {
        if (budget.spend(this.backwardBatch(index, at, backwardCounts, half, widest - half, sums))) yield;
      }
      const chance = shareOfPair(sums, MINE);
      for (const cell of box.cells) probability[cell] = chance;
    }
  }

  /** The forward pass over one batch of a layer's edges. Returns the work done. */
  private forwardBatch(index: number, first: number): number {
    const { edges, edgesEnd, box } = this.layers[index];
    const before = this.countIndexes[index];
    const after = this.countIndexes[index + 1];
    let work = 0;
    for (let at = first; at < edgesEnd && at < first + EDGES_PER_BATCH; at += EDGE_LENGTH) {
      const from = edges[at];
      const to = edges[at + 1];
      const mines = edges[at + 2];
      const target = after.start + after.offsets[to] + before.leasts[from] + mines - after.leasts[to];
      const source = before.start + before.offsets[from];
      addMultiples(
        this.forwardCounts,
        target,
        this.forwardCounts,
        source,
        before.lengths[from],
        WAYS[box.cells.length][mines],
      );
      work += WORK_PER_EDGE + before.lengths[from];
    }
    return work;
  }

  /**
   * The backward pass over one batch of a layer's edges, which also adds to the box's `sums`. Returns the work
   * done.
   */
  private backwardBatch(
    index: number,
    first: number,
    backwardCounts: Counts,
    halfBefore: number,
    halfAfter: number,
    sums: Counts,
  ): number {
    const { edges, edgesEnd, box } = this.layers[index];
    const before = this.countIndexes[index];
    const after = this.countIndexes[index + 1];
    const cells = box.cells.length;
    let work = 0;
    for (let at = first; at < edgesEnd && at < first + EDGES_PER_BATCH; at += EDGE_LENGTH) {
      const from = edges[at];
      const to = edges[at + 1];
      const mines = edges[at + 2];
      const ways = WAYS[cells][mines];
      const length = before.lengths[from];
      const backwardAt = halfAfter + after.offsets[to] + before.leasts[from] + mines - after.leasts[to];
      addMultiples(
        backwardCounts,
        halfBefore + before.offsets[from],
        backwardCounts,
        backwardAt,
        length,
        ways,
      );
      sums[2 * EDGE] = sums[2 * EDGE + 1] = 0;
      addProducts(
        sums,
        EDGE,
        this.forwardCounts,
        before.start + before.offsets[from],
        backwardCounts,
        backwardAt,
        length,
      );
      addMultiples(sums, MINE, sums, EDGE, 1, ways * mines);
      addMultiples(sums, SAFE, sums, EDGE, 1, ways * (cells - mines));
      work += 2 * (WORK_PER_EDGE + length);
    }
    return work;
  }
}
