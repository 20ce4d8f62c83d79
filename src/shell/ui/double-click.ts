import { controlOf, type Screen } from '../screen.ts';

/** The usual setting of desktop systems. */
const DOUBLE_CLICK_MS = 500;

export interface Click {
  readonly timeMs: number;
  readonly x: number;
  readonly y: number;
  /** How far from the first click a second one may stray, in the units of `x` and `y`. */
  readonly slop: number;
  /** The id of the control or tool under the pointer, or empty for the scene. */
  readonly widget: string;
}

/** Differs whenever the player would see something else to press. A choice stays the same as it is stepped. */
function meaningOf(screen: Screen, id: string): string {
  const control = controlOf(screen, id);
  const tool = screen.tools.find((other) => other.id === id);
  const looks =
    control?.kind === 'button'
      ? [control.label, control.toggle?.isOn]
      : control?.kind === 'seat'
        ? [control.holder]
        : control?.kind === 'exhibit'
          ? [control.label, control.caption]
          : [tool?.label, tool?.isOn];
  return [screen.stage, id, ...looks].join();
}

/**
 * Stops the second half of a double click or tap from landing on something that the first half put there: another
 * page, the game, or a button with a new meaning. Quick clicks on a thing that stays the same all count.
 */
export class DoubleClickGuard {
  private last: (Click & { readonly meaning: string }) | undefined;

  /** Call as each press begins, with the screen that is showing. If it refuses, ignore that press to its end. */
  admits(screen: Screen, click: Click): boolean {
    const { last } = this;
    const meaning = meaningOf(screen, click.widget);
    const isSecondHalf =
      last !== undefined &&
      click.timeMs - last.timeMs < DOUBLE_CLICK_MS &&
      Math.hypot(click.x - last.x, click.y - last.y) <= click.slop;
    if (isSecondHalf && meaning !== last.meaning) return false;
    this.last = { ...click, meaning };
    return true;
  }
}
