import { clamp } from '../../../core/numbers.ts';
import { isControl } from '../../../shell/screen.ts';
import type { Layout } from './layout.ts';

/** How much of what lies beyond the focus is kept in view. */
const FOCUS_MARGIN = 34;

/** Scrolls a screen that is taller than the view. The browser does it, so fingers and wheels feel as they should. */
export class Scroller {
  /** The control that a pointer last focused. It must stay under that pointer. */
  pointedId = '';
  private readonly element: HTMLElement;
  private layout: Layout | undefined;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** In game pixels. */
  get offset(): number {
    const { layout } = this;
    if (!layout?.overflow) return 0;
    return clamp(Math.round(this.element.scrollTop / layout.view.cssPerPixel), 0, layout.overflow);
  }

  /** `content` is the element's only child. */
  applyLayout(layout: Layout, content: HTMLElement): void {
    const { element, layout: before } = this;
    const { screen, view, overflow, placed } = layout;
    this.layout = layout;
    // Containment makes the fixed elements inside move with the scroll.
    element.style.cssText = overflow
      ? `position: fixed; contain: layout; overflow: hidden auto; scrollbar-width: none; overscroll-behavior: none;
         width: ${view.width * view.cssPerPixel}px; height: ${view.height * view.cssPerPixel}px`
      : '';
    content.style.height = overflow ? `${(view.height + overflow) * view.cssPerPixel}px` : '';
    if (!overflow) return;
    const isNewPage = before?.screen.name !== screen.name || !before.overflow;
    if (isNewPage) element.scrollTop = 0;
    else if (
      screen.focus === this.pointedId ||
      (screen.focus === before.screen.focus && view === before.view)
    )
      return;
    this.pointedId = '';

    const controls = placed.filter(({ widget }) => isControl(widget));
    const box = controls.find(({ widget }) => isControl(widget) && widget.id === screen.focus);
    if (!box) return;
    // The first and last controls bring the text beyond them into view too.
    const wanted = box.y === controls[0].y ? 0 : box.y === controls.at(-1)?.y ? overflow : this.offset;
    const offset = clamp(wanted, box.y + box.height + FOCUS_MARGIN - view.height, box.y - FOCUS_MARGIN);
    element.scrollTop = offset * view.cssPerPixel;
  }
}
