import { kingDistance, NO_CELL } from '../../../../grid/grid.ts';
import { MouseButton, type Pointer, type PointerMessage } from '../../../../scene/pointer.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { CHARACTER } from '../../../../scene/text/text-screen.ts';
import { playerCellOf } from '../../sim/world.ts';
import { mapCellAt } from '../hud/floor-map.ts';
import { buttonAt, isOverFloor, layOut } from '../hud/layout.ts';
import { type HeistViewContext, isOver } from '../view-context.ts';
import type { PlayerController } from './player-controller.ts';

/** In the view's pixels: a press that moves farther is a drag. */
const DRAG_PIXELS = 7;
const LOG_ROWS_A_NOTCH = 3;

interface Press {
  readonly button: number;
  x: number;
  y: number;
  isDrag: boolean;
}

/** The mouse and fingers: hover, click, drag to pan, and the wheel or a pinch to zoom. An open log scrolls. */
export class PointerInput {
  private readonly context: HeistViewContext;
  private readonly controller: PlayerController;
  private readonly presses = new Map<number, Press>();
  private mouse: Pointer | undefined;
  private notches = 0;
  private pinchSpan = 0;

  constructor(context: HeistViewContext, controller: PlayerController) {
    this.context = context;
    this.controller = controller;
  }

  handle(message: PointerMessage): void {
    const { context } = this;
    if (message.kind === 'pointer') this.move(message);
    else if (message.kind === 'wheel' && context.openLog)
      context.openLog.scrollBy(LOG_ROWS_A_NOTCH * message.notches);
    else if (message.kind === 'wheel') {
      this.notches += message.notches;
      context.camera.zoom(-Math.trunc(this.notches));
      this.notches %= 1;
    } else {
      this.presses.clear();
      // A finger leaves after every tap, so only a mouse that leaves clears the hovered cell.
      if (this.mouse) this.hover(undefined);
      this.mouse = undefined;
    }
  }

  /** Call in every frame, since the floor may slide under a mouse at rest. */
  refreshHover(): void {
    if (this.mouse) this.hover(this.mouse);
  }

  private hover(at: Pointer | undefined): void {
    const { context } = this;
    const layout = layOut(context);
    context.hoveredButton = at && buttonAt(layout, at);
    const isOnFloor = at && context.hoveredButton === undefined && isOverFloor(layout, at.y);
    context.hovered = isOnFloor ? context.camera.cellUnder(at.x, at.y) : NO_CELL;
  }

  private move(pointer: Pointer): void {
    const { context, presses } = this;
    const { id, x, y, buttons, isTouch } = pointer;
    const press = presses.get(id);
    if (x !== this.mouse?.x || y !== this.mouse.y) context.hasJustClicked = false;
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
      this.controller.stopTravel();
      if (presses.size > 1) for (const each of presses.values()) each.isDrag = true;
    }
  }

  private drag(press: Press, x: number, y: number): void {
    const { camera, openLog, scene } = this.context;
    press.isDrag ||= Math.hypot(x - press.x, y - press.y) > DRAG_PIXELS;
    if (!press.isDrag || this.context.isMapOpen) return;
    if (openLog) openLog.scrollBy((press.y - y) / (scene.textScreen ? CHARACTER.height : LINE_HEIGHT));
    else camera.pan((x - press.x) / this.presses.size, (y - press.y) / this.presses.size);
    press.x = x;
    press.y = y;
    const [first, second] = this.presses.values();
    if (!second || openLog) return;
    const span = Math.hypot(first.x - second.x, first.y - second.y);
    this.pinchSpan ||= span;
    if (span > 0) this.pinchSpan *= camera.zoomByFactor(span / this.pinchSpan);
  }

  private click(pointer: Pointer, button: number): void {
    const { context, controller } = this;
    const picked = context.isPointing ? context.hovered : NO_CELL;
    this.hover(pointer);
    context.isPointing = true;
    const { world, aim, hovered, hoveredButton } = context;
    if (pointer.isTouch) context.hoveredButton = undefined;
    if (context.story.text) context.story.turnPage(context.timeMs);
    else if (context.isMapOpen) this.clickMap(pointer, button);
    else if (context.openLog) context.openLog = undefined;
    else if (context.isWatched || isOver(world)) return;
    else if (button !== MouseButton.left) controller.cancel();
    else if (hoveredButton !== undefined) {
      if (aim?.button !== hoveredButton) controller.choose(hoveredButton, true);
      else if (aim.targets.length === 1) controller.fire(aim.target);
      else controller.cancel();
    } else if (hovered === NO_CELL) return;
    else if (aim) controller.fire(hovered);
    // A finger cannot hover, so its first tap on a far cell only selects it.
    else if (pointer.isTouch && hovered !== picked && !this.isAdjacent(hovered)) return;
    else {
      controller.goTo(hovered);
      context.hasJustClicked = true;
    }
    if (pointer.isTouch) context.hovered = NO_CELL;
  }

  /** Any click closes the map, and one on a known place also travels there. */
  private clickMap({ x, y }: Pointer, button: number): void {
    const { context } = this;
    context.isMapOpen = false;
    if (button !== MouseButton.left || context.isWatched || isOver(context.world)) return;
    const cell = mapCellAt(context, layOut(context), x, y);
    if (cell !== NO_CELL && cell !== playerCellOf(context.world)) this.controller.goTo(cell);
  }

  private isAdjacent(cell: number): boolean {
    return kingDistance(this.context.world, cell, playerCellOf(this.context.world)) <= 1;
  }
}
