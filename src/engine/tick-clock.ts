/** A stall longer than this is dropped, not caught up: the player could not see what happened in it. */
export const LONGEST_FRAME_MS = 250;

/** Turns frames of any length into a steady count of ticks. */
export class TickClock {
  /**
   * How far the present lies between the last two ticks, from 0 to 1, for drawing between them. It starts
   * halfway so that, when frames and ticks have the same rate, jitter never gives 0 ticks and then 2.
   */
  fraction = 0.5;
  private readonly ticksPerMs: number;

  constructor(ticksPerSecond: number) {
    this.ticksPerMs = ticksPerSecond / 1000;
  }

  /** Returns the number of ticks that have fallen due. */
  advance(elapsedMs: number): number {
    this.fraction += elapsedMs * this.ticksPerMs;
    const due = Math.floor(this.fraction);
    this.fraction -= due;
    return due;
  }
}
