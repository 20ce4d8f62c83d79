import type { BoundIntent, Controller } from './bindings.ts';

/** A direction counts once it has been held alone for this long, which is just longer than a brush lasts. */
const ALONE_MS = 40;
/** A push that begins on a diagonal and stays there for this long goes the way that came first. */
const DIAGONAL_MS = 100;

interface Direction {
  readonly code: string;
  readonly meaning: BoundIntent;
}

/** All that a thumb does from leaving the centre until it is back there. */
interface Push {
  /** Oldest first. */
  held: Direction[];
  /** The one that has been passed on as pressed. */
  active?: Direction;
  /** Since `held` last changed. */
  steadyMs: number;
}

interface Listener {
  press(code: string, meaning: BoundIntent, isRepeat: boolean): void;
  release(code: string): void;
}

/**
 * Makes a d-pad or a stick give one direction at a time, for menus and turn-based games, where every press is a
 * step. A thumb that brushes a diagonal takes no second step, and does not end the hold of the first.
 */
export class FourWayFilter {
  private readonly listener: Listener;
  private readonly pushes = new Map<Controller, Push>();

  constructor(listener: Listener) {
    this.listener = listener;
  }

  press(code: string, meaning: BoundIntent, isRepeat: boolean): void {
    const push = this.pushes.get(meaning.controller);
    if (isRepeat) {
      const repeated = push ? push.active : { code, meaning };
      if (repeated) this.listener.press(repeated.code, repeated.meaning, true);
      return;
    }
    const others = push?.held.filter((other) => other.code !== code) ?? [];
    this.pushes.set(meaning.controller, { ...push, held: [...others, { code, meaning }], steadyMs: 0 });
  }

  /** Takes every release, also of what was not pressed through the filter. */
  release(code: string): void {
    for (const [controller, push] of this.pushes) {
      if (!push.held.some((held) => held.code === code)) continue;
      // A tap counts however short it is.
      if (push.held.length === 1 && !push.active) this.activate(push);
      push.held = push.held.filter((held) => held.code !== code);
      push.steadyMs = 0;
      if (push.held.length > 0) return;
      this.pushes.delete(controller);
      if (push.active) this.listener.release(push.active.code);
      return;
    }
    this.listener.release(code);
  }

  /** Passes on a direction that is still waiting, so that a button pressed after it acts after it. */
  flush(controller: Controller): void {
    const push = this.pushes.get(controller);
    if (push && !push.active) this.activate(push);
  }

  clear(): void {
    this.pushes.clear();
  }

  /** Call in every frame. */
  advance(elapsedMs: number): void {
    if (this.pushes.size === 0) return;
    for (const push of this.pushes.values()) {
      push.steadyMs += elapsedMs;
      if (push.held.some(({ code }) => code === push.active?.code)) continue;
      if (push.steadyMs >= (push.held.length === 1 ? ALONE_MS : DIAGONAL_MS)) this.activate(push);
    }
  }

  private activate(push: Push): void {
    if (push.active) this.listener.release(push.active.code);
    push.active = push.held[0];
    this.listener.press(push.active.code, push.active.meaning, false);
  }
}
