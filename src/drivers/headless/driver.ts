import type { Scene } from '../../scene/scene.ts';
import type { Driver, DriverListener, Mix } from '../../shell/driver.ts';
import type { DriverMessage, LinkParameters } from '../../shell/driver-messages.ts';
import type { Screen } from '../../shell/screen.ts';
import type { Storage } from '../../shell/storage/storage.ts';

const VIEW = { width: 480, height: 270, zoom: 3 };

export class MemoryStorage implements Storage {
  readonly entries = new Map<string, string>();
  private readonly watchers = new Set<(key: string) => void>();

  async keys(): Promise<string[]> {
    return [...this.entries.keys()];
  }

  async remove(key: string): Promise<void> {
    if (this.entries.delete(key)) for (const changed of this.watchers) changed(key);
  }

  async read(key: string): Promise<string | undefined> {
    return this.entries.get(key);
  }

  async write(key: string, text: string): Promise<void> {
    this.entries.set(key, text);
    for (const changed of this.watchers) changed(key);
  }

  watch(changed: (key: string) => void): () => void {
    this.watchers.add(changed);
    return () => this.watchers.delete(changed);
  }
}

/** Runs the whole shell with no screen, clock or devices: its owner supplies the time and the messages. */
export class HeadlessDriver implements Driver {
  readonly storage: Storage;
  /** What the last frame showed. */
  shown: { readonly screen: Screen; readonly scene: Scene; readonly mix: Mix } | undefined;
  /** The names of the sounds played so far. */
  readonly heard: string[] = [];
  readonly drawCalls = 0;
  sharedLink: LinkParameters | undefined;
  /** What the shell has handed over, by name. */
  readonly files = new Map<string, Uint8Array | string>();
  /** The date of the first frame. */
  startedAt = Date.UTC(2030, 0, 1);
  private listener: DriverListener | undefined;
  private nowMs = 0;
  private seedCount = 0;

  constructor(storage: Storage = new MemoryStorage()) {
    this.storage = storage;
  }

  start(listener: DriverListener): void {
    this.listener = listener;
    this.frame(0);
  }

  send(message: DriverMessage): void {
    this.listener?.message(message);
  }

  frame(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    this.listener?.frame(this.nowMs, VIEW.width, VIEW.height, VIEW.zoom);
  }

  show(screen: Screen, scene: Scene, mix: Mix): void {
    this.shown = { screen, scene, mix };
    for (const { sound } of scene.sounds.items.slice(0, scene.sounds.count))
      if (sound) this.heard.push(sound.name);
  }

  async shareLink(parameters: LinkParameters): Promise<void> {
    this.sharedLink = parameters;
  }

  followLink(): void {}

  askForFile(): void {}

  offerFile(name: string, content: Uint8Array | string): void {
    this.files.set(name, content);
  }

  date(): number {
    return this.startedAt + Math.floor(this.nowMs);
  }

  now(): number {
    return this.nowMs;
  }

  /** Repeatable, as a run without a screen should be. */
  randomSeed(): string {
    return `headless-${++this.seedCount}`;
  }
}
