// A Driver is the shell's platform: a browser, a terminal or a test. It sends input as messages and asks for frames,
// and in return shows a scene with a screen of widgets over it. docs/drivers.md tells how to write one.
import type { Tune } from '../audio/sound.ts';
import type { Network } from '../net/network.ts';
import type { Scene, TextScreen } from '../scene/scene.ts';
import type { TextMetrics } from '../scene/text/metrics.ts';
import type { DriverMessage, LinkParameters } from './driver-messages.ts';
import type { PackRequest } from './menus/packs.ts';
import type { Screen } from './screen.ts';
import type { Storage } from './storage/storage.ts';

export interface DriverListener {
  message(message: DriverMessage): void;
  /** Asks for a frame of the given size, in the game's own pixels, each of which is `zoom` of the screen's. */
  frame(nowMs: number, width: number, height: number, zoom: number, pixelRatio?: number): void;
}

export interface Mix {
  tune: Tune | undefined;
  /** From 0 to 1. */
  musicVolume: number;
  effectsVolume: number;
}

/** Pictures of the scene, without the menus. Each ends in a file for the player. */
export interface ScreenCapture {
  snap(fileName: string): void;
  /** Shows that it is recording, where the clip does not see it. Throws an InputError where there is no way to record. */
  startClip(): void;
  /** It adds the ending of the format that it used. */
  stopClip(fileStem: string): void;
}

/** All that the shell needs from a platform. */
export interface Driver {
  readonly storage: Storage;
  readonly camera?: ScreenCapture;
  /** For a driver that shows only characters. */
  readonly textScreen?: TextScreen;
  /** How wide it draws text. This may change, as when a font is edited. */
  readonly textMetrics?: TextMetrics;
  /** The platform's languages as BCP 47 tags, the best first. Without any, the game starts in English. */
  readonly preferredLanguages?: readonly string[];
  start(listener: DriverListener): void;
  /** Draws the screen's widgets over the scene, and plays the scene's sounds. */
  show(screen: Screen, scene: Scene, mix: Mix): void;
  /** Offers a link to the player, as by the clipboard. Rejects if that is refused. */
  shareLink(parameters: LinkParameters): Promise<void>;
  /** Makes it the address that a reload opens, on a platform that has one. */
  showLink?(parameters: LinkParameters): void;
  /** Takes `lang` out of that address. */
  dropLinkLanguage?(): void;
  /** For a platform that must download a language's file before it is imported. */
  fetchLanguage?(language: string): Promise<void>;
  /** For a platform that can reload: a note that the shell finds again after one. */
  readonly reloadNote?: { read(): string | undefined; write(note: string): void };
  /** For a platform that can play online, which must also call `installRoomUi`. Rejects with an InputError if it cannot just now. */
  openNetwork?(): Promise<Network>;
  /** Leaves the game for one of the platform's tools, such as the benchmarks. */
  followLink(parameters: LinkParameters): void;
  /** Opens it beside the game, on a platform that has one. */
  openWorkshop?(): void;
  /** For a platform on which the player can switch between packs. */
  onPackRequest?(request: PackRequest): void;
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
  /** The GPU's time for a frame, on a platform that can tell. It is measured only while it is read in each frame. */
  readonly gpuMs?: number | undefined;
}
