/** A time limit that starts when it is made, and can be put off. */
export class Deadline {
  private timer: NodeJS.Timeout | undefined;
  private dueAt = performance.now();
  private readonly onDue: () => void;

  constructor(onDue: () => void) {
    this.onDue = onDue;
  }

  extend(ms: number): void {
    this.dueAt += ms;
    this.cancel();
    // An answer that came while this process was busy is read before the immediate runs.
    const timer = setTimeout(
      () => setImmediate(() => this.timer === timer && this.onDue()),
      this.dueAt - performance.now(),
    );
    this.timer = timer;
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
