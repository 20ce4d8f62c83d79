import { MinHeap } from '../../core/heap.ts';
import { CellSet } from '../cell-set.ts';
import { NO_CELL, type Size, xOf, yOf } from '../grid.ts';
import type { Moves } from './moves.ts';
import type { Path } from './path.ts';

/** A hair over 1, so that a straight run beats a zigzag of the same cost. The hair is left out of a path's cost. */
const SHORTEST_DIAGONAL = 1 + 2 ** -30;

/**
 * The memory of a best-first search, which A* and jump point search share. Both search from the goal back to
 * the start, so that following parents lists the path in walking order.
 */
export class Search {
  /** The cost of the best path so far from each queued cell to the root. */
  private readonly costs: Float64Array;
  /** The root is its own parent. */
  private readonly parents: Int32Array;
  private readonly queued: CellSet;
  private readonly settled: CellSet;
  private readonly frontier = new MinHeap();
  /** Cells whose estimate equals the lowest. They are next anyway, so they skip the heap. */
  private readonly ready: number[] = [];
  private readyCount = 0;
  private lowestEstimate = 0;
  private targetX = 0;
  private targetY = 0;
  private readonly size: Size;
  private readonly diagonals: boolean;
  private readonly diagonalLength: number;
  private readonly cheapest: number;
  private readonly path: { cells: Int32Array; count: number; cost: number };

  /** No cell may cost less to enter than `cheapest`, from which the estimates are made. */
  constructor({ width, height }: Size, { diagonals, diagonalLength }: Moves, cheapest: number) {
    const cellCount = width * height;
    this.size = { width, height };
    this.diagonals = diagonals;
    // In a four-way search, a diagonal stands for two straight steps.
    this.diagonalLength = diagonals ? Math.max(diagonalLength, SHORTEST_DIAGONAL) : 2;
    this.cheapest = cheapest;
    this.costs = new Float64Array(cellCount);
    this.parents = new Int32Array(cellCount);
    this.queued = new CellSet(cellCount);
    this.settled = new CellSet(cellCount);
    this.path = { cells: new Int32Array(cellCount), count: 0, cost: 0 };
  }

  begin(root: number, target: number): void {
    this.queued.clear();
    this.settled.clear();
    this.frontier.clear();
    this.readyCount = 0;
    this.lowestEstimate = 0;
    this.targetX = xOf(this.size, target);
    this.targetY = yOf(this.size, target);
    this.costs[root] = 0;
    this.enqueue(root, xOf(this.size, root), yOf(this.size, root), root, 0, 0);
  }

  /** Keeps this search out of a cell, as if it already had a path that nothing can improve on. */
  block(cell: number): void {
    this.queued.add(cell);
    this.costs[cell] = -Infinity;
  }

  // A cost is passed as its straight and diagonal parts, because a fraction would be boxed and leave garbage.

  improves(cell: number, parent: number, straight: number, diagonal: number): boolean {
    if (!this.queued.has(cell)) return true;
    return this.costs[parent] + straight + diagonal * this.diagonalLength < this.costs[cell];
  }

  /** Records a better path to `cell`, which is at x,y, and queues it. */
  enqueue(cell: number, x: number, y: number, parent: number, straight: number, diagonal: number): void {
    const { costs, diagonalLength } = this;
    const cost = costs[parent] + straight + diagonal * diagonalLength;
    this.queued.add(cell);
    costs[cell] = cost;
    this.parents[cell] = parent;
    const dx = Math.abs(x - this.targetX);
    const dy = Math.abs(y - this.targetY);
    const estimate = cost + (Math.abs(dx - dy) + Math.min(dx, dy) * diagonalLength) * this.cheapest;
    if (estimate <= this.lowestEstimate) this.ready[this.readyCount++] = cell;
    else this.frontier.push(cell, estimate);
  }

  /** The most promising cell, whose cost is now final, or NO_CELL when none is left. */
  settleNext(): number {
    const { frontier, settled } = this;
    while (this.readyCount > 0 || frontier.size > 0) {
      if (this.readyCount === 0) this.lowestEstimate = frontier.lowestPriority();
      const cell = this.readyCount > 0 ? this.ready[--this.readyCount] : frontier.pop();
      if (settled.has(cell)) continue;
      settled.add(cell);
      return cell;
    }
    return NO_CELL;
  }

  /** Fills in the cells between each cell and its parent: first straight, then diagonally. */
  pathFrom(start: number): Path {
    const { path, parents, size, diagonals } = this;
    const { cells } = path;
    let count = 0;
    let cell = start;
    for (let parent = parents[cell]; parent !== cell; parent = parents[cell]) {
      const dy = yOf(size, parent) - yOf(size, cell);
      const dx = parent - cell - dy * size.width;
      const across = dx < 0 ? -1 : 1;
      const down = dy < 0 ? -size.width : size.width;
      const excess = Math.abs(dx) - Math.abs(dy);
      const straight = excess > 0 ? across : down;
      for (let left = Math.abs(excess); left > 0; left--, cell += straight) cells[count++] = cell;
      for (; cell !== parent; cell += across + down) {
        cells[count++] = cell;
        if (!diagonals) cells[count++] = cell + across;
      }
    }
    cells[count] = cell;
    path.count = count + 1;
    path.cost = this.diagonalLength === SHORTEST_DIAGONAL ? Math.floor(this.costs[start]) : this.costs[start];
    return path;
  }
}
