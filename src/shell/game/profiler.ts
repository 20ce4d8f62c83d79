import type { Stopwatch } from '../../ecs/world.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Driver } from '../driver.ts';

export const FRAMES_KEPT = 120;
/** A browser's clock is coarser than most systems are long, so times are averaged over this many frames. */
const FRAMES_A_READING = 30;
/** Where frames are slow, a reading does not wait for them all. */
const LONGEST_READING_MS = 1000;

export interface Reading {
  /** Means for one frame. */
  readonly intervalMs: number;
  readonly workMs: number;
  /** Means for one tick, in the order that the systems run. */
  readonly systems: readonly { readonly name: string; readonly microseconds: number }[];
}

/** A label, and a value with its unit. */
export type Figure = readonly [label: string, value: string];

/** `burnFuses` as "Burn fuses". */
export function systemLabel(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function formatMicroseconds(microseconds: number): string {
  if (microseconds >= 1000) return `${(microseconds / 1000).toFixed(2)} ms`;
  return `${microseconds.toFixed(microseconds < 100 ? 1 : 0)} µs`;
}

/** Times frames and systems, for F3. */
export class Profiler implements Stopwatch {
  /** Rings, in which `frameCount % FRAMES_KEPT` is the oldest: from frame to frame, and spent in each. */
  readonly intervalsMs = new Float32Array(FRAMES_KEPT);
  readonly workMs = new Float32Array(FRAMES_KEPT);
  frameCount = 0;
  reading: Reading = { intervalMs: 0, workMs: 0, systems: [] };
  private drawCalls = 0;
  /** The mean over the last reading's frames, if the driver timed any. */
  private gpuMs: number | undefined;
  private frameStartMs: number | undefined;
  private intervalMs = 0;
  /** Sums over the frames since the last reading. */
  private readonly pending = { frames: 0, intervalMs: 0, workMs: 0, gpuFrames: 0, gpuMs: 0 };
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

  /** It reads its own clock, since the game's stands still while the workshop freezes it. */
  beginFrame(): void {
    const nowMs = this.now();
    this.intervalMs = nowMs - (this.frameStartMs ?? nowMs);
    this.frameStartMs = nowMs;
  }

  /** Call once the frame is drawn. `tick` is the world's. */
  endFrame(tick: number, { drawCalls, gpuMs }: Pick<Driver, 'drawCalls' | 'gpuMs'>): void {
    const { pending, intervalMs } = this;
    const workMs = this.now() - (this.frameStartMs ?? 0);
    this.drawCalls = drawCalls;
    this.intervalsMs[this.frameCount % FRAMES_KEPT] = intervalMs;
    this.workMs[this.frameCount % FRAMES_KEPT] = workMs;
    // The first frame has no interval, and the number of its ticks is not known.
    if (this.frameCount++ === 0) this.startOver(tick);
    else {
      pending.frames++;
      pending.intervalMs += intervalMs;
      pending.workMs += workMs;
      if (gpuMs !== undefined) pending.gpuFrames++;
      pending.gpuMs += gpuMs ?? 0;
      if (pending.frames === FRAMES_A_READING || pending.intervalMs >= LONGEST_READING_MS) this.read(tick);
    }
  }

  /** What a frame costs, and what it holds. */
  figures({ sprites, lights }: Scene): Figure[] {
    const { intervalMs, workMs, systems } = this.reading;
    const tickMicroseconds = systems.reduce((sum, { microseconds }) => sum + microseconds, 0);
    const known = (value: string): string => (intervalMs > 0 ? value : '-');
    const gpu: Figure[] = this.gpuMs === undefined ? [] : [['GPU', `${this.gpuMs.toFixed(2)} ms`]];
    return [
      ['Rate', known(`${(1000 / intervalMs).toFixed(0)} fps`)],
      ['Frame', known(`${intervalMs.toFixed(1)} ms`)],
      ['CPU', known(`${workMs.toFixed(2)} ms`)],
      ...gpu,
      ['Tick', systems.length > 0 ? formatMicroseconds(tickMicroseconds) : '-'],
      ['Draw calls', String(this.drawCalls)],
      ['Sprites', String(sprites.count)],
      ['Lights', String(lights.count)],
    ];
  }

  private read(tick: number): void {
    const { frames, intervalMs, workMs, gpuFrames, gpuMs } = this.pending;
    const ticks = tick - this.tickOfReading;
    // A paused game keeps its last figures.
    const systems =
      ticks > 0
        ? [...this.systemMs].map(([name, ms]) => ({ name, microseconds: (ms * 1000) / ticks }))
        : this.reading.systems;
    this.gpuMs = gpuFrames > 0 ? gpuMs / gpuFrames : undefined;
    this.reading = { intervalMs: intervalMs / frames, workMs: workMs / frames, systems };
    this.startOver(tick);
  }

  private startOver(tick: number): void {
    this.systemMs.clear();
    this.tickOfReading = tick;
    Object.assign(this.pending, { frames: 0, intervalMs: 0, workMs: 0, gpuFrames: 0, gpuMs: 0 });
  }
}
