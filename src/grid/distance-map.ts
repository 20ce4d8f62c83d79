import { checkCell, checkGrid, checkLimit, checkSize, checkTable } from './checks.ts';
import { type CellTest, EAST, type Grid, NO_CELL, NORTH, neighbour, type Size, SOUTH, WEST } from './grid.ts';

export const UNREACHED = 0x3fffffff;

/** Past this share of the cells, one fill is quicker than writing them one by one. */
const SPARSE_SHARE = 1 / 8;

/**
 * Breadth-first search: the four-way steps from the nearest source to every cell. Walking downhill on it is a
 * flow field.
 */
export class DistanceMap {
  /** For each cell, the steps to the nearest source, or UNREACHED. */
  readonly steps: Int32Array;
  /** The cells reached, nearest first. Only the first `reachedCount` are in use. */
  readonly reached: Int32Array;
  reachedCount = 0;
  /** Each cell's x, which spares the search a division. */
  private readonly columns: Uint16Array;
  private readonly size: Size;
  private hasSpread = false;
  private readonly updateQueue: number[] = [];
  /** Made when `moveSource` first needs it. */
  private keptReached: Int32Array | undefined;

  constructor(size: Size) {
    checkSize(size);
    const { width, height } = size;
    this.size = { width, height };
    this.steps = new Int32Array(width * height).fill(UNREACHED);
    this.reached = new Int32Array(width * height);
    this.columns = new Uint16Array(width * height);
    for (let cell = 0; cell < width * height; cell++) this.columns[cell] = cell % width;
  }

  /** Takes time in proportion to the cells reached. */
  clear(): this {
    const { steps, reached, reachedCount } = this;
    if (reachedCount > steps.length * SPARSE_SHARE) steps.fill(UNREACHED);
    else for (let index = 0; index < reachedCount; index++) steps[reached[index]] = UNREACHED;
    this.reachedCount = 0;
    this.hasSpread = false;
    return this;
  }

  /** A source need not be passable itself. */
  addSource(cell: number): this {
    checkCell('source', this.size, cell);
    if (this.hasSpread) throw new Error('call clear before adding sources to a map that has spread');
    if (this.steps[cell] === UNREACHED) {
      this.steps[cell] = 0;
      this.reached[this.reachedCount++] = cell;
    }
    return this;
  }

  /** Searches breadth first from the sources added since `clear`. */
  spread(grid: Grid, passable: CellTest, mostSteps = UNREACHED, occupied?: undefined): this {
    if (occupied) throw new RangeError('a way round occupied cells needs DijkstraMap');
    checkGrid(grid, this.size);
    checkTable('passable', passable);
    checkLimit('mostSteps', mostSteps);
    this.hasSpread = true;
    this.spreadFrom(0, grid, passable, Math.floor(Math.min(mostSteps, UNREACHED)));
    return this;
  }

  /** @internal Spreads from `reached[first]` onward, and leaves the cells before it as they are. */
  spreadFrom(first: number, { cells, width }: Grid, passable: CellTest, mostSteps: number): void {
    const { steps, reached, columns } = this;
    let count = this.reachedCount;
    const cellCount = steps.length;
    // The four directions are written out, so that each tests only the edge that it can cross.
    for (let head = first; head < count; head++) {
      const cell = reached[head];
      const further = steps[cell] + 1;
      if (further > mostSteps) break;
      const x = columns[cell];
      const north = cell - width;
      const south = cell + width;
      if (north >= 0 && steps[north] > further && passable[cells[north]]) {
        steps[north] = further;
        reached[count++] = north;
      }
      if (x + 1 < width && steps[cell + 1] > further && passable[cells[cell + 1]]) {
        steps[cell + 1] = further;
        reached[count++] = cell + 1;
      }
      if (south < cellCount && steps[south] > further && passable[cells[south]]) {
        steps[south] = further;
        reached[count++] = south;
      }
      if (x > 0 && steps[cell - 1] > further && passable[cells[cell - 1]]) {
        steps[cell - 1] = further;
        reached[count++] = cell - 1;
      }
    }
    this.reachedCount = count;
  }

  /**
   * @internal Updates an unlimited search after `opened` has become passable, in time proportional to the cells
   * that it brings nearer. Cells that it newly reaches go to the end of `reached`, whatever their distance.
   */
  open(opened: number, grid: Grid, passable: CellTest): void {
    const { steps, updateQueue } = this;
    let nearest = UNREACHED;
    for (let direction = 0; direction < 4; direction++) {
      const beside = neighbour(grid, opened, direction);
      if (beside !== NO_CELL) nearest = Math.min(nearest, steps[beside]);
    }
    updateQueue.length = 0;
    this.bringNearer(opened, nearest + 1);
    for (let head = 0; head < updateQueue.length; head++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = neighbour(grid, updateQueue[head], direction);
        if (next !== NO_CELL && passable[grid.cells[next]])
          this.bringNearer(next, steps[updateQueue[head]] + 1);
      }
    }
  }

  /**
   * @internal Updates an unlimited search from one passable source, after that has moved to a reached cell. No cell
   * is now further than by way of the old source, so the search visits only those that are nearer than that: about
   * half, after a short move. `reached` keeps its order.
   */
  moveSource(to: number, grid: Grid, passable: CellTest): void {
    const { steps } = this;
    const detour = steps[to];
    // The sign bit is 1 for a reached cell. A branch would be mispredicted at every wall.
    for (let cell = 0; cell < steps.length; cell++) steps[cell] += detour & ((steps[cell] - UNREACHED) >> 31);
    steps[to] = 0;
    // The search takes `reached` for its queue. The same cells are reached as before, so the list is put back.
    const { reached, reachedCount } = this;
    this.keptReached ??= new Int32Array(reached.length);
    this.keptReached.set(reached);
    reached[0] = to;
    this.reachedCount = 1;
    this.spreadFrom(0, grid, passable, UNREACHED);
    reached.set(this.keptReached);
    this.reachedCount = reachedCount;
  }

  private bringNearer(cell: number, steps: number): void {
    if (steps >= this.steps[cell]) return;
    if (this.steps[cell] === UNREACHED) this.reached[this.reachedCount++] = cell;
    this.steps[cell] = steps;
    this.updateQueue.push(cell);
  }

  /** @internal The next cell in `direction` if it is nearer to a source, or else NO_CELL. */
  downhill(cell: number, direction: number): number {
    const next = neighbour(this.size, cell, direction);
    return next !== NO_CELL && this.steps[next] < this.steps[cell] ? next : NO_CELL;
  }

  /** The flow field: the next cell on a shortest way to a source. NO_CELL at a source or an unreached cell. */
  nextFrom(cell: number): number {
    checkCell('cell', this.size, cell);
    if (this.steps[cell] === UNREACHED) return NO_CELL;
    const upOrDown = Math.max(this.downhill(cell, NORTH), this.downhill(cell, SOUTH));
    return Math.max(upOrDown, this.downhill(cell, EAST), this.downhill(cell, WEST));
  }

  /** A shortest way from `start` to a source, both ends included. Empty if `start` was not reached. */
  pathFrom(start: number): number[] {
    checkCell('start', this.size, start);
    const path: number[] = [];
    if (this.steps[start] === UNREACHED) return path;
    for (let cell = start; cell !== NO_CELL; cell = this.nextFrom(cell)) path.push(cell);
    return path;
  }
}

export function distancesFrom(grid: Grid, sources: readonly number[], passable: CellTest): DistanceMap {
  const map = new DistanceMap(grid);
  for (const source of sources) map.addSource(source);
  return map.spread(grid, passable);
}
