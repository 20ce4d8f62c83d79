import { type CellTest, cellAt, DX, DY, type Grid, NO_CELL, xOf, yOf } from './grid.ts';

/**
 * Symmetric shadowcasting, as Albert Ford describes it: if one open cell sees another, the other sees it.
 * Slopes are kept as whole fractions, so that the result is exact on every machine.
 */
export class FieldOfView {
  /** The cells in view, each once, lit walls included. Only the first `count` are in use. */
  readonly cells: Int32Array;
  count = 0;
  private readonly inView: Uint8Array;
  private readonly grid: Grid;
  private readonly opaque: CellTest;
  private origin = 0;
  private radius = 0;
  private direction = 0;

  constructor(grid: Grid, opaque: CellTest) {
    this.grid = grid;
    this.opaque = opaque;
    this.cells = new Int32Array(grid.cells.length);
    this.inView = new Uint8Array(grid.cells.length);
  }

  /** Looks from `origin` over a square that reaches `radius` cells each way. */
  lookFrom(origin: number, radius: number): this {
    while (this.count > 0) this.inView[this.cells[--this.count]] = 0;
    this.origin = origin;
    this.radius = radius;
    this.reveal(origin);
    for (this.direction = 0; this.direction < 4; this.direction++) this.scanRow(1, -1, 1, 1, 1);
    return this;
  }

  sees(cell: number): boolean {
    return this.inView[cell] === 1;
  }

  private reveal(cell: number): void {
    if (cell === NO_CELL || this.inView[cell]) return;
    this.inView[cell] = 1;
    this.cells[this.count++] = cell;
  }

  private cellInRow(depth: number, column: number): number {
    const { grid, origin, direction } = this;
    const x = xOf(grid, origin) + DX[direction] * depth + DY[direction] * column;
    const y = yOf(grid, origin) + DY[direction] * depth + DX[direction] * column;
    return cellAt(grid, x, y);
  }

  /** Scans the part of one row between the slopes `startRise / startRun` and `endRise / endRun`. */
  private scanRow(depth: number, startRise: number, startRun: number, endRise: number, endRun: number): void {
    if (depth > this.radius) return;
    const first = Math.floor((2 * depth * startRise + startRun) / (2 * startRun));
    const last = Math.ceil((2 * depth * endRise - endRun) / (2 * endRun));
    let rise = startRise;
    let run = startRun;
    let wasOpen = false;
    for (let column = first; column <= last; column++) {
      const cell = this.cellInRow(depth, column);
      const open = cell !== NO_CELL && !this.opaque[this.grid.cells[cell]];
      const centreIsLit = column * run >= depth * rise && column * endRun <= depth * endRise;
      if (!open || centreIsLit) this.reveal(cell);
      if (open && !wasOpen && column > first) {
        rise = 2 * column - 1;
        run = 2 * depth;
      }
      if (!open && wasOpen) this.scanRow(depth + 1, rise, run, 2 * column - 1, 2 * depth);
      wasOpen = open;
    }
    if (wasOpen) this.scanRow(depth + 1, rise, run, endRise, endRun);
  }
}
