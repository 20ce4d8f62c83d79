/** The bits of `Pointer.buttons`. A finger counts as the left. */
export const MouseButton = { left: 1, right: 2, middle: 4 } as const;

/** The state of a mouse or a finger, each time that it changes. Places are in the view's pixels. */
export interface Pointer {
  readonly kind: 'pointer';
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly buttons: number;
  readonly isTouch: boolean;
}

export interface Wheel {
  readonly kind: 'wheel';
  readonly x: number;
  readonly y: number;
  /** Positive towards the player. A trackpad gives fractions. */
  readonly notches: number;
}

/** The pointer has left the picture, or a menu has opened: whatever was held is let go, to no effect. */
interface PointerGone {
  readonly kind: 'pointerGone';
}

export type PointerMessage = Pointer | Wheel | PointerGone;
