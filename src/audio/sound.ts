// The game ships no audio files. An effect (Sound) or a piece of music (Tune) is plain data, in the types below,
// and a small subtractive synthesiser turns it into samples, the same every time. Each note is an oscillator or
// noise, then a filter, then an envelope (render-note.ts). render-sound.ts and render-tune.ts mix the notes and
// add the echo and reverb of room.ts, and wav.ts wraps the result for the browser to play.

/** `noise` is a steady hiss and `crackle` is scattered pops; neither has a pitch. */
export type Wave = 'sine' | 'triangle' | 'square' | 'pulse' | 'saw' | 'noise' | 'crackle';

export interface Filter {
  readonly kind: 'lowpass' | 'bandpass' | 'highpass';
  readonly hz: number;
  /** Where the cutoff has swept to when the note ends. */
  readonly toHz?: number;
  /** The filter's Q: flat at the default of 0.7, ringing from about 5. */
  readonly resonance?: number;
}

/** How one layer of a note sounds, whatever its pitch. */
export interface Timbre {
  readonly wave: Wave;
  readonly gain: number;
  /** Multiplies the pitch, for octaves, detuning and the stray partials of bells. */
  readonly pitchRatio?: number;
  /** How far the pitch has slid when the note ends. */
  readonly glideSemitones?: number;
  readonly vibrato?: { readonly hz: number; readonly semitones: number };
  readonly filter?: Filter;
  /** The default is as sharp as a note can start without a click. */
  readonly attackSeconds?: number;
  /** Time between attack and release. Left out, the note is held for as long as its pattern says. */
  readonly holdSeconds?: number;
  readonly releaseSeconds: number;
}

/** One layer of an effect. */
export interface Voice extends Timbre {
  /** Hertz, or a pattern of notes such as 'C5 E5 G5 -'. Noise needs neither. */
  readonly pitch?: number | { readonly notes: string; readonly stepSeconds: number };
  /** The voice plays once at each of these times. Left out, it plays at the start. */
  readonly atSeconds?: readonly number[];
}

/** The space around a sound. Each `fadeSeconds` is the time taken to fall by 60 dB. */
export interface Room {
  readonly echo?: { readonly gain: number; readonly delaySeconds: number; readonly fadeSeconds: number };
  readonly reverb?: { readonly gain: number; readonly fadeSeconds: number };
}

export interface Sound {
  readonly name: string;
  /** The mix is scaled to this peak, so the voices' gains only set their balance. */
  readonly peak: number;
  readonly voices: readonly Voice[];
  /** Soft saturation, from 1 (warm) to 4 (crushed). It lets a low boom carry on small speakers. */
  readonly drive?: number;
  /** For a sound that only a pack has: what is played if the pack's file is missing. */
  readonly standIn?: Sound;
  readonly room?: Room;
}

export interface Instrument {
  readonly layers: readonly Timbre[];
  /** The share of its sound that reaches the room, from 0 to 1. */
  readonly roomSend: number;
}

export interface Track {
  readonly name: string;
  readonly instrument: Instrument;
  /**
   * Played in order, and repeated if shorter than the longest track. Each token is one step: a note
   * (`C4`, `F#3`, `Bb2`), a chord (`D3+F3+A3`), `x` for a drum hit, `-` to hold or `.` to rest.
   * A `|`, like the end of a pattern, closes a bar.
   */
  readonly patterns: readonly string[];
}

export interface Tune {
  readonly name: string;
  /** The mix is scaled to this peak, so the instruments' gains only set their balance. */
  readonly peak: number;
  readonly beatsPerMinute: number;
  readonly stepsPerBeat: number;
  readonly beatsPerBar: number;
  readonly tracks: readonly Track[];
  readonly room?: Room;
}
