// Jump point search: A* that skips along straight and diagonal runs, and queues only the cells where a shortest
// path may have to turn. jump-table.ts finds the end of each run, and pruning.ts the turns to try.
import { checkCell, checkGrid, checkTable } from '../checks.ts';
import { type CellTest, type Grid, NO_CELL, yOf } from '../grid.ts';
import { firstHeading, RING_DX, RING_DY, withoutCutCorners } from '../ring.ts';
import { JumpTable } from './jump-table.ts';
import { movesOf } from './moves.ts';
import type { MoveOptions, Path } from './path.ts';
import { Search } from './search.ts';

/** Shortest paths where every open cell costs the same. Call `refresh` after editing the grid. */
export class JumpPointSearch {
  private readonly grid: Grid;
  private readonly passable: CellTest;
  private readonly table: JumpTable;
  private readonly search: Search;
  /** For each queued cell, the headings to try from it. */
  private readonly onward: Uint8Array;
  private target = NO_CELL;

  constructor(grid: Grid, passable: CellTest, options: Pick<MoveOptions, 'diagonals'> = {}) {
    const moves = movesOf(options);
    if (!moves.isUsual) throw new RangeError('diagonalCost and cutsCorners need AStar');
    checkGrid(grid);
    checkTable('passable', passable);
    this.grid = grid;
    this.passable = passable;
    this.table = new JumpTable(grid, passable);
    this.search = new Search(grid, moves, 1);
    this.onward = new Uint8Array(grid.cells.length);
  }

  /** Call this after editing one cell. It takes constant time. */
  refresh(cell: number): void {
    checkCell('cell', this.grid, cell);
    this.table.readAround(cell);
  }

  refreshAll(): void {
    this.table.readAll();
  }

  /** Undefined if there is no way, or if either end is blocked. */
  find(start: number, goal: number, occupied?: undefined): Path | undefined {
    if (occupied) throw new RangeError('a way round occupied cells needs AStar');
    const { grid, passable, search, table } = this;
    checkCell('start', grid, start);
    checkCell('goal', grid, goal);
    if (!passable[grid.cells[start]] || !passable[grid.cells[goal]]) return undefined;
    this.target = start;
    table.stopAt(start);
    search.begin(goal, start);
    this.onward[goal] = withoutCutCorners(table.openRings[goal]);
    let cell = search.settleNext();
    for (; cell !== NO_CELL && cell !== start; cell = search.settleNext()) this.expand(cell);
    table.restoreStops(start);
    return cell === start ? search.pathFrom(start) : undefined;
  }

  private expand(from: number): void {
    const y = yOf(this.grid, from);
    const x = from - y * this.grid.width;
    for (let headings = this.onward[from]; headings !== 0; headings &= headings - 1) {
      const heading = firstHeading(headings);
      if (heading & 1) this.runDiagonally(from, heading, x, y);
      else this.jump(from, 0, heading, x, y);
    }
  }

  /** Jumps to both sides from each cell of the run. The run's own cells are never queued. */
  private runDiagonally(from: number, heading: number, fromX: number, fromY: number): void {
    const dx = RING_DX[heading];
    const dy = RING_DY[heading];
    const left = heading - 1;
    const right = (heading + 1) & 7;
    for (let run = 1, x = fromX + dx, y = fromY + dy; ; run++, x += dx, y += dy) {
      const cell = y * this.grid.width + x;
      if (cell === this.target) {
        this.arrive(from, run, 0, x, y, 0);
        return;
      }
      const onward = this.table.onwardFrom(cell, heading);
      if (onward & (1 << left)) this.jump(from, run, left, x, y);
      if (onward & (1 << right)) this.jump(from, run, right, x, y);
      if (!(onward & (1 << heading))) return;
    }
  }

  /** Jumps straight from x,y, which lies `run` diagonal steps from `from`. */
  private jump(from: number, run: number, heading: number, x: number, y: number): void {
    const length = this.table.jumpLength(heading, x, y);
    const endX = x + Math.imul(RING_DX[heading], length);
    const endY = y + Math.imul(RING_DY[heading], length);
    const end = endY * this.grid.width + endX;
    const onward = this.table.onwardFrom(end, heading);
    if (onward !== 0 || end === this.target) this.arrive(from, run, length, endX, endY, onward);
  }

  private arrive(from: number, run: number, length: number, x: number, y: number, onward: number): void {
    const { search } = this;
    const cell = y * this.grid.width + x;
    if (!search.improves(cell, from, length, run)) return;
    this.onward[cell] = onward;
    search.enqueue(cell, x, y, from, length, run);
  }
}
