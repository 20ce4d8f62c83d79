import { NO_CELL } from '../../../../grid/grid.ts';
import type { Pointer } from '../../../../scene/pointer.ts';
import type { ViewRequest } from '../../../../scene/view.ts';
import { isOver } from '../../sim/world.ts';
import type { Hud } from '../hud.ts';
import type { MinefieldViewContext } from '../view-context.ts';
import { cellUnder, clickCell, pressArrow, requestAfterEnd } from './actions.ts';

const LONG_PRESS_MS = 350;
/** In the view's pixels. */
const DRAG = 8;
/** Opening a block uncovers the cell behind it, so a second tap this soon and this near stays on the first cell. */
const DOUBLE_TAP = { ms: 300, pixels: 4 };
/** Two fingers zoom by one step each time that they spread or close by this much. */
const PINCH_STEP = 1.25;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A tap digs, a long press flags, a drag pans and a pinch zooms. */
export class TouchInput {
  private readonly context: MinefieldViewContext;
  private readonly hud: Hud;
  private readonly fingers = new Map<number, Point>();
  /** Present while the touch may still turn out to be a tap or a long press. */
  private tap: (Point & { readonly atMs: number; readonly request: ViewRequest }) | undefined;
  private tapped: (Point & { readonly atMs: number; readonly cell: number }) | undefined;
  private isPanning = false;
  private pinchSpan = 0;

  constructor(context: MinefieldViewContext, hud: Hud) {
    this.context = context;
    this.hud = hud;
  }

  move({ id, x, y, buttons }: Pointer): ViewRequest {
    const before = this.fingers.get(id);
    if (buttons === 0) return this.fingers.delete(id) ? this.fingerUp() : undefined;
    this.fingers.set(id, { x, y });
    if (!before) this.fingerDown(x, y);
    else if (this.tap && Math.hypot(x - this.tap.x, y - this.tap.y) > DRAG) {
      this.context.camera.pan(x - this.tap.x, y - this.tap.y);
      this.startPanning();
    } else if (this.isPanning) {
      this.context.camera.pan((x - before.x) / this.fingers.size, (y - before.y) / this.fingers.size);
      this.pinch();
    }
    return undefined;
  }

  /** Call in every frame: a long press acts while the finger is still down. */
  checkLongPress(): void {
    const { context, tap } = this;
    if (!tap || context.timeMs - tap.atMs < LONG_PRESS_MS || isOver(context.world)) return;
    clickCell(context, context.cursor, !context.flagsFirst);
    this.endTap();
  }

  cancel(): void {
    this.fingers.clear();
    this.endTap();
  }

  private endTap(): void {
    this.tap = undefined;
    this.context.pressing = 'nothing';
  }

  private startPanning(): void {
    this.endTap();
    this.isPanning = this.context.hasPanned = true;
    this.context.cursor = NO_CELL;
  }

  private fingerDown(x: number, y: number): void {
    const { context } = this;
    this.pinchSpan = 0;
    if (this.fingers.size > 1) {
      this.startPanning();
      this.pinch();
      return;
    }
    this.isPanning = false;
    this.tap = { x, y, atMs: context.timeMs, request: requestAfterEnd(context) };
    context.cursor = this.cellTapped(x, y);
    context.pressing = isOver(context.world) ? 'nothing' : 'cell';
  }

  private cellTapped(x: number, y: number): number {
    const { context, tapped } = this;
    if (this.hud.covers(x, y)) return NO_CELL;
    const isSoon = tapped && context.timeMs - tapped.atMs < DOUBLE_TAP.ms;
    return isSoon && Math.hypot(x - tapped.x, y - tapped.y) <= DOUBLE_TAP.pixels
      ? tapped.cell
      : cellUnder(context, x, y);
  }

  private fingerUp(): ViewRequest {
    const { context, tap } = this;
    this.endTap();
    this.pinchSpan = 0;
    this.tapped = tap && { x: tap.x, y: tap.y, atMs: context.timeMs, cell: context.cursor };
    if (tap && !isOver(context.world)) clickCell(context, context.cursor, context.flagsFirst);
    if (tap) pressArrow(context, tap.x, tap.y);
    return tap?.request;
  }

  private pinch(): void {
    const [first, second] = this.fingers.values();
    if (!second) return;
    const span = Math.hypot(first.x - second.x, first.y - second.y);
    this.pinchSpan ||= span;
    const steps = Number(span > this.pinchSpan * PINCH_STEP) - Number(span < this.pinchSpan / PINCH_STEP);
    if (steps === 0) return;
    this.context.camera.zoom(steps, (first.x + second.x) / 2, (first.y + second.y) / 2);
    this.pinchSpan = span;
  }
}
