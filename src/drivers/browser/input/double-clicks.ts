import type { Screen } from '../../../shell/screen.ts';
import { DoubleClickGuard } from '../../../shell/ui/double-click.ts';

const SLOP_CSS_PIXELS = { mouse: 6, finger: 24 };

/**
 * Swallows the presses that the guard refuses, before the canvas or the menu hears of them. Both ignore the rest of
 * a press that they did not see begin.
 */
export function guardDoubleClicks(canvas: HTMLElement, shownScreen: () => Screen | undefined): void {
  const guard = new DoubleClickGuard();
  let isRefused = false;
  let pressedStage: string | undefined;
  const swallowIfRefused = (event: Event): void => {
    // A finger clicks on whatever lies under it as it lifts, which may be a screen that has opened since.
    if (!isRefused && (pressedStage === undefined || pressedStage === shownScreen()?.stage)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener(
    'pointerdown',
    (event) => {
      const { target, timeStamp: timeMs, clientX: x, clientY: y, pointerType } = event;
      const screen = shownScreen();
      const widget = target === canvas ? '' : (target as HTMLElement).dataset?.widget;
      const slop = SLOP_CSS_PIXELS[pointerType === 'mouse' ? 'mouse' : 'finger'];
      isRefused = !!screen && widget !== undefined && !guard.admits(screen, { timeMs, x, y, slop, widget });
      pressedStage = widget === undefined ? undefined : screen?.stage;
      swallowIfRefused(event);
    },
    { capture: true },
  );
  // The system may allow a slower double click than the guard does. The browser tells of that only here.
  let firstClickStage: string | undefined;
  addEventListener(
    'mousedown',
    ({ detail }) => {
      if (detail === 1) firstClickStage = pressedStage;
      else if (detail === 2 && pressedStage !== firstClickStage) isRefused ||= pressedStage !== undefined;
    },
    { capture: true },
  );
  // A click with no count comes from a key or a screen reader.
  for (const type of ['mousedown', 'click'] as const)
    addEventListener(type, (event) => event.detail > 0 && swallowIfRefused(event), { capture: true });
}
