import * as v from 'valibot';
import { clamp } from '../../../core/numbers.ts';
import type { Settings } from '../../../shell/storage/settings.ts';

const STEPS = { high: 0, medium: 1, low: 2 };
/** Frames are judged in samples of at least this length. Two slow ones in a row lower the quality. */
const SAMPLE = { ms: 300, frames: 3 };
/** Auto asks for no more than 60 frames a second, and takes no screen to be slower than 30. */
const REFRESH_MS = { least: 1000 / 60, most: 1000 / 30 };
/** The screen's refresh period is taken to be the shortest frame of this many samples. */
const REFRESH_SAMPLES = 16;
/** How far the mean frame may run over that period: to count as smooth, and before it counts as slow. */
const LEEWAY_MS = { smooth: 2, slow: 5 };
/** Frames this slow take so long to judge that both steps are taken at once. */
const VERY_SLOW_MS = 70;
/** How long play must be smooth before a step up is tried, by how many such tries have failed in a row. */
const PATIENCE_MS = [10_000, 40_000, 160_000, 600_000];
/** A step up has failed if it is taken back before this much smooth play. */
const TRIAL_MS = 10_000;
/** Those of Chromium, Mesa and Windows. */
const SOFTWARE_RENDERER = /SwiftShader|llvmpipe|softpipe|Basic Render/i;

const LEARNT = v.object({
  steps: v.picklist(Object.values(STEPS)),
  failures: v.picklist([...PATIENCE_MS.keys()]),
});

/** Keeps what Auto has learnt from one visit to the next. */
export interface QualityMemory {
  read(): unknown;
  write(learnt: v.InferOutput<typeof LEARNT>): void;
}

/**
 * On `auto`, lowers the quality when frames come slower than the screen shows them. Smooth frames do not tell how much
 * time is to spare, so it raises the quality by trying, and waits longer after each try that fails.
 */
export class AdaptiveQuality {
  private readonly memory: QualityMemory | undefined;
  private steps = 0;
  private failures = 0;
  private chosenSteps: number | undefined;
  private allowsBloom = true;
  private readonly sample = { frames: 0, drawnFrames: 0, totalMs: 0, longestMs: 0, shortestMs: Infinity };
  private readonly shortestFramesMs = new Float64Array(REFRESH_SAMPLES).fill(Infinity);
  private sampleCount = 0;
  private wasSlow = false;
  private smoothMs = 0;
  private isOnTrial = false;
  private hasLearnt = false;
  private isSoftware = false;

  constructor(memory?: QualityMemory) {
    const learnt = memory?.read();
    this.memory = memory;
    if (!v.is(LEARNT, learnt)) return;
    this.hasLearnt = true;
    this.steps = learnt.steps;
    this.failures = learnt.failures;
  }

  /** False after the first step: the canvas is as small as is legible, and the browser enlarges it. */
  get isWindowSized(): boolean {
    return (this.chosenSteps ?? this.steps) < STEPS.medium;
  }

  get hasBloom(): boolean {
    return this.allowsBloom && (this.chosenSteps ?? this.steps) < STEPS.low;
  }

  get reusesFrames(): boolean {
    return (this.chosenSteps ?? this.steps) === STEPS.low;
  }

  configure(quality: Settings['quality'], allowsBloom: boolean): void {
    this.chosenSteps = quality === 'auto' ? undefined : STEPS[quality];
    this.allowsBloom = allowsBloom;
  }

  /** With no GPU, slow frames are no surprise, so the first slow sample of a first visit takes both steps. */
  setRendererName(name: string): void {
    this.isSoftware = SOFTWARE_RENDERER.test(name);
  }

  /** Call when frames are held up by something other than drawing, such as loading or a hidden tab. */
  discardSample(): void {
    this.clearSample();
    this.wasSlow = false;
  }

  recordFrame(elapsedMs: number, hasDrawn: boolean): void {
    if (this.chosenSteps !== undefined || elapsedMs <= 0) return;
    const { sample } = this;
    sample.frames++;
    if (hasDrawn) sample.drawnFrames++;
    sample.totalMs += elapsedMs;
    sample.longestMs = Math.max(sample.longestMs, elapsedMs);
    sample.shortestMs = Math.min(sample.shortestMs, elapsedMs);
    if (sample.totalMs < SAMPLE.ms || sample.frames < SAMPLE.frames) return;
    this.judgeSample();
    this.clearSample();
  }

  private clearSample(): void {
    const { sample } = this;
    sample.frames = sample.drawnFrames = sample.totalMs = sample.longestMs = 0;
    sample.shortestMs = Infinity;
  }

  private judgeSample(): void {
    const { frames, drawnFrames, totalMs, longestMs, shortestMs } = this.sample;
    this.shortestFramesMs[this.sampleCount++ % REFRESH_SAMPLES] = shortestMs;
    let refreshMs = REFRESH_MS.most;
    for (let index = 0; index < REFRESH_SAMPLES; index++)
      refreshMs = clamp(this.shortestFramesMs[index], REFRESH_MS.least, refreshMs);
    // One long frame is a hitch, which a lower quality would not cure.
    const meanMs = (totalMs - longestMs) / (frames - 1);
    const isSlow = drawnFrames > 0 && meanMs > refreshMs + LEEWAY_MS.slow;
    const staysSlow = isSlow && this.wasSlow;
    this.wasSlow = isSlow;
    if (isSlow && this.isSoftware && !this.hasLearnt) this.stepDown(STEPS.low);
    else if (staysSlow) this.stepDown(meanMs > VERY_SLOW_MS ? STEPS.low : this.steps + 1);
    // A still screen is smooth on any device, so only the frames that were drawn count.
    else if (meanMs <= refreshMs + LEEWAY_MS.smooth) this.addSmoothTime(drawnFrames * meanMs);
  }

  private stepDown(steps: number): void {
    this.smoothMs = 0;
    if (this.steps === STEPS.low) return;
    if (this.isOnTrial) this.failures = Math.min(this.failures + 1, PATIENCE_MS.length - 1);
    this.isOnTrial = false;
    this.setSteps(steps);
  }

  private addSmoothTime(ms: number): void {
    this.smoothMs += ms;
    if (this.isOnTrial && this.smoothMs >= TRIAL_MS) {
      this.isOnTrial = false;
      this.failures = 0;
      this.setSteps(this.steps);
    }
    if (this.steps === STEPS.high || this.smoothMs < PATIENCE_MS[this.failures]) return;
    this.smoothMs = 0;
    this.isOnTrial = true;
    this.setSteps(this.steps - 1);
  }

  private setSteps(steps: number): void {
    this.steps = steps;
    this.hasLearnt = true;
    this.wasSlow = false;
    this.memory?.write({ steps, failures: this.failures });
  }
}
