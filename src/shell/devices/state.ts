import type { Intent } from '../../scene/view.ts';
import type { Page } from '../ui/page.ts';
import { type BindingTable, type Controller, LEFT_KEYS, type PadKind } from './bindings.ts';

/** The shell is waiting for the key or button to give to an action. */
export interface PendingRebind {
  readonly controller: Controller;
  readonly intent: Intent;
  /** An input that was pressed and has another use. A second press swaps the two. */
  readonly conflict?: string;
  /** During a pad's guided setup: the inputs chosen so far, and the page to open afterwards. */
  readonly setup?: { readonly answers: BindingTable; readonly then: Page };
}

/** What the shell knows of the player's hardware. None of it is stored. */
export interface Devices {
  /** Whether the last press was a finger's, so that prompts and controls can follow. */
  readonly usesTouch: boolean;
  readonly lastPad: Controller;
  readonly padKinds: Readonly<Record<Controller, PadKind>>;
  /** The pads without a standard mapping that have been offered the guided setup. */
  readonly setupOffered: readonly Controller[];
  /** Whose bindings the controls page shows. */
  readonly shown: Controller;
  /** The mode whose names it gives them when no game is open, once one has been chosen there. */
  readonly shownMode?: string;
  readonly rebinding?: PendingRebind;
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
  setupOffered: [],
  shown: LEFT_KEYS,
  lineStarts: [],
  systemReducesMotion: false,
};

export type DeviceEvent =
  | {
      readonly kind: 'noted';
      readonly facts: Partial<
        Pick<Devices, 'shown' | 'shownMode' | 'lineStarts' | 'systemReducesMotion' | 'isFullScreen'>
      >;
    }
  | { readonly kind: 'pointed'; readonly isTouch: boolean }
  | { readonly kind: 'plugged'; readonly pad: Controller; readonly padKind: PadKind }
  /** A pad that was never pressed has been unplugged. */
  | { readonly kind: 'idlePadGone'; readonly pad: Controller }
  /** A press that goes to rebinding, and is not treated as an intent. */
  | { readonly kind: 'captured'; readonly code: string }
  | { readonly kind: 'listen'; readonly intent: Intent }
  | { readonly kind: 'beginPadSetup' | 'stopRebinding' | 'resetBindings' | 'resetTutorials' };

export interface DeviceMessage {
  readonly kind: 'device';
  readonly event: DeviceEvent;
}

export const device = (event: DeviceEvent): DeviceMessage => ({ kind: 'device', event });
