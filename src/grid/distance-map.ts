import { type CellTest, DIRECTIONS, type Grid, NO_CELL, neighbour, type Size } from './grid.ts';

export const UNREACHED = 0x3fffffff;

/** Four-way steps from the nearest source to every cell. Walking downhill on it is a flow field. */
export class DistanceMap {
  readonly steps: Int32Array;
  /** The cells reached, nearest first. Only the first `reachedCount` are in use. */
  readonly reached: Int32Array;
  reachedCount = 0;
  private readonly size: Size;

  constructor(size: Size) {
    this.size = size;
    this.steps = new Int32Array(size.width * size.height).fill(UNREACHED);
    this.reached = new Int32Array(size.width * size.height);
  }

  clear(): this {
    this.steps.fill(UNREACHED);
    this.reachedCount = 0;
    return this;
  }

  /** A source need not be passable itself. */
  addSource(cell: number): this {
    if (this.steps[cell] === UNREACHED) {
      this.steps[cell] = 0;
      this.reached[this.reachedCount++] = cell;
    }
    return this;
  }

  /** Searches breadth first from the sources added since `clear`. */
  spread(grid: Grid, passable: CellTest, mostSteps = UNREACHED): this {
    const { steps, reached } = this;
    for (let head = 0; head < this.reachedCount; head++) {
      const cell = reached[head];
      if (steps[cell] >= mostSteps) break;
      for (let direction = 0; direction < 4; direction++) {
        const next = neighbour(grid, cell, direction);
        if (next === NO_CELL || steps[next] !== UNREACHED || !passable[grid.cells[next]]) continue;
        steps[next] = steps[cell] + 1;
        reached[this.reachedCount++] = next;
      }
    }
    return this;
  }

  /** The next cell in `direction` if it is nearer to a source, or else NO_CELL. */
  downhill(cell: number, direction: number): number {
    const next = neighbour(this.size, cell, direction);
    return next !== NO_CELL && this.steps[next] < this.steps[cell] ? next : NO_CELL;
  }

  /** A shortest way from a reached cell to a source, both ends included. */
  pathFrom(start: number): number[] {
    const path = [start];
    for (let cell = start; this.steps[cell] > 0; path.push(cell)) {
      cell = Math.max(...DIRECTIONS.map((direction) => this.downhill(cell, direction)));
    }
    return path;
  }
}

export function distancesFrom(grid: Grid, sources: readonly number[], passable: CellTest): DistanceMap {
  const map = new DistanceMap(grid);
  for (const source of sources) map.addSource(source);
  return map.spread(grid, passable);
}
