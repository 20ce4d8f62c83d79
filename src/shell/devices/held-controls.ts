import type { Controls, Intent } from '../../scene/view.ts';
import type { BoundIntent, Controller } from './bindings.ts';

interface Press {
  readonly code: string;
  readonly controller: Controller;
  readonly intent: Intent;
  /** Until a tick has seen a press, letting go does not end it. */
  isFresh: boolean;
  isHeld: boolean;
}

/** Gathers presses and releases between ticks, so that none is lost however short. */
export class HeldControls {
  /** Oldest first. */
  private presses: Press[] = [];

  /** What one controller holds, or with none named, what they all do. */
  of(controller?: Controller): Controls {
    const counts = (press: Press): boolean => controller === undefined || press.controller === controller;
    const axis = (negative: Intent, positive: Intent): number => {
      let value = 0;
      for (const press of this.presses) {
        if (!counts(press) || !(press.isFresh || press.isHeld)) continue;
        if (press.intent === negative) value = -1;
        if (press.intent === positive) value = 1;
      }
      return value;
    };
    return {
      get dx() {
        return axis('left', 'right');
      },
      get dy() {
        return axis('up', 'down');
      },
      wasPressed: (intent) => {
        for (const press of this.presses)
          if (press.isFresh && press.intent === intent && counts(press)) return true;
        return false;
      },
    };
  }

  press(code: string, { intent, controller }: BoundIntent, isRepeat: boolean): void {
    for (let index = 0; index < this.presses.length; index++) {
      if (this.presses[index].code !== code) continue;
      if (isRepeat) return;
      this.presses.splice(index, 1);
    }
    this.presses.push({ code, controller, intent, isFresh: !isRepeat, isHeld: true });
  }

  release(code: string): void {
    for (const press of this.presses) if (press.code === code) press.isHeld = false;
  }

  releaseAll(): void {
    this.presses = [];
  }

  /** Call once the presses so far have been acted on, by a tick or by a menu. */
  consumePresses(): void {
    let kept = 0;
    for (let index = 0; index < this.presses.length; index++) {
      const press = this.presses[index];
      press.isFresh = false;
      if (press.isHeld) this.presses[kept++] = press;
    }
    this.presses.length = kept;
  }
}
