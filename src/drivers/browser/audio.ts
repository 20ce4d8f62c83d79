import { Howl, Howler } from 'howler';
import { withNotes } from '../../audio/moved-sounds.ts';
import { renderSound } from '../../audio/render-sound.ts';
import { renderTune } from '../../audio/render-tune.ts';
import type { Sound, Tune } from '../../audio/sound.ts';
import { encodeWav } from '../../audio/wav.ts';
import { Pool } from '../../core/pool.ts';
import type { PlayedSound, Scene } from '../../scene/scene.ts';
import type { Mix } from '../../shell/driver.ts';

const MAX_VOICES = 12;
const MAX_VOICES_PER_SOUND = 3;
/** A sound started twice within this time would only be louder. */
const MIN_REPEAT_MS = 30;
const SYNTH_SLICE_MS = 6;
/** In characters of its data URL. A longer recording is decoded only when it is first played. */
const LONGEST_PRELOADED = 1_000_000;
const MUSIC_FADE_PER_FRAME = 0.04;

interface Voice {
  sound: Sound | undefined;
  startMs: number;
  endMs: number;
}

function createHowl(samples: Float32Array): Howl {
  const url = URL.createObjectURL(new Blob([encodeWav(samples)], { type: 'audio/wav' }));
  // A blob's URL has no extension for howler to guess the format from.
  return new Howl({ src: url, format: ['wav'] });
}

/** Synthesizes the sounds between frames, and plays them, or a pack's files, through howler. */
export class AudioPlayer {
  private readonly effects = new Map<Sound, Howl>();
  /** Undefined while a tune is still being synthesized. */
  private readonly tunes = new Map<Tune, Howl | undefined>();
  /** A pack's sound files, by name in lower case. */
  private readonly recordings = new Map<string, { readonly url: string; readonly howl: Howl }>();
  private readonly jobs: Iterator<unknown>[] = [];
  private readonly voices = new Pool<Voice>(() => ({ sound: undefined, startMs: 0, endMs: 0 }));
  private music: Howl | undefined;
  private musicVolume = 0;
  private limiter: AudioNode | undefined;

  constructor() {
    Howler.autoSuspend = false;
    document.addEventListener('visibilitychange', () => {
      Howler.mute(document.hidden);
      if (!document.hidden) this.unlock();
    });
  }

  /** An effect is silent until it has been prepared. */
  prepare(sounds: Iterable<Sound>): void {
    this.enqueue(this.prepareEffects(sounds));
  }

  /** Plays these files, given as data URLs, in place of the effects and tunes of their names. */
  useRecordings(urls: ReadonlyMap<string, string>): void {
    for (const [name, { url, howl }] of this.recordings) {
      if (urls.get(name) === url) continue;
      howl.unload();
      this.recordings.delete(name);
    }
    for (const [name, url] of urls) {
      if (this.recordings.has(name)) continue;
      // The game's own sound plays on for a file that this browser cannot decode.
      const onloaderror = (): unknown =>
        this.recordings.get(name)?.url === url && this.recordings.delete(name);
      const howl = new Howl({ src: url, preload: url.length <= LONGEST_PRELOADED, onloaderror });
      this.recordings.set(name, { url, howl });
    }
  }

  /**
   * Call on any key, click or button: browsers allow sound only after one. iOS also leaves the context `interrupted`
   * after a call or a lock. howler would resume that at its next `play`, but nothing is played until it runs.
   */
  unlock(): void {
    // iOS refuses while a call goes on, and the next press asks again.
    if (Howler.ctx && Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => {});
  }

  /** Adds the game's audio to a stream, if sound is unlocked. Returns a function that disconnects it. */
  connectTo(into: MediaStream): () => void {
    if (Howler.ctx?.state !== 'running') return () => {};
    const output = this.limiter ?? this.addLimiter();
    const tap = Howler.ctx.createMediaStreamDestination();
    output.connect(tap);
    into.addTrack(tap.stream.getAudioTracks()[0]);
    return () => output.disconnect(tap);
  }

