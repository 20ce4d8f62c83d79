import { CellSet } from '../cell-set.ts';
import { checkCell, checkGrid, checkLimit } from '../checks.ts';
import { type Grid, isWithin, kingDistance, rookDistance } from '../grid.ts';

export type SightShape = 'square' | 'round' | 'diamond';

/** What can be seen from one cell. It reads the grid at each look, so edits need no refresh. */
export abstract class Vision {
  /** The cells in view, each once, lit walls included. Only the first `count` are in use. */
  readonly cells: Int32Array;
  count = 0;
  readonly grid: Grid;
  /** @internal */
  protected readonly inView: CellSet;
  /** @internal */
  protected origin = 0;

  constructor(grid: Grid) {
    checkGrid(grid);
    this.grid = grid;
    this.cells = new Int32Array(grid.cells.length);
    this.inView = new CellSet(grid.cells.length);
  }

  /** Looks from `origin` over a shape that reaches `radius` cells each way. */
  lookFrom(origin: number, radius: number, shape: SightShape = 'square'): this {
    checkCell('origin', this.grid, origin);
    checkLimit('radius', radius);
    this.inView.clear();
    this.count = 0;
    this.origin = origin;
    this.reveal(origin);
    this.scan(Math.floor(Math.min(radius, 0x3fffffff)));
    if (shape !== 'square') this.trimTo(shape, radius);
    return this;
  }

  private trimTo(shape: SightShape, radius: number): void {
    if (shape !== 'round' && shape !== 'diamond')
      throw new RangeError(`shape must be square, round or diamond, not ${shape}`);
    const { grid, origin, cells, count } = this;
    this.inView.clear();
    this.count = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      if (
        shape === 'round' ? isWithin(grid, origin, cell, radius) : rookDistance(grid, origin, cell) <= radius
      )
        this.reveal(cell);
    }
  }

  /** False for a cell off the map. */
  sees(cell: number): boolean {
    return this.inView.has(cell);
  }

  /** How much of a square's radius it takes to see `cell`, or Infinity if it is out of view. */
  distanceTo(cell: number): number {
    return this.sees(cell) ? kingDistance(this.grid, this.origin, cell) : Infinity;
  }

  /** @internal Reveals what is in view, other than the origin. */
  protected abstract scan(radius: number): void;

  /** @internal */
  protected reveal(cell: number): void {
    if (this.inView.has(cell)) return;
    this.inView.add(cell);
    this.cells[this.count++] = cell;
  }
}
