import { EAST, NORTH, SOUTH, WEST } from '../../../grid/grid.ts';
import { defineAnimations } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import type { PointerMessage } from '../../../scene/pointer.ts';
import type { TextStyle } from '../../../scene/text/text.ts';
import type { Intent } from '../../../scene/view.ts';
import { TOUCH } from '../../../shell/devices/bindings.ts';
import type { DriverMessage } from '../../../shell/driver-messages.ts';
import type { Layout } from '../menu/layout.ts';
import type { PaintContext } from '../menu/paint-context.ts';
import { type PlacedButton, type Point, pausePosition, placeButtons, stickPosition } from './touch-layout.ts';
import { Stick } from './touch-stick.ts';

const ANIMATIONS = defineAnimations('ui/touch', [
  'ring',
  'knob',
  'arrow',
  'large',
  'medium',
  'small',
  'pause',
]);
const LABEL: TextStyle = { font: 'small', colour: Colour.silver, outlined: true };
const ARROWS: Partial<Record<Intent, number>> = { up: NORTH, right: EAST, down: SOUTH, left: WEST };
/** Hit areas are much larger than the sprites, since a thumb cannot feel an edge on glass. */
const HIT_RADIUS = { button: 34, pause: 16, hint: 6 };
/** How far a finger may slide and still be tapping. */
const TAP_SLOP = 6;
const IDLE_OPACITY = { stick: 0.55, button: 0.85 };

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

interface Finger {
  /** What it holds down now. */
  intent: Intent | undefined;
  stick?: Stick;
  /** A press that counts only if the finger lifts where it came down. */
  tap?: Point & { readonly intent: Intent };
}

/** A stick and buttons over the game. Each finger keeps the control that it came down on until it is lifted. */
export class TouchControls {
  private readonly send: (message: DriverMessage) => void;
  private readonly fingers = new Map<number, Finger>();
  private layout: Layout | undefined;
  private buttons: readonly PlacedButton[] = [];
  private stick: Stick | undefined;

  constructor(send: (message: DriverMessage) => void) {
    this.send = send;
  }

  applyLayout(layout: Layout): void {
    const { touchPad } = layout.screen.deviceConfig;
    this.layout = touchPad && layout;
    this.buttons = touchPad ? placeButtons(touchPad, layout.view) : [];
    if (!touchPad) this.releaseAll();
  }

  /** Returns whether the touch controls consumed the message. */
  handlePointer(pointer: PointerMessage, isNewPress: boolean): boolean {
    if (pointer.kind === 'pointerGone') this.releaseAll();
    if (pointer.kind !== 'pointer' || !pointer.isTouch || !this.layout) return false;
    const finger = this.fingers.get(pointer.id);
    if (pointer.buttons === 0) {
      if (finger?.tap) this.hold(finger, finger.tap.intent);
      this.release(pointer.id);
    } else if (isNewPress) this.press(pointer.id, pointer, this.layout);
    else if (finger) this.drag(finger, pointer);
    return true;
  }

  paint({ list, textRenderer }: PaintContext): void {
    const { layout, stick } = this;
    if (!layout) return;
    if (layout.screen.deviceConfig.touchPad?.hasStick) {
      const { x, y } = stick ?? stickPosition(layout.view);
      const opacity = stick ? 1 : IDLE_OPACITY.stick;
      list.add(ANIMATIONS.ring, x, y).tint(Colour.none, opacity);
      if (stick?.direction) list.add(ANIMATIONS.arrow, x, y).turnTo(ARROWS[stick.direction] ?? EAST);
      list
        .add(ANIMATIONS.knob, x + 0.6 * (stick?.dx ?? 0), y + 0.6 * (stick?.dy ?? 0))
        .tint(Colour.none, opacity);
    }
    for (const { intent, label, picture, isLarge, x, y } of this.buttons) {
      const pressed = Number(this.isHeld(intent));
      list
        .add(isLarge ? ANIMATIONS.large : ANIMATIONS.medium, x, y)
        .frame(pressed)
        .tint(Colour.none, pressed || IDLE_OPACITY.button);
      list.add(picture, x, y - 2 + 2 * pressed);
      textRenderer.write(list, label, LABEL, x, y + (isLarge ? 24 : 19), 'centre');
    }
    const pause = pausePosition(layout.view);
    list.add(ANIMATIONS.small, pause.x, pause.y).tint(Colour.none, IDLE_OPACITY.button);
    list.add(ANIMATIONS.pause, pause.x, pause.y - 1);
  }

  private isHeld(intent: Intent): boolean {
    for (const finger of this.fingers.values()) if (finger.intent === intent) return true;
    return false;
  }

  private buttonAt(point: Point): Intent | undefined {
    const [nearest] = this.buttons.toSorted((a, b) => distance(a, point) - distance(b, point));
    return nearest && distance(nearest, point) <= HIT_RADIUS.button ? nearest.intent : undefined;
  }

  private hintAt(point: Point, { placed }: Layout): Intent | undefined {
    for (const { widget, x, y, width, height } of placed) {
      const isInside =
        point.x >= x &&
        point.x < x + width &&
        Math.abs(point.y - y - height / 2) <= height / 2 + HIT_RADIUS.hint;
      if (widget.kind === 'hint' && widget.tap && isInside) return widget.tap;
    }
    return undefined;
  }

  /** The game's buttons act at once. Pause and the hints wait for the lift, since a drag may begin on them. */
  private press(id: number, point: Point, layout: Layout): void {
    const finger: Finger = { intent: undefined };
    this.fingers.set(id, finger);
    const isOnPause = distance(point, pausePosition(layout.view)) <= HIT_RADIUS.pause;
    const button = isOnPause ? undefined : this.buttonAt(point);
    const tapped = isOnPause ? 'pause' : this.hintAt(point, layout);
    if (button) this.hold(finger, button);
    else if (tapped) finger.tap = { x: point.x, y: point.y, intent: tapped };
    else this.takeStick(finger, point);
  }

  private takeStick(finger: Finger, { x, y }: Point): void {
    if (!this.stick && this.layout?.screen.deviceConfig.touchPad?.hasStick)
      this.stick = finger.stick = new Stick(x, y);
  }

  private drag(finger: Finger, point: Point): void {
    if (finger.tap && distance(finger.tap, point) > TAP_SLOP) {
      this.takeStick(finger, finger.tap);
      finger.tap = undefined;
    }
    if (!finger.stick) return;
    finger.stick.moveTo(point.x, point.y);
    this.hold(finger, finger.stick.direction);
  }

  private hold(finger: Finger, intent: Intent | undefined): void {
    const before = finger.intent;
    if (before === intent) return;
    finger.intent = intent;
    // The press comes first, so that the shell sees a turn of the stick as one push.
    if (intent) this.send({ kind: 'control', code: TOUCH + intent, down: true });
    if (before) this.send({ kind: 'control', code: TOUCH + before, down: false });
  }

  private release(id: number): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    this.fingers.delete(id);
    if (finger.stick) this.stick = undefined;
    this.hold(finger, undefined);
  }

  private releaseAll(): void {
    for (const id of this.fingers.keys()) this.release(id);
  }
}
