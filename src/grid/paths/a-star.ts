import { checkCell, checkGrid, checkTable } from '../checks.ts';
import { type CellCosts, type Grid, NO_CELL, yOf } from '../grid.ts';
import { firstHeading, offMapRing, passingRing, RING_DX, RING_DY } from '../ring.ts';
import { type Moves, movesFrom, movesOf } from './moves.ts';
import type { MoveOptions, Path } from './path.ts';
import { onwardHeadings } from './pruning.ts';
import { Search } from './search.ts';

const NO_HEADING = 8;

/** A* search for cheapest paths over terrain. It reads the grid as it searches, so edits need no refresh. */
export class AStar {
  private readonly grid: Grid;
  private readonly costs: CellCosts;
  private readonly moves: Moves;
  private readonly search: Search;
  /** With diagonals and one cost for all open cells, most turns need not be tried. */
  private readonly canPrune: boolean;
  /** For each queued cell, the heading of the step that reached it. */
  private readonly arrivals: Uint8Array;

  constructor(grid: Grid, costs: CellCosts, options: MoveOptions = {}) {
    checkGrid(grid);
    checkTable('costs', costs);
    this.grid = grid;
    // A copy, as the estimates would be wrong if a cost fell later.
    this.costs = Uint8Array.from(costs);
    this.moves = movesOf(options);
    const cheapest = costs.reduce((least, cost) => (cost > 0 && cost < least ? cost : least), 255);
    this.search = new Search(grid, this.moves, cheapest);
    const { diagonals, isUsual } = this.moves;
    this.canPrune = diagonals && isUsual && costs.every((cost) => cost === 0 || cost === cheapest);
    this.arrivals = new Uint8Array(grid.cells.length);
  }

  /** Undefined if there is no way, or if either end is blocked. The way keeps out of `occupied`, but for its ends. */
  find(start: number, goal: number, occupied?: Iterable<number>): Path | undefined {
    const { grid, costs, search } = this;
    checkCell('start', grid, start);
    checkCell('goal', grid, goal);
    if (!costs[grid.cells[start]] || !costs[grid.cells[goal]]) return undefined;
    search.begin(goal, start);
    if (occupied) this.keepOutOf(occupied, start, goal);
    const prunes = this.canPrune && !occupied;
    this.arrivals[goal] = NO_HEADING;
    for (let cell = search.settleNext(); cell !== NO_CELL; cell = search.settleNext()) {
      if (cell === start) return search.pathFrom(start);
      this.expand(cell, prunes);
    }
    return undefined;
  }

  private keepOutOf(occupied: Iterable<number>, start: number, goal: number): void {
    for (const cell of occupied) {
      checkCell('an occupied cell', this.grid, cell);
      if (cell !== start && cell !== goal) this.search.block(cell);
    }
  }

  /** The search runs backwards, so each step from a neighbour pays for entering `cell`. */
  private expand(cell: number, prunes: boolean): void {
    const { grid, costs, search } = this;
    const y = yOf(grid, cell);
    const x = cell - y * grid.width;
    const entry = costs[grid.cells[cell]];
    const open = passingRing(grid, cell, costs, offMapRing(grid, x, y));
    const arrival = prunes ? this.arrivals[cell] : NO_HEADING;
    let moves = arrival === NO_HEADING ? movesFrom(open, this.moves) : onwardHeadings(arrival, open);
    for (; moves !== 0; moves &= moves - 1) {
      const heading = firstHeading(moves);
      const dx = RING_DX[heading];
      const dy = RING_DY[heading];
      const next = cell + dy * grid.width + dx;
      const diagonal = entry * (heading & 1);
      const straight = entry - diagonal;
      if (!search.improves(next, cell, straight, diagonal)) continue;
      this.arrivals[next] = heading;
      search.enqueue(next, x + dx, y + dy, cell, straight, diagonal);
    }
  }
}
