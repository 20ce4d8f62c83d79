import type { Settings } from '../../shell/storage/settings.ts';

/** Longer than a frame of a 30 Hz screen, which is slow but not struggling. */
const SLOW_FRAME_MS = 38;
const FRAMES_JUDGED = 40;
const SLOW_FRAMES_TOLERATED = 30;
const CHOSEN_STEPS = { high: 0, medium: 1, low: 2 };

/** Steps the picture's cost down, and never back up, when most frames come late, unless the player has chosen. */
export class Quality {
  private steps = 0;
  private frames = 0;
  private slowFrames = 0;
  private chosenSteps: number | undefined;
  private allowsBloom = true;

  /** The first step: draw at the game's resolution, and let the browser enlarge it. Motion gets coarser. */
  get isWindowSized(): boolean {
    return (this.chosenSteps ?? this.steps) < 1;
  }

  get hasBloom(): boolean {
    return this.allowsBloom && (this.chosenSteps ?? this.steps) < 2;
  }

  choose(quality: Settings['quality'], allowsBloom: boolean): void {
    this.chosenSteps = quality === 'auto' ? undefined : CHOSEN_STEPS[quality];
    this.allowsBloom = allowsBloom;
  }

  noteFrame(elapsedMs: number): void {
    if (elapsedMs > SLOW_FRAME_MS) this.slowFrames++;
    if (++this.frames < FRAMES_JUDGED) return;
    if (this.slowFrames > SLOW_FRAMES_TOLERATED) this.steps++;
    this.frames = 0;
    this.slowFrames = 0;
  }
}
