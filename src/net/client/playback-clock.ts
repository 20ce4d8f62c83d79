import { clamp } from '../../core/numbers.ts';
import { UPDATE_INTERVAL_MS } from '../limits.ts';

/** Further ahead than this, a prediction would be mostly wrong, so the clock waits for the server. */
const FURTHEST_AHEAD_MS = 750;
/** A spectator stays this far behind the newest tick, and so sees only confirmed ticks. */
const WATCHING_DELAY_MS = 2 * UPDATE_INTERVAL_MS;
/** A gap to the goal closes in about this time. */
const EASING_MS = 400;
const SPEEDS = { least: 0.6, most: 1.5 };
/** Further behind than this, it is better to jump than to hurry. */
const JUMP_MS = 300;

/** The time that is shown, in ticks. It follows a goal by running a little fast or slow. */
export class PlaybackClock {
  at = 0;
  private readonly ticksPerMs: number;

  constructor(ticksPerSecond: number) {
    this.ticksPerMs = ticksPerSecond / 1000;
  }

  /**
   * Follows `leadTick`, or without one trails `newestTick`. `pace` is the server's speed. Returns whether it
   * jumped.
   */
  advance(elapsedMs: number, newestTick: number, leadTick: number | undefined, pace: number): boolean {
    const rate = this.ticksPerMs * pace;
    const furthest = newestTick + (leadTick === undefined ? 0 : Math.floor(FURTHEST_AHEAD_MS * rate)) + 0.999;
    const goal = Math.min(furthest, Math.max(leadTick ?? 0, newestTick - WATCHING_DELAY_MS * rate));
    const behindMs = (goal - this.at) / rate;
    const jumps = behindMs > JUMP_MS;
    const speed = clamp(1 + (behindMs - elapsedMs) / EASING_MS, SPEEDS.least, SPEEDS.most);
    this.at = jumps ? goal : Math.max(this.at, Math.min(furthest, this.at + elapsedMs * rate * speed));
    return jumps;
  }
}
