import type { Stopwatch } from '../../ecs/world.ts';

export const FRAMES_KEPT = 120;
/** A browser's clock is coarser than most systems are long, so times are averaged over this many frames. */
const FRAMES_A_READING = 30;

export interface Reading {
  /** Means for one frame. */
  readonly intervalMs: number;
  readonly workMs: number;
  /** Means for one tick, in the order that the systems run. */
  readonly systems: readonly { readonly name: string; readonly microseconds: number }[];
}

/** Times frames and systems, for the overlay that F3 shows. */
export class Profiler implements Stopwatch {
  /** Rings, in which `frameCount % FRAMES_KEPT` is the oldest: from frame to frame, and spent in each. */
  readonly intervalsMs = new Float32Array(FRAMES_KEPT);
  readonly workMs = new Float32Array(FRAMES_KEPT);
  frameCount = 0;
  reading: Reading = { intervalMs: 0, workMs: 0, systems: [] };
  private readonly now: () => number;
  private readonly systemMs = new Map<string, number>();
  private lapStartMs = 0;
  private tickOfReading = 0;

  constructor(now: () => number) {
    this.now = now;
  }

  start(): void {
    this.lapStartMs = this.now();
  }

  lap(system: string): void {
    this.systemMs.set(system, (this.systemMs.get(system) ?? 0) + this.now() - this.lapStartMs);
    // Read afresh, so that the bookkeeping above counts for no system.
    this.lapStartMs = this.now();
  }

  /** `tick` is the world's, or 0 with no game. */
  noteFrame(intervalMs: number, workMs: number, tick: number): void {
    this.intervalsMs[this.frameCount % FRAMES_KEPT] = intervalMs;
    this.workMs[this.frameCount % FRAMES_KEPT] = workMs;
    if (this.frameCount++ === 0) this.startOver(tick);
    if (this.frameCount % FRAMES_A_READING !== 0) return;

    const end = this.frameCount % FRAMES_KEPT || FRAMES_KEPT;
    const meanOf = (ring: Float32Array): number =>
      ring.subarray(end - FRAMES_A_READING, end).reduce((sum, ms) => sum + ms) / FRAMES_A_READING;
    const ticks = tick - this.tickOfReading;
    // A paused game keeps its last figures.
    const systems =
      ticks > 0
        ? [...this.systemMs].map(([name, ms]) => ({ name, microseconds: (ms * 1000) / ticks }))
        : this.reading.systems;
    this.reading = { intervalMs: meanOf(this.intervalsMs), workMs: meanOf(this.workMs), systems };
    this.startOver(tick);
  }

  private startOver(tick: number): void {
    this.systemMs.clear();
    this.tickOfReading = tick;
  }
}
