const CLEAR_LINE = '\r\x1b[K';
/** In a file or a pipe, where a line cannot be rewritten. */
const LINES_IN_A_LOG = 10;

/** Counts a tournament's games on standard error, under whatever else is written there. */
export class Progress {
  private readonly total: number;
  private readonly startMs = performance.now();
  private done = 0;

  constructor(total: number) {
    this.total = total;
    this.redraw();
  }

  log(line: string): void {
    process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${line}\n`);
    this.redraw();
  }

  advance(): void {
    const partOf = (done: number): number => Math.floor((LINES_IN_A_LOG * done) / this.total);
    this.done++;
    if (process.stderr.isTTY ? this.done === this.total : partOf(this.done) > partOf(this.done - 1))
      this.log(this.text());
    else this.redraw();
  }

  private text(): string {
    const { done, total } = this;
    const seconds = (performance.now() - this.startMs) / 1000;
    const time =
      done === total
        ? ` in ${seconds.toFixed(1)} s`
        : `, about ${Math.ceil((seconds * (total - done)) / done)} s left`;
    return `${done}/${total} games${done > 0 ? time : ''}`;
  }

  private redraw(): void {
    if (process.stderr.isTTY && this.done < this.total) process.stderr.write(CLEAR_LINE + this.text());
  }
}
