import type { Size } from '../../../grid/grid.ts';
import { isInside, type Point } from './raster.ts';

export interface Stroke {
  readonly start: Point;
  readonly from: Point;
  readonly to: Point;
  readonly isFirst: boolean;
  /** The right button is down. */
  readonly erases: boolean;
  /** Alt is held. */
  readonly picks: boolean;
}

export interface StrokeListener {
  size(): Size;
  hover(point: Point | undefined): void;
  /** Called at the press, and for each new square that the pointer is dragged to, even outside the surface. */
  drag(stroke: Stroke): void;
}

const RIGHT_BUTTON = 2;

/** Follows a pointer over a surface of squares. `cursor` is kept over the one that it is on. */
export function followStrokes(surface: HTMLElement, cursor: HTMLElement, listener: StrokeListener): void {
  let stroke: Stroke | undefined;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const size = listener.size();
    const point = {
      x: Math.floor(((clientX - left) / width) * size.width),
      y: Math.floor(((clientY - top) / height) * size.height),
    };
    hover(isInside(size, point) ? point : undefined);
    return point;
  }

  function hover(point: Point | undefined): void {
    placeOver(cursor, listener.size(), point);
    listener.hover(point);
  }

  surface.onpointerdown = (event) => {
    const point = pointOf(event);
    if (event.button % RIGHT_BUTTON !== 0 || !isInside(listener.size(), point)) return;
    surface.setPointerCapture(event.pointerId);
    stroke = {
      start: point,
      from: point,
      to: point,
      isFirst: true,
      erases: event.button === RIGHT_BUTTON,
      picks: event.altKey,
    };
    listener.drag(stroke);
  };
  surface.onpointermove = (event) => {
    const to = pointOf(event);
    if (!stroke || (to.x === stroke.to.x && to.y === stroke.to.y)) return;
    stroke = { ...stroke, from: stroke.to, to, isFirst: false };
    listener.drag(stroke);
  };
  surface.onpointerup = surface.onpointercancel = () => (stroke = undefined);
  surface.onpointerleave = () => hover(undefined);
  surface.oncontextmenu = (event) => event.preventDefault();
}

/** Lays a marker over one square of its parent, or hides it. */
export function placeOver(marker: HTMLElement, { width, height }: Size, point: Point | undefined): void {
  marker.hidden = !point;
  if (point)
    marker.style.cssText = `left: ${(100 * point.x) / width}%; top: ${(100 * point.y) / height}%; width: ${100 / width}%; height: ${100 / height}%`;
}
