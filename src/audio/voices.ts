// Shorthand for the voices that most effects are layered from. Spread one to adjust it.
import type { Filter, Voice, Wave } from './sound.ts';

/** A struck tone that dies away, sliding from one pitch to another. */
export function tone(wave: Wave, hz: number, toHz: number, releaseSeconds: number, gain: number): Voice {
  return { wave, pitch: hz, glideSemitones: 12 * Math.log2(toHz / hz), releaseSeconds, gain };
}

/** A burst of noise: air, water, soil. */
export function hiss(filter: Filter, releaseSeconds: number, gain: number): Voice {
  return { wave: 'noise', filter, releaseSeconds, gain };
}

/** A scatter of pops: grit, sparks, falling stones. */
export function grit(filter: Filter, releaseSeconds: number, gain: number): Voice {
  return { wave: 'crackle', filter, releaseSeconds, gain };
}

/** A phrase in which each note is held for its written length. */
export function phrase(
  wave: Wave,
  notes: string,
  stepSeconds: number,
  releaseSeconds: number,
  gain: number,
): Voice {
  return { wave, pitch: { notes, stepSeconds }, releaseSeconds, gain };
}

/** A phrase in which each note is struck and left to ring. */
export function chime(
  wave: Wave,
  notes: string,
  stepSeconds: number,
  releaseSeconds: number,
  gain: number,
): Voice {
  return { ...phrase(wave, notes, stepSeconds, releaseSeconds, gain), holdSeconds: 0 };
}

export function lowpass(hz: number, toHz = hz, resonance = Math.SQRT1_2): Filter {
  return { kind: 'lowpass', hz, toHz, resonance };
}

export function bandpass(hz: number, toHz = hz, resonance = 1): Filter {
  return { kind: 'bandpass', hz, toHz, resonance };
}
