import type { TouchButton, TouchPad } from '../../../shell/devices/device-config.ts';

// Where the touch controls lie, in game pixels.

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface PlacedButton extends Point, TouchButton {
  readonly isLarge: boolean;
}

/** From the bottom right corner: the main button under the thumb, and the others on the arcs that it sweeps. */
const BUTTON_OFFSETS = [
  { x: 34, y: 40 },
  { x: 82, y: 32 },
  { x: 50, y: 90 },
  { x: 92, y: 76 },
  { x: 20, y: 128 },
  { x: 66, y: 132 },
];
const STICK_OFFSET = { x: 46, y: 48 };
const CLEARANCE = { side: 108, bottom: 112, overPause: 28 };
/** An upright phone is held higher up, so the thumbs rest farther from its bottom edge. */
const PORTRAIT_LIFT = 12;

const isPortrait = ({ width, height }: Size): boolean => height > width;
const bottomOf = (view: Size): number => view.height - (isPortrait(view) ? PORTRAIT_LIFT : 0);

export function placeButtons({ buttons }: TouchPad, view: Size): PlacedButton[] {
  return buttons.slice(0, BUTTON_OFFSETS.length).map((button, index) => ({
    ...button,
    isLarge: index === 0,
    x: view.width - BUTTON_OFFSETS[index].x,
    y: bottomOf(view) - BUTTON_OFFSETS[index].y,
  }));
}

export function stickPosition(view: Size): Point {
  return { x: STICK_OFFSET.x, y: bottomOf(view) - STICK_OFFSET.y };
}

/** Clear of the HUDs along the top, and of both thumbs. */
export function pausePosition(view: Size): Point {
  return isPortrait(view)
    ? { x: (view.width >> 1) - 10, y: view.height - 14 }
    : { x: view.width - 15, y: 50 };
}

/** What a prompt must leave free at the bottom or the sides of the view. */
export function touchClearance(pad: TouchPad | undefined, view: Size): { side: number; bottom: number } {
  if (!pad) return { side: 0, bottom: 0 };
  const hasOnlyPause = !pad.hasStick && pad.buttons.length === 0;
  if (isPortrait(view))
    return { side: 0, bottom: hasOnlyPause ? CLEARANCE.overPause : CLEARANCE.bottom + PORTRAIT_LIFT };
  return { side: hasOnlyPause ? 0 : CLEARANCE.side, bottom: 0 };
}
