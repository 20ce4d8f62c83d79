import type { Settings } from '../../../shell/storage/settings.ts';

/** Longer than a frame of a 30 Hz screen, which is slow but not struggling. */
const SLOW_FRAME_MS = 38;
const SAMPLE_FRAMES = 40;
const SLOW_FRAMES_TOLERATED = 30;
const CHOSEN_STEPS = { high: 0, medium: 1, low: 2 };

/** On `auto`, lowers the quality by a step whenever most frames are slow. It never raises it again. */
export class AdaptiveQuality {
  private steps = 0;
  private frames = 0;
  private slowFrames = 0;
  private chosenSteps: number | undefined;
  private allowsBloom = true;

  /** False after the first step: the canvas has the game's resolution and the browser enlarges it. */
  get isWindowSized(): boolean {
    return (this.chosenSteps ?? this.steps) < 1;
  }

  get hasBloom(): boolean {
    return this.allowsBloom && (this.chosenSteps ?? this.steps) < 2;
  }

  configure(quality: Settings['quality'], allowsBloom: boolean): void {
    this.chosenSteps = quality === 'auto' ? undefined : CHOSEN_STEPS[quality];
    this.allowsBloom = allowsBloom;
  }

  recordFrame(elapsedMs: number): void {
    if (elapsedMs > SLOW_FRAME_MS) this.slowFrames++;
    if (++this.frames < SAMPLE_FRAMES) return;
    if (this.slowFrames > SLOW_FRAMES_TOLERATED) this.steps++;
    this.frames = 0;
    this.slowFrames = 0;
  }
}
