import { withStorage } from '../storage/with-storage.ts';

const KEY = 'deepfuse:shader-trial';
/** A graphics card may be a few frames behind before it holds the page up. */
const FRAMES_TO_PASS = 10;
const SLOWEST_FRAME_MS = 2000;

/**
 * Detects an edited shader that hangs the page. A hung page cannot record anything, so a flag is stored before
 * the shader runs, and cleared once frames arrive. A flag found at start-up means that the last attempt hung.
 */
export class ShaderWatchdog {
  /** Whether the player's shaders hung the page last time. */
  readonly hasFailed = withStorage(() => localStorage.getItem(KEY) !== null) ?? false;
  private framesLeft = 0;

  /** `canDraw` is false while the context is lost. */
  begin(canDraw: () => boolean): void {
    const isRunning = this.framesLeft > 0;
    this.framesLeft = FRAMES_TO_PASS;
    withStorage(() => localStorage.setItem(KEY, '1'));
    if (isRunning) return;
    let lastMs: number | undefined;
    const frame = (nowMs: number): void => {
      const isTimely = nowMs - (lastMs ?? nowMs) < SLOWEST_FRAME_MS;
      this.framesLeft = isTimely && canDraw() ? this.framesLeft - 1 : FRAMES_TO_PASS;
      lastMs = nowMs;
      if (this.framesLeft > 0) requestAnimationFrame(frame);
      else this.clear();
    };
    requestAnimationFrame(frame);
  }

  keepFailure(): void {
    withStorage(() => localStorage.setItem(KEY, '1'));
  }

  clear(): void {
    withStorage(() => localStorage.removeItem(KEY));
  }
}
