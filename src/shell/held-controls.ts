import type { Controls, Intent } from '../scene/view.ts';

interface Press {
  readonly code: string;
  readonly intent: Intent;
  /** Until a tick has seen a press, letting go does not end it. */
  isFresh: boolean;
  isHeld: boolean;
}

/** Gathers presses and releases between ticks, so that none is lost however short. */
export class HeldControls implements Controls {
  /** Oldest first. */
  private presses: Press[] = [];

  get dx(): number {
    return this.axis('left', 'right');
  }

  get dy(): number {
    return this.axis('up', 'down');
  }

  wasPressed(intent: Intent): boolean {
    for (const press of this.presses) if (press.isFresh && press.intent === intent) return true;
    return false;
  }

  press(code: string, intent: Intent, isRepeat: boolean): void {
    if (isRepeat && this.presses.some((press) => press.code === code)) return;
    this.presses = this.presses.filter((press) => press.code !== code);
    this.presses.push({ code, intent, isFresh: !isRepeat, isHeld: true });
  }

  release(code: string): void {
    for (const press of this.presses) if (press.code === code) press.isHeld = false;
  }

  releaseAll(): void {
    this.presses = [];
  }

  /** Call once the presses so far have been acted on, by a tick or by a menu. */
  settle(): void {
    let kept = 0;
    for (const press of this.presses) {
      press.isFresh = false;
      if (press.isHeld) this.presses[kept++] = press;
    }
    this.presses.length = kept;
  }

  private axis(negative: Intent, positive: Intent): number {
    let value = 0;
    for (const { intent, isFresh, isHeld } of this.presses) {
      if (!isFresh && !isHeld) continue;
      if (intent === negative) value = -1;
      if (intent === positive) value = 1;
    }
    return value;
  }
}
