import type { Intent } from '../../scene/view.ts';
import type { Page } from '../ui/page.ts';
import { type Controller, LEFT_KEYS, type PadKind, type Table } from './bindings.ts';

/** The shell is waiting for the key or button to give to an action. */
export interface Listening {
  readonly controller: Controller;
  readonly intent: Intent;
  /** An input that was pressed and has another use. A second press swaps the two. */
  readonly clash?: string;
  /** While a pad is led through its actions one by one: the answers so far, and the page to go on to. */
  readonly tour?: { readonly answers: Table; readonly then: Page };
}

/** What the shell knows of the player's hardware. None of it is stored. */
export interface Devices {
  /** Whether the last press was a finger's, so that prompts and controls can follow. */
  readonly usesTouch: boolean;
  readonly lastPad: Controller;
  readonly padKinds: Readonly<Record<Controller, PadKind>>;
  /** The pads with no standard mapping that have been offered their tour. */
  readonly toured: readonly Controller[];
  /** Whose bindings the controls page shows. */
  readonly shown: Controller;
  readonly listening?: Listening;
  /** The controls that begin a line of their own, where the driver has wrapped a row. */
  readonly lineStarts: readonly string[];
  readonly systemReducesMotion: boolean;
  /** Undefined where the platform has no full screen. */
  readonly isFullScreen?: boolean;
}

export const NO_DEVICES: Devices = {
  usesTouch: false,
  lastPad: 'Pad0',
  padKinds: {},
  toured: [],
  shown: LEFT_KEYS,
  lineStarts: [],
  systemReducesMotion: false,
};

export type DeviceEvent =
  | {
      readonly kind: 'noted';
      readonly facts: Partial<Pick<Devices, 'shown' | 'lineStarts' | 'systemReducesMotion' | 'isFullScreen'>>;
    }
  | { readonly kind: 'pointed'; readonly isTouch: boolean }
  | { readonly kind: 'plugged'; readonly pad: Controller; readonly padKind: PadKind }
  /** One that was never pressed, and so is not missed. */
  | { readonly kind: 'idlePadGone'; readonly pad: Controller }
  /** A press that the bindings take for themselves, before it means anything. */
  | { readonly kind: 'caught'; readonly code: string }
  | { readonly kind: 'listen'; readonly intent: Intent }
  | { readonly kind: 'beginTour' | 'stopListening' | 'resetBindings' | 'forgetLessons' };

export interface DeviceMessage {
  readonly kind: 'device';
  readonly event: DeviceEvent;
}

export const device = (event: DeviceEvent): DeviceMessage => ({ kind: 'device', event });
