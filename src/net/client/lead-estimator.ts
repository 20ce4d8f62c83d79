const SAMPLES_KEPT = 32;
const ENOUGH_SAMPLES = 8;
/** The share of commands that should reach the server in time. */
const IN_TIME = 0.9;
/** The most that jitter may add to the lead, since one stall says little about later commands. */
const MOST_JITTER_MS = 100;

/** Estimates which tick the client should be at, so that its commands reach the server just before they are due. */
export class LeadEstimator {
  private readonly ticksPerMs: number;
  private readonly marginMs: number;
  private readonly sentAtMs = new Map<number, number>();
  /**
   * For each recent command: the first tick that it arrived in time for, minus the client's clock when it was
   * sent.
   */
  private samples: number[] = [];
  private offset: number | undefined;

  /** `marginMs` is added to the lead. */
  constructor(ticksPerSecond: number, marginMs: number) {
    this.marginMs = marginMs;
    this.ticksPerMs = ticksPerSecond / 1000;
  }

  get isUnsure(): boolean {
    return this.samples.length < ENOUGH_SAMPLES;
  }

  noteSent(serial: number, nowMs: number): void {
    this.sentAtMs.set(serial, nowMs);
  }

  noteReceived(serial: number, inTimeForTick: number): void {
    const sentMs = this.sentAtMs.get(serial);
    if (sentMs === undefined) return;
    for (const older of this.sentAtMs.keys()) if (older <= serial) this.sentAtMs.delete(older);
    this.samples = [...this.samples, inTimeForTick - sentMs * this.ticksPerMs].slice(-SAMPLES_KEPT);
    const sorted = this.samples.toSorted((a, b) => a - b);
    const median = sorted[sorted.length >> 1];
    const most = sorted[Math.floor(sorted.length * IN_TIME)];
    this.offset = Math.min(most, median + MOST_JITTER_MS * this.ticksPerMs);
  }

  /** For when the server's pace has changed. */
  forget(): void {
    this.sentAtMs.clear();
    this.samples = [];
    this.offset = undefined;
  }

  tickAt(nowMs: number): number | undefined {
    return this.offset === undefined ? undefined : (nowMs + this.marginMs) * this.ticksPerMs + this.offset;
  }
}
