import { checkTable } from '../checks.ts';
import { type CellTest, type Grid, xOf, yOf } from '../grid.ts';
import { Vision } from './vision.ts';

/**
 * Symmetric shadowcasting, as Albert Ford describes it: if one open cell sees another, the other sees it.
 * Slopes are kept as whole fractions, so that the result is exact on every machine.
 */
export class FieldOfView extends Vision {
  private readonly opaque: CellTest;
  // The quadrant being scanned: how its rows and columns step through the cells, and where the map ends.
  private rowStride = 0;
  private columnStride = 0;
  private lastDepth = 0;
  private firstColumn = 0;
  private lastColumn = 0;

  constructor(grid: Grid, opaque: CellTest) {
    super(grid);
    checkTable('opaque', opaque);
    this.opaque = opaque;
  }

  /** @internal */
  protected scan(radius: number): void {
    const { width, height } = this.grid;
    const x = xOf(this.grid, this.origin);
    const y = yOf(this.grid, this.origin);
    this.setColumns(1, x, width);
    this.scanQuadrant(-width, Math.min(radius, y));
    this.scanQuadrant(width, Math.min(radius, height - 1 - y));
    this.setColumns(width, y, height);
    this.scanQuadrant(-1, Math.min(radius, x));
    this.scanQuadrant(1, Math.min(radius, width - 1 - x));
  }

  private setColumns(stride: number, position: number, length: number): void {
    this.columnStride = stride;
    this.firstColumn = 0 - position;
    this.lastColumn = length - 1 - position;
  }

  private scanQuadrant(rowStride: number, lastDepth: number): void {
    this.rowStride = rowStride;
    this.lastDepth = lastDepth;
    this.scanRows(1, -1, 1, 1, 1);
  }

  /** Scans outward from row `from`, between the slopes `startRise / startRun` and `endRise / endRun`. */
  private scanRows(from: number, startRise: number, startRun: number, endRise: number, endRun: number): void {
    const { opaque, columnStride, lastDepth, cells: visible } = this;
    const { cells } = this.grid;
    const { marks, current } = this.inView;
    let rise = startRise;
    let run = startRun;
    for (let depth = from, wasOpen = true; wasOpen && depth <= lastDepth; depth++) {
      // Rounds each slope to a column, with ties going inward. The offset by `depth` keeps the sums positive.
      const first = Math.max(this.firstColumn, (((2 * depth * (run + rise) + run) / (2 * run)) | 0) - depth);
      const last = Math.min(
        this.lastColumn,
        depth - (((2 * depth * (endRun - endRise) + endRun) / (2 * endRun)) | 0),
      );
      // An open cell is seen only if its centre is lit, which is in doubt only at the two ends.
      const firstLit = first * run >= depth * rise ? first : first + 1;
      const lastLit = last * endRun <= depth * endRise ? last : last - 1;
      let cell = this.origin + depth * this.rowStride + Math.imul(first, columnStride);
      wasOpen = false;
      for (let column = first; column <= last; column++, cell += columnStride) {
        const open = !opaque[cells[cell]];
        if ((!open || (column >= firstLit && column <= lastLit)) && marks[cell] !== current) {
          marks[cell] = current;
          visible[this.count++] = cell;
        }
        if (open === wasOpen) continue;
        if (!open) this.scanRows(depth + 1, rise, run, 2 * column - 1, 2 * depth);
        else if (column > first) {
          rise = 2 * column - 1;
          run = 2 * depth;
        }
        wasOpen = open;
      }
    }
  }
}
