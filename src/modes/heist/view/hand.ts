import { kingDistance, NO_CELL } from '../../../grid/grid.ts';
import { MouseButton, type Pointer, type PointerMessage } from '../../../scene/pointer.ts';
import { playerCellOf } from '../sim/world.ts';
import { buttonAt, isOverFloor, layOut } from './layout.ts';
import type { Pilot } from './pilot.ts';
import { type HeistViewContext, isOver } from './view-context.ts';

/** In the view's pixels: a press that moves farther is a drag. */
const DRAG_PIXELS = 7;

interface Press {
  readonly button: number;
  x: number;
  y: number;
  isDrag: boolean;
}

/** The mouse and fingers: hover, click, drag to pan, and the wheel or a pinch to zoom. */
export class Hand {
  private readonly context: HeistViewContext;
  private readonly pilot: Pilot;
  private readonly presses = new Map<number, Press>();
  private mouse: Pointer | undefined;
  private notches = 0;
  private pinchSpan = 0;

  constructor(context: HeistViewContext, pilot: Pilot) {
    this.context = context;
    this.pilot = pilot;
  }

  point(pointing: PointerMessage): void {
    const { context } = this;
    if (pointing.kind === 'pointer') this.move(pointing);
    else if (pointing.kind === 'wheel') {
      this.notches += pointing.notches;
      context.lens.zoom(-Math.trunc(this.notches));
      this.notches %= 1;
    } else {
      this.presses.clear();
      // A finger is gone after every tap, and what it picked stays picked.
      if (this.mouse) this.hover(undefined);
      this.mouse = undefined;
    }
  }

  /** Call in every frame, since the floor may slide under a mouse at rest. */
  followLens(): void {
    if (this.mouse) this.hover(this.mouse);
  }

  private hover(at: Pointer | undefined): void {
    const { context } = this;
    const layout = layOut(context);
    context.hoveredButton = at && buttonAt(layout, at);
    const isOnFloor = at && context.hoveredButton === undefined && isOverFloor(layout, at.y);
    context.hovered = isOnFloor ? context.lens.cellUnder(at.x, at.y) : NO_CELL;
  }

  private move(pointer: Pointer): void {
    const { context, presses } = this;
    const { id, x, y, buttons, isTouch } = pointer;
    const press = presses.get(id);
    this.mouse = isTouch ? undefined : pointer;
    if (!isTouch) {
      context.isPointing = true;
      this.hover(pointer);
    }
    if (buttons === 0) {
      presses.delete(id);
      if (press && !press.isDrag) this.click(pointer, press.button);
    } else if (press) this.drag(press, x, y);
    else {
      presses.set(id, { button: buttons, x, y, isDrag: false });
      this.pinchSpan = 0;
      this.pilot.halt();
      if (presses.size > 1) for (const each of presses.values()) each.isDrag = true;
    }
  }

  private drag(press: Press, x: number, y: number): void {
    const { lens } = this.context;
    press.isDrag ||= Math.hypot(x - press.x, y - press.y) > DRAG_PIXELS;
    if (!press.isDrag) return;
    lens.pan((x - press.x) / this.presses.size, (y - press.y) / this.presses.size);
    press.x = x;
    press.y = y;
    const [first, second] = this.presses.values();
    if (!second) return;
    const span = Math.hypot(first.x - second.x, first.y - second.y);
    this.pinchSpan ||= span;
    if (span > 0) this.pinchSpan *= lens.stretch(span / this.pinchSpan);
  }

  private click(pointer: Pointer, button: number): void {
    const { context, pilot } = this;
    const picked = context.isPointing ? context.hovered : NO_CELL;
    this.hover(pointer);
    context.isPointing = true;
    const { world, aim, hovered, hoveredButton } = context;
    if (pointer.isTouch) context.hoveredButton = undefined;
    if (context.showsLog) context.showsLog = false;
    else if (context.isWatched || isOver(world)) return;
    else if (button !== MouseButton.left) pilot.cancel();
    else if (hoveredButton !== undefined) {
      if (aim?.button !== hoveredButton) pilot.choose(hoveredButton, true);
      else if (aim.targets.length === 1) pilot.fire(aim.target);
      else pilot.cancel();
    } else if (hovered === NO_CELL) return;
    else if (aim) pilot.fire(hovered);
    // A finger cannot hover, so its first tap on a far cell only asks about it.
    else if (pointer.isTouch && hovered !== picked && !this.isAtHand(hovered)) return;
    else pilot.goTo(hovered);
    if (pointer.isTouch) context.hovered = NO_CELL;
  }

  private isAtHand(cell: number): boolean {
    return kingDistance(this.context.world, cell, playerCellOf(this.context.world)) <= 1;
  }
}
