import { box, iconButton } from './controls.ts';

const MIDDLE_BUTTON = 1;

/** The zoom of a picture in a scrolling area, by buttons and by Ctrl with the wheel. */
export class Zoom {
  readonly buttons = box(
    'joined',
    iconButton('minus', 'Zoom out', () => this.step(-1)),
    iconButton('plus', 'Zoom in', () => this.step(1)),
  );
  /** Undefined fits the picture to the area. */
  chosen: number | undefined;
  private readonly area: HTMLElement;
  private readonly steps: readonly number[];
  private readonly draw: () => number;

  /** `draw` sizes the picture for `chosen`, and returns the zoom that it then has. */
  constructor(area: HTMLElement, steps: readonly number[], draw: () => number) {
    this.area = area;
    this.steps = steps;
    this.draw = draw;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.step(event.deltaY < 0 ? 1 : -1, event);
    };
    area.addEventListener('wheel', onWheel, { passive: false });
  }

  /** Lets a drag scroll the area: with the middle button always, and with any pointer while `isPanning`. */
  panWhile(isPanning: () => boolean): void {
    const { area } = this;
    let last: PointerEvent | undefined;
    area.addEventListener('pointerdown', (event) => {
      // A press on the area itself may be on its scroll bar.
      last = event.target !== area && (isPanning() || event.button === MIDDLE_BUTTON) ? event : undefined;
    });
    // Otherwise the middle button starts the browser's own scrolling.
    area.addEventListener('mousedown', (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
    area.addEventListener('pointermove', (event) => {
      if (event.buttons === 0) last = undefined;
      if (last?.pointerId !== event.pointerId) return;
      area.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
      last = event;
    });
  }

  /** Keeps what is under the pointer where it is or, with no pointer, the middle of the view. */
  step(way: 1 | -1, pointer?: MouseEvent): void {
    const { area, steps } = this;
    const zoom = this.draw();
    const picture = area.firstElementChild as HTMLElement;
    const [view, before] = [area.getBoundingClientRect(), picture.getBoundingClientRect()];
    const x = pointer?.clientX ?? view.left + area.clientWidth / 2;
    const y = pointer?.clientY ?? view.top + area.clientHeight / 2;
    this.chosen =
      (way > 0 ? steps.find((other) => other > zoom) : steps.findLast((other) => other < zoom)) ??
      this.chosen;
    this.draw();
    const after = picture.getBoundingClientRect();
    area.scrollBy(
      after.left + ((x - before.left) / before.width) * after.width - x,
      after.top + ((y - before.top) / before.height) * after.height - y,
    );
  }
}
