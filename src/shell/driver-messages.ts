import { type Fault, fault } from '../core/fault.ts';
import type { PointerMessage } from '../scene/pointer.ts';
import type { DeviceMessage } from './devices/state.ts';

/** The parameters of a link, such as `mode` and `seed`. */
export type LinkParameters = Readonly<Record<string, string>>;

const MEGABYTE = 1024 * 1024;

/** The most that a file of this name may hold, if the player opens it. A backup holds many games, and a pack sound. */
export function largestOpenedBytes(fileName: string): number {
  return (/\.json$/i.test(fileName) ? 256 : /\.zip$/i.test(fileName) ? 32 : 16) * MEGABYTE;
}

export function tooLargeToOpen(fileName: string): Fault {
  return fault('file-too-large.mb', { most: largestOpenedBytes(fileName) / MEGABYTE });
}

/** What a driver can tell the shell. */
export type DriverMessage =
  /** `code` is a physical key, such as `KeyW`, or a pad's button, such as `Pad0:south`. */
  | { readonly kind: 'control'; readonly code: string; readonly down: boolean; readonly repeat?: boolean }
  /** What is printed on the player's keys, by code. */
  | { readonly kind: 'keyCaps'; readonly caps: Readonly<Record<string, string>> }
  /** The player can no longer see or steer the game: focus, the tab or the graphics went away. */
  | { readonly kind: 'interrupted' }
  /** `pad` is the first part of its buttons' codes. */
  | { readonly kind: 'unplugged'; readonly pad: string }
  | DeviceMessage
  | PointerMessage
  /** Chosen or dropped by the player. A driver need not read more than one byte past `largestOpenedBytes`. */
  | { readonly kind: 'fileOpened'; readonly name: string; readonly bytes: Uint8Array }
  /** It is shown as a fault, unless it `isNews`. */
  | { readonly kind: 'notify'; readonly notice: string; readonly isNews?: boolean }
  | { readonly kind: 'focused'; readonly widget: string }
  | { readonly kind: 'pressed'; readonly widget: string }
  /** A value picked directly, as a pointer does on a choice or a slider. */
  | { readonly kind: 'picked'; readonly widget: string; readonly index: number }
  | { readonly kind: 'typed'; readonly widget: string; readonly text: string };
