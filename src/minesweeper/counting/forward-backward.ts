// Forward-backward counting over a component's decision diagram.
//
// The forward pass counts, for each state, the paths from the start that reach it. The backward pass counts the
// ways to complete the whole board from it. The layouts that use an edge are then the forward count of its start,
// times the ways to place its mines in the box, times the backward count of its end. Summing those over a layer
// gives the chance of a mine in that box. Every count is kept apart by the mines used so far, because the board's
// total ties the components together.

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
  readonly leasts: number[];
  readonly lengths: number[];
  /** Relative to `start`. */
  readonly offsets: number[];
  readonly start: number;
  readonly size: number;
}

function countIndexAfter({ edges, statesAfter }: Layer, before: CountIndex): CountIndex {
  const leasts = new Array<number>(statesAfter).fill(0);
  const lengths = leasts.slice();
  for (let at = 0; at < edges.length; at += EDGE_LENGTH) {
    const to = edges[at + 1];
    const least = before.leasts[edges[at]] + edges[at + 2];
    const end = Math.max(least + before.lengths[edges[at]], leasts[to] + lengths[to]);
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

export class ForwardBackward {
  private readonly layers: readonly Layer[];
  private readonly countIndexes: CountIndex[] = [
    { leasts: [0], lengths: [1], offsets: [0], start: 0, size: 1 },
  ];
  /** The forward counts of every state. */
  private forwardCounts: Counts = NO_COUNTS;

  constructor(layers: readonly Layer[]) {
    this.layers = layers;
  }

  /** The forward pass. Returns the component's layouts, by their number of mines. */
  *forward(budget: WorkBudget): Job<CountsByMines> {
    const { layers, countIndexes } = this;
    for (let index = 0; index < layers.length; index++) {
      countIndexes.push(countIndexAfter(layers[index], countIndexes[index]));
      if (budget.spend(40 + layers[index].edges.length)) yield;
    }
    const { start, size, leasts } = countIndexes[layers.length];
    if (budget.reserve((start + size) * BYTES_PER_COUNT)) yield;
    this.forwardCounts = createCounts(start + size);
    this.forwardCounts[0] = 1;
    for (let index = 0; index < layers.length; index++) {
      for (let at = 0; at < layers[index].edges.length; at += EDGES_PER_BATCH) {
        if (budget.spend(this.forwardBatch(index, at))) yield;
      }
    }
    return { least: leasts[0], counts: this.forwardCounts.subarray(2 * start) };
  }

  /**
   * The backward pass, which writes each cell's chance. `outside` counts the rest of the board, for each entry of
   * the forward result.
   */
  *backward(outside: Counts, probability: Float64Array, budget: WorkBudget): Job<void> {
    const { layers, countIndexes } = this;
    const widest = countIndexes.reduce((most, { size }) => Math.max(most, size), 0);
    // Only two layers' backward counts are needed at a time, so the layers alternate between two halves.
    const backwardCounts = createCounts(2 * widest);
    backwardCounts.set(outside, 2 * widest * (layers.length & 1));
    for (let index = layers.length - 1; index >= 0; index--) {
      const { box, edges } = layers[index];
      const half = widest * (index & 1);
      backwardCounts.fill(0, 2 * half, 2 * (half + countIndexes[index].size));
      const sums = createCounts(3);
      for (let at = 0; at < edges.length; at += EDGES_PER_BATCH) {
        if (budget.spend(this.backwardBatch(index, at, backwardCounts, half, widest - half, sums))) yield;
      }
      const chance = shareOfPair(sums, MINE);
      for (const cell of box.cells) probability[cell] = chance;
    }
  }

  /** The forward pass over one batch of a layer's edges. Returns the work done. */
  private forwardBatch(index: number, first: number): number {
    const { edges, box } = this.layers[index];
    const before = this.countIndexes[index];
    const after = this.countIndexes[index + 1];
    let work = 0;
    for (let at = first; at < edges.length && at < first + EDGES_PER_BATCH; at += EDGE_LENGTH) {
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
    const { edges, box } = this.layers[index];
    const before = this.countIndexes[index];
    const after = this.countIndexes[index + 1];
    const cells = box.cells.length;
    let work = 0;
    for (let at = first; at < edges.length && at < first + EDGES_PER_BATCH; at += EDGE_LENGTH) {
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
