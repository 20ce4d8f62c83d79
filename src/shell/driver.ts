import type { Tune } from '../audio/sound.ts';
import type { Network } from '../net/network.ts';
import type { Pointing } from '../scene/pointer.ts';
import type { Scene } from '../scene/scene.ts';
import type { TextScreen } from '../scene/text-screen.ts';
import type { DeviceMessage } from './devices/state.ts';
import type { Screen } from './screen.ts';

/** The parameters of a link, such as `mode` and `seed`. */
export type LinkParameters = Readonly<Record<string, string>>;

export const LARGEST_OPENED_BYTES = 16 * 1024 * 1024;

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
  | Pointing
  /** Chosen or dropped by the player. A driver need not read more than one byte past LARGEST_OPENED_BYTES. */
  | { readonly kind: 'fileOpened'; readonly name: string; readonly bytes: Uint8Array }
  | { readonly kind: 'notify'; readonly notice: string }
  | { readonly kind: 'focused'; readonly widget: string }
  | { readonly kind: 'pressed'; readonly widget: string }
  /** A value picked directly, as a pointer does on a choice or a slider. */
  | { readonly kind: 'picked'; readonly widget: string; readonly index: number }
  | { readonly kind: 'typed'; readonly widget: string; readonly text: string };

export interface DriverListener {
  message(message: DriverMessage): void;
  /** Asks for a frame of the given size, in the game's own pixels, each of which is `zoom` of the screen's. */
  frame(nowMs: number, width: number, height: number, zoom: number): void;
}

export interface Mix {
  tune: Tune | undefined;
  /** From 0 to 1. */
  musicVolume: number;
  effectsVolume: number;
}

/** Its message gives a cause that a player can act on. */
export class StorageRefusal extends Error {
  readonly isFull: boolean;

  constructor(message: string, isFull = false) {
    super(message);
    this.isFull = isFull;
  }
}

/** Pictures of the scene, without the menus. Each ends in a file for the player. */
export interface Camera {
  snap(fileName: string): void;
  /** Throws an InputError where there is no way to record. */
  startClip(): void;
  /** It adds the ending of the format that it used. */
  stopClip(fileStem: string): void;
}

/** Each call rejects with a StorageRefusal when the storage is blocked or full. */
export interface Storage {
  keys(): Promise<string[]>;
  remove(key: string): Promise<void>;
  read(key: string): Promise<string | undefined>;
  write(key: string, text: string): Promise<void>;
  /** Reports writes by another copy of the game. Returns the way to stop. */
  watch(changed: (key: string) => void): () => void;
}

/** All that the shell needs from a platform. */
export interface Driver {
  readonly storage: Storage;
  readonly camera?: Camera;
  /** For a driver that shows only characters. */
  readonly textScreen?: TextScreen;
  start(listener: DriverListener): void;
  /** Draws the screen's widgets over the scene, and plays the scene's sounds. */
  show(screen: Screen, scene: Scene, mix: Mix): void;
  /** Offers a link to the player, as by the clipboard. Rejects if that is refused. */
  shareLink(parameters: LinkParameters): Promise<void>;
  /** Makes it the address that a reload opens, on a platform that has one. */
  showLink?(parameters: LinkParameters): void;
  /** For a platform that can play online. Rejects with an InputError if it cannot just now. */
  openNetwork?(): Promise<Network>;
  /** Leaves the game for one of the platform's tools, such as the benchmarks. */
  followLink(parameters: LinkParameters): void;
  /** Opens it beside the game, on a platform that has one. */
  openWorkshop?(): void;
  /** Lets the player choose a file, which arrives as a message. */
  askForFile(): void;
  offerFile(name: string, content: Uint8Array | string): void;
  /** Milliseconds since 1970. */
  date(): number;
  randomSeed(): string;
  /** A fine clock, in milliseconds, for timing the game's own work. */
  now(): number;
  /** Those of the last frame. */
  readonly drawCalls: number;
}
