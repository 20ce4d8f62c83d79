import { clamp } from '../../../../core/numbers.ts';

/** Which rows of the open log show. It opens at the newest. */
export class LogScroll {
  /** How many rows lie below the panel. A drag or a trackpad leaves a fraction. */
  private below = 0;
  private mostBelow = Infinity;
  /** How many rows the panel held when it was last drawn. */
  pageRows = 1;

  /** Positive is towards the newest. */
  scrollBy(rows: number): void {
    this.below = clamp(this.below - rows, 0, this.mostBelow);
  }

  /** Call when drawing. Returns the first row to show. */
  fit(rowCount: number, pageRows: number): number {
    this.pageRows = pageRows;
    this.mostBelow = Math.max(0, rowCount - pageRows);
    this.scrollBy(0);
    return this.mostBelow - Math.round(this.below);
  }
}
