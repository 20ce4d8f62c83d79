import { checkCell, checkGrid, checkTable } from './checks.ts';
import { type CellCosts, type Grid, NO_CELL, yOf } from './grid.ts';
import { DIAGONAL_LENGTH, type MoveOptions, type Path } from './path.ts';
import { firstHeading, legalMoves, offMapRing, passingRing, RING_DX, RING_DY } from './ring.ts';
import { Search } from './search.ts';

/** Cheapest paths over terrain. It reads the grid as it searches, so it needs no word of edits. */
export class AStar {
  private readonly grid: Grid;
  private readonly costs: CellCosts;
  private readonly diagonals: boolean;
  private readonly search: Search;

  constructor(grid: Grid, costs: CellCosts, { diagonals = false }: MoveOptions = {}) {
    checkGrid(grid);
    checkTable('costs', costs);
    this.grid = grid;
    // A copy, as the estimates would be wrong if a cost fell later.
    this.costs = Uint8Array.from(costs);
    this.diagonals = diagonals;
    const cheapest = costs.reduce((least, cost) => (cost > 0 && cost < least ? cost : least), 255);
    this.search = new Search(grid, cheapest, cheapest * (diagonals ? DIAGONAL_LENGTH : 2));
  }

  /** Undefined if there is no way, or if either end is blocked. */
  find(start: number, goal: number): Path | undefined {
    const { grid, costs, search } = this;
    checkCell('start', grid, start);
    checkCell('goal', grid, goal);
    if (!costs[grid.cells[start]] || !costs[grid.cells[goal]]) return undefined;
    search.begin(goal, start);
    for (let cell = search.settleNext(); cell !== NO_CELL; cell = search.settleNext()) {
      if (cell === start) return search.pathFrom(start, this.diagonals);
      this.expand(cell);
    }
    return undefined;
  }

  /** The search runs backwards, so each step from a neighbour pays for entering `cell`. */
  private expand(cell: number): void {
    const { grid, costs, search } = this;
    const y = yOf(grid, cell);
    const x = cell - y * grid.width;
    const entry = costs[grid.cells[cell]];
    const straightCost = search.costs[cell] + entry;
    const diagonalCost = search.costs[cell] + entry * DIAGONAL_LENGTH;
    const open = passingRing(grid, cell, costs, offMapRing(grid, x, y));
    for (let moves = legalMoves(open, this.diagonals); moves !== 0; moves &= moves - 1) {
      const heading = firstHeading(moves);
      const dx = RING_DX[heading];
      const dy = RING_DY[heading];
      const next = cell + dy * grid.width + dx;
      const cost = heading & 1 ? diagonalCost : straightCost;
      if (search.improves(next, cost)) search.offer(next, x + dx, y + dy, cell, cost);
    }
  }
}
