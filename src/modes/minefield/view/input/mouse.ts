import { NO_CELL } from '../../../../grid/grid.ts';
import { MouseButton, type Pointer, type Wheel } from '../../../../scene/pointer.ts';
import type { ViewRequest } from '../../../../scene/view.ts';
import { Verb } from '../../sim/input.ts';
import { isCovered, isOver } from '../../sim/world.ts';
import type { MinefieldViewContext } from '../view-context.ts';
import { cellUnder, clickCell, pressArrow, queueInput, requestAfterEnd } from './actions.ts';

/** In the view's pixels: how far a held button must travel to be a drag. A fast hand slides while it clicks. */
const DRAG = { deliberate: 4, onBoard: 16 };
/** Opening a block uncovers the cell behind it. Until the mouse has moved this far, it stays on the opened one. */
const STICKINESS = 1.5;
/** How far a notch of the wheel scrolls a text screen, which has no zoom. */
const SCROLL_PIXELS = 32;

type Gesture = 'none' | 'dig' | 'flag' | 'chord' | 'pan' | 'again' | 'cancelled';

/** Classic minesweeper's mouse: a flag is placed on the press, and a dig or chord happens on the release. */
export class MouseInput {
  private readonly context: MinefieldViewContext;
  private last = { x: 0, y: 0, buttons: 0 };
  private gesture: Gesture = 'none';
  private pressed = { x: 0, y: 0, dragsAfter: Infinity };
  private clicked: { x: number; y: number; cell: number } | undefined;
  /** Where the mouse last put the cursor. If the cursor is elsewhere, the keys have moved it. */
  private hovered: number | undefined;
  private cameraMoves = 0;
  private spareNotches = 0;

  constructor(context: MinefieldViewContext) {
    this.context = context;
  }

  move({ x, y, buttons }: Pointer): ViewRequest {
    const { last, pressed, context } = this;
    this.followCamera();
    this.last = { x, y, buttons };
    if (this.gesture === 'pan') context.camera.pan(x - last.x, y - last.y);
    else if (last.buttons !== 0 && Math.hypot(x - pressed.x, y - pressed.y) > pressed.dragsAfter) {
      this.gesture = 'pan';
      context.hasPanned = true;
      this.clicked = undefined;
      context.camera.pan(x - pressed.x, y - pressed.y);
    }
    this.hover();
    const request = last.buttons & ~buttons ? this.release(buttons) : undefined;
    if (buttons & ~last.buttons) this.press(buttons & ~last.buttons, buttons);
    context.pressing = this.gesture === 'chord' ? 'chord' : this.gesture === 'dig' ? 'cell' : 'nothing';
    return request;
  }

  scroll({ x, y, notches }: Wheel): void {
    this.spareNotches =
      Math.sign(notches) === Math.sign(this.spareNotches) ? this.spareNotches + notches : notches;
    // Some wheels give half a notch a click, and a flick of a trackpad gives many at once.
    if (Math.abs(this.spareNotches) < 0.5) return;
    if (this.context.scene.textScreen)
      this.context.camera.pan(0, -Math.sign(this.spareNotches) * SCROLL_PIXELS);
    else this.context.camera.zoom(-Math.sign(this.spareNotches), x, y);
    this.context.hasPanned ||= this.context.scene.textScreen !== undefined;
    this.spareNotches = 0;
    this.last = { ...this.last, x, y };
    this.followCamera();
    this.hover();
  }

  /** Call in every frame. If the board has moved under the mouse, a held dig or chord is cancelled. */
  followCamera(): void {
    const { context } = this;
    if (this.cameraMoves === context.camera.moveCount) return;
    this.cameraMoves = context.camera.moveCount;
    this.clicked = undefined;
    if (context.cursor === this.hovered) this.hover();
    if (this.gesture === 'dig' || this.gesture === 'chord') this.cancelGesture();
  }

  cancel(): void {
    this.hovered = undefined;
    this.cancelGesture();
  }

  /** The buttons that are held now do nothing more until they are released. */
  private cancelGesture(): void {
    this.gesture = this.last.buttons === 0 ? 'none' : 'cancelled';
    this.pressed.dragsAfter = Infinity;
    this.context.pressing = 'nothing';
  }

  private hover(): void {
    const { x, y } = this.last;
    if (this.clicked && Math.hypot(x - this.clicked.x, y - this.clicked.y) > STICKINESS)
      this.clicked = undefined;
    this.hovered = this.gesture === 'pan' ? NO_CELL : (this.clicked?.cell ?? cellUnder(this.context, x, y));
    this.context.cursor = this.hovered;
  }

  private press(fresh: number, held: number): void {
    const { context } = this;
    const { world, cursor } = context;
    if (fresh === held) this.pressed = { ...this.last, dragsAfter: this.dragDistance(held) };
    else this.pressed.dragsAfter = Infinity;
    if (this.gesture === 'pan') return;
    if (isOver(world))
      this.gesture = held === MouseButton.left && requestAfterEnd(context) ? 'again' : 'cancelled';
    else if (held !== MouseButton.left && held !== MouseButton.right) this.gesture = 'chord';
    else {
      const isBlock = cursor !== NO_CELL && isCovered(world, cursor);
      const flags = (held === MouseButton.right) !== (context.flagsFirst && isBlock);
      this.gesture = flags ? 'flag' : 'dig';
      if (flags && isBlock) queueInput(context, Verb.flag, cursor);
    }
  }

  private dragDistance(held: number): number {
    const { cursor, camera, world } = this.context;
    if (held === MouseButton.right) return Infinity;
    if (cursor === NO_CELL && !isOver(world)) return DRAG.deliberate;
    return held === MouseButton.left && camera.showsWholeBoard ? Infinity : DRAG.onBoard;
  }

  private release(stillHeld: number): ViewRequest {
    const { context, gesture } = this;
    this.gesture = stillHeld === 0 ? 'none' : 'cancelled';
    if (gesture !== 'pan' && context.cursor === NO_CELL) pressArrow(context, this.last.x, this.last.y);
    if (gesture === 'chord') queueInput(context, Verb.chord, context.cursor);
    if (gesture === 'dig') clickCell(context, context.cursor, false);
    if (gesture === 'dig' && context.cursor !== NO_CELL)
      this.clicked = { ...this.last, cell: context.cursor };
    return gesture === 'again' ? 'again' : undefined;
  }
}
