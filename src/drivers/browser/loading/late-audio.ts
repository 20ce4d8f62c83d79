// The synthesiser and howler are a script of their own. No game waits for it: until it has come, all is silent.
import type { Sound } from '../../../audio/sound.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { Mix } from '../../../shell/driver.ts';
import type { AudioPlayer } from '../audio.ts';
import type { MessageBanner } from '../message-banner.ts';
import { retryUntilLoaded } from './retry.ts';
import { importPart } from './site.ts';

/** Has the methods of an AudioPlayer, which says what they do. */
export class LateAudio {
  private readonly banner: MessageBanner;
  private readonly unprepared: Sound[] = [];
  private player: AudioPlayer | undefined;
  private loading: Promise<AudioPlayer> | undefined;

  constructor(banner: MessageBanner) {
    this.banner = banner;
  }

  load(): Promise<AudioPlayer> {
    const fetchScript = () => importPart('audio', () => import('../audio.ts'));
    this.loading ??= retryUntilLoaded(this.banner, fetchScript).then(({ AudioPlayer }) => {
      this.player = new AudioPlayer();
      this.player.prepare(this.unprepared);
      return this.player;
    });
    return this.loading;
  }

  prepare(sounds: Iterable<Sound>): void {
    if (this.player) this.player.prepare(sounds);
    else this.unprepared.push(...sounds);
  }

  useRecordings(urls: ReadonlyMap<string, string>): void {
    void this.load().then((player) => player.useRecordings(urls));
  }

  unlock(): void {
    this.player?.unlock();
  }

  connectTo(into: MediaStream): () => void {
    return this.player?.connectTo(into) ?? (() => {});
  }

  play(sounds: Scene['sounds'], mix: Mix, nowMs: number): void {
    this.player?.play(sounds, mix, nowMs);
  }
}
