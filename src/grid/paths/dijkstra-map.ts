import { MinHeap } from '../../core/heap.ts';
import { checkCell, checkGrid, checkLimit, checkSize, checkTable } from '../checks.ts';
import { type CellCosts, type Grid, NO_CELL, type Size, xOf, yOf } from '../grid.ts';
import { firstHeading, offMapRing, passingRing, RING_DX, RING_DY } from '../ring.ts';
import { type Moves, movesFrom, movesOf } from './moves.ts';
import type { MoveOptions } from './path.ts';

/**
 * Dijkstra's algorithm from many sources: each cell's cost to the cheapest source, over terrain, and the way
 * there.
 */
export class DijkstraMap {
  /** For each cell, the cost of the way to a source, or Infinity. */
  readonly costs: Float64Array;
  /** The cells reached, cheapest first. Only the first `reachedCount` are in use. */
  readonly reached: Int32Array;
  reachedCount = 0;
  private readonly next: Int32Array;
  private readonly frontier = new MinHeap();
  private readonly size: Size;
  private readonly moves: Moves;

  constructor(size: Size, options: MoveOptions = {}) {
    checkSize(size);
    const { width, height } = size;
    this.size = { width, height };
    this.moves = movesOf(options);
    this.costs = new Float64Array(width * height).fill(Infinity);
    this.reached = new Int32Array(width * height);
    this.next = new Int32Array(width * height);
  }

  /** Takes time in proportion to the cells reached. */
  clear(): this {
    while (this.reachedCount > 0) this.costs[this.reached[--this.reachedCount]] = Infinity;
    while (this.frontier.size > 0) this.costs[this.frontier.pop()] = Infinity;
    return this;
  }

  /**
   * A source need not be passable itself: entering a blocked one costs 1. The lower its `cost`, which may be under 0,
   * the further walkers will come for it.
   */
  addSource(cell: number, cost = 0): this {
    checkCell('source', this.size, cell);
    if (!Number.isFinite(cost)) throw new RangeError(`a source's cost must be a finite number, not ${cost}`);
    if (this.reachedCount > 0) throw new Error('call clear before adding sources to a map that has spread');
    if (this.costs[cell] <= cost) return this;
    this.costs[cell] = cost;
    this.next[cell] = NO_CELL;
    this.frontier.push(cell, cost);
    return this;
  }

  /**
   * Searches from the sources added since `clear`, as far as cells that cost `mostCost`. An `occupied` cell is given
   * a way of its own, for whoever stands there, but no other way leads through it.
   */
  spread(grid: Grid, terrain: CellCosts, mostCost = Infinity, occupied?: Iterable<number>): this {
    checkGrid(grid, this.size);
    checkTable('costs', terrain);
    checkLimit('mostCost', mostCost);
    const { costs, frontier, next } = this;
    const { diagonalLength } = this.moves;
    const taken = occupied && new Set(occupied);
    for (const cell of taken ?? []) checkCell('an occupied cell', this.size, cell);
    while (frontier.size > 0) {
      const queuedCost = frontier.lowestPriority();
      const cell = frontier.pop();
      if (queuedCost > costs[cell]) continue;
      this.reached[this.reachedCount++] = cell;
      if (taken?.has(cell) && next[cell] !== NO_CELL) continue;
      const entry = terrain[grid.cells[cell]] || 1;
      const open = passingRing(grid, cell, terrain, offMapRing(grid, xOf(grid, cell), yOf(grid, cell)));
      for (let moves = movesFrom(open, this.moves); moves !== 0; moves &= moves - 1) {
        const heading = firstHeading(moves);
        const other = cell + RING_DY[heading] * grid.width + RING_DX[heading];
        const cost = queuedCost + (heading & 1 ? entry * diagonalLength : entry);
        // Where a diagonal costs no more, a tie goes to the straight step, or walkers would zigzag.
        if (diagonalLength === 1 && cost === costs[other] && !(heading & 1) && next[other] !== NO_CELL)
          next[other] = cell;
        if (cost >= costs[other] || cost > mostCost) continue;
        costs[other] = cost;
        next[other] = cell;
        frontier.push(other, cost);
      }
    }
    return this;
  }

  /** The flow field: the next cell on a cheapest way to a source. NO_CELL at a source or an unreached cell. */
  nextFrom(cell: number): number {
    checkCell('cell', this.size, cell);
    return this.costs[cell] === Infinity ? NO_CELL : this.next[cell];
  }

  /** A cheapest way from `start` to a source, both ends included. Empty if `start` was not reached. */
  pathFrom(start: number): number[] {
    checkCell('start', this.size, start);
    const path: number[] = [];
    if (this.costs[start] === Infinity) return path;
    for (let cell = start; cell !== NO_CELL; cell = this.next[cell]) path.push(cell);
    return path;
  }
}