  play(sounds: Scene['sounds'], mix: Mix, nowMs: number): void {
    if (mix.tune && !this.tunes.has(mix.tune) && !this.recordingOf(mix.tune)) {
      this.tunes.set(mix.tune, undefined);
      this.enqueue(this.prepareTune(mix.tune));
    }
    // Anything played before the context runs would be queued, and would all fire at once when it did.
    if (Howler.ctx?.state !== 'running') return;
    if (!this.limiter) this.addLimiter();
    this.playMusic(mix);
    for (let index = 0; index < sounds.count; index++)
      this.playEffect(sounds.items[index], mix.effectsVolume, nowMs);
  }

  private recordingOf({ name }: Sound | Tune): Howl | undefined {
    const howl = this.recordings.size > 0 ? this.recordings.get(name.toLowerCase())?.howl : undefined;
    return howl?.state() === 'unloaded' ? howl.load() : howl;
  }

  private playMusic({ tune, musicVolume }: Mix): void {
    const recording = tune && this.recordingOf(tune);
    const wanted =
      recording?.state() === 'loading' ? undefined : (recording ?? (tune && this.tunes.get(tune)));
    const target = wanted === this.music ? musicVolume : 0;
    const gap = target - this.musicVolume;
    if (gap !== 0) {
      this.musicVolume =
        Math.abs(gap) <= MUSIC_FADE_PER_FRAME
          ? target
          : this.musicVolume + Math.sign(gap) * MUSIC_FADE_PER_FRAME;
      this.music?.volume(this.musicVolume);
    }
    if (wanted === this.music || this.musicVolume > 0) return;
    this.music?.stop();
    this.music = wanted;
    this.music?.volume(0);
    this.music?.loop(true).play();
  }

  private playEffect({ sound, volume, pan, rate }: PlayedSound, effectsVolume: number, nowMs: number): void {
    const howl = sound && (this.recordingOf(sound) ?? this.effects.get(withNotes(sound.standIn ?? sound)));
    if (!sound || howl?.state() !== 'loaded' || effectsVolume === 0) return;
    if (!this.hasRoomFor(sound, nowMs)) return;
    const voice = this.voices.add();
    voice.sound = sound;
    voice.startMs = nowMs;
    voice.endMs = nowMs + (howl.duration() * 1000) / rate;
    const id = howl.play();
    howl.volume(volume * effectsVolume, id);
    if (rate !== 1) howl.rate(rate, id);
    howl.stereo(pan, id);
  }

  private hasRoomFor(sound: Sound, nowMs: number): boolean {
    const { voices } = this;
    let same = 0;
    for (let index = voices.count - 1; index >= 0; index--) {
      const voice = voices.items[index];
      if (voice.endMs <= nowMs) voices.remove(index);
      else if (voice.sound === sound && nowMs - voice.startMs < MIN_REPEAT_MS) return false;
      else if (voice.sound === sound) same++;
    }
    // When all voices are busy only repeats are dropped, so many small noises cannot hide a new sound.
    return same < (voices.count < MAX_VOICES ? MAX_VOICES_PER_SOUND : 1);
  }

  /** No single sound clips, but a chain of blasts over the music would. */
  private addLimiter(): AudioNode {
    const limiter = new DynamicsCompressorNode(Howler.ctx, {
      threshold: -4,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.1,
    });
    Howler.masterGain.disconnect();
    Howler.masterGain.connect(limiter).connect(Howler.ctx.destination);
    this.limiter = limiter;
    return limiter;
  }

  private *prepareEffects(sounds: Iterable<Sound>): Generator<void> {
    for (const sound of Array.from(sounds, withNotes)) {
      if (!this.effects.has(sound)) this.effects.set(sound, createHowl(renderSound(sound)));
      yield;
    }
  }

  private *prepareTune(tune: Tune): Generator<void> {
    this.tunes.set(tune, createHowl(yield* renderTune(withNotes(tune))));
  }

  private enqueue(job: Iterator<unknown>): void {
    // Without Web Audio, nothing would ever be played.
    if (!('AudioContext' in globalThis)) return;
    if (this.jobs.push(job) === 1) setTimeout(() => this.runJobs());
  }

  private runJobs(): void {
    const deadline = performance.now() + SYNTH_SLICE_MS;
    while (this.jobs.length > 0 && performance.now() < deadline)
      if (this.jobs[0].next().done) this.jobs.shift();
    if (this.jobs.length > 0) setTimeout(() => this.runJobs());
  }
}
