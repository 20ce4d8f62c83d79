import { MouseButton, type PointerMessage } from '../../../scene/pointer.ts';

/** How far one notch of a wheel scrolls, by WheelEvent's `deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];
/** A pinch on a trackpad comes as a wheel with Ctrl held, in much smaller steps. */
const PINCH_GAIN = 6;

/** Reports the mouse and fingers over the canvas. `pixelsPerCss` converts to the game's pixels. */
export function listenToPointers(
  canvas: HTMLElement,
  pixelsPerCss: () => number,
  send: (pointer: PointerMessage, isNewPress: boolean) => void,
): void {
  /** The pointers whose press began here. A press that began elsewhere, or was swallowed, means nothing. */
  const pressing = new Set<number>();
  let isControlClick = false;

  function positionOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (clientX - left) * pixelsPerCss(), y: (clientY - top) * pixelsPerCss() };
  }

  function report(event: PointerEvent): void {
    const isTouch = event.pointerType !== 'mouse';
    if (event.type === 'pointerdown') {
      pressing.add(event.pointerId);
      isControlClick = event.ctrlKey && event.buttons === MouseButton.left;
    }
    const isOurs = pressing.has(event.pointerId);
    if (isTouch && !isOurs && event.pointerType !== 'pen') return;
    if (event.buttons === 0) pressing.delete(event.pointerId);
    const held = isOurs ? event.buttons : 0;
    send(
      {
        kind: 'pointer',
        id: event.pointerId,
        ...positionOf(event),
        // Ctrl with a click is the right button of a mouse that has only one.
        buttons: isControlClick && held ? MouseButton.right : held,
        isTouch,
      },
      event.type === 'pointerdown',
    );
  }

  // A second button of a mouse shows only as a move.
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    canvas.addEventListener(type, report);
  canvas.addEventListener('pointerleave', (event) => {
    pressing.delete(event.pointerId);
    // A finger leaves whenever it is lifted.
    if (event.pointerType === 'mouse') send({ kind: 'pointerGone' }, false);
  });
  canvas.addEventListener('pointercancel', () => send({ kind: 'pointerGone' }, false));
  // Otherwise a touch that opens a menu would click on that menu when the finger lifts.
  canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const notches = (event.deltaY / NOTCH[event.deltaMode]) * (event.ctrlKey ? PINCH_GAIN : 1);
      send({ kind: 'wheel', ...positionOf(event), notches }, false);
    },
    { passive: false },
  );
}
