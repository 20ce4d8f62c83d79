/** Longer than a frame of a 30 Hz screen, which is slow but not struggling. */
const SLOW_FRAME_MS = 38;
const FRAMES_JUDGED = 40;
const SLOW_FRAMES_TOLERATED = 30;

/** Steps the picture's cost down, and never back up, when most frames come late. */
export class Quality {
  private steps = 0;
  private frames = 0;
  private slowFrames = 0;

  /** The first step: draw at the game's resolution, and let the browser enlarge it. Motion gets coarser. */
  get isWindowSized(): boolean {
    return this.steps < 1;
  }

  get hasBloom(): boolean {
    return this.steps < 2;
  }

  noteFrame(elapsedMs: number): void {
    if (elapsedMs > SLOW_FRAME_MS) this.slowFrames++;
    if (++this.frames < FRAMES_JUDGED) return;
    if (this.slowFrames > SLOW_FRAMES_TOLERATED) this.steps++;
    this.frames = 0;
    this.slowFrames = 0;
  }
}
