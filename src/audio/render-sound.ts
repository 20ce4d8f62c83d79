import { applyFilter } from './filter.ts';
import { parseNotes, splitSteps } from './pattern.ts';
import { renderNote } from './render-note.ts';
import { applyCombFilters, createCombFilters, tailSeconds } from './room.ts';
import { amplify, mixInto, peakOf, toSamples } from './samples.ts';
import type { Filter, Sound, Voice } from './sound.ts';

const DEFAULT_HZ = 440;
const FADE_OUT_SECONDS = 0.005;
const SILENT_SHARE_OF_PEAK = 0.002;
/** Removes the DC offset of short low thumps, and frequencies that no speaker plays. */
const RUMBLE_FILTER: Filter = { kind: 'highpass', hz: 30 };

interface Cue {
  readonly hz: number;
  readonly startSeconds: number;
  readonly seconds: number;
}

/** Renders an effect as mono samples, the same every time. */
export function renderSound(sound: Sound): Float32Array {
  const notes = sound.voices
    .flatMap((voice, index) =>
      cuesOf(voice, `Sound "${sound.name}", voice ${index + 1}`).map((cue) => ({ voice, ...cue })),
    )
    .map(({ voice, hz, startSeconds, seconds }, seed) => ({
      start: toSamples(startSeconds),
      samples: renderNote(voice, hz, seconds, seed),
    }));
  const end = Math.max(0, ...notes.map((note) => note.start + note.samples.length));
  const mix = new Float32Array(end + toSamples(tailSeconds(sound.room) + FADE_OUT_SECONDS));
  for (const note of notes) mixInto(mix, note.samples, note.start, 1);

  if (sound.drive) saturate(mix, sound.drive);
  if (sound.room) applyCombFilters(mix, mix.slice(), createCombFilters(sound.room));
  applyFilter(mix, RUMBLE_FILTER);
  const audible = trimSilence(mix);
  fadeOut(audible);
  amplify(audible, sound.peak / (peakOf(audible) || 1));
  return audible;
}

function cuesOf({ pitch = DEFAULT_HZ, atSeconds = [0] }: Voice, place: string): Cue[] {
  if (typeof pitch === 'number')
    return atSeconds.map((startSeconds) => ({ hz: pitch, startSeconds, seconds: 0 }));
  const notes = parseNotes(splitSteps(pitch.notes), (step) => `${place}, step ${step + 1}`);
  return atSeconds.flatMap((offsetSeconds) =>
    notes.map(({ hz, startStep, steps }) => ({
      hz,
      startSeconds: offsetSeconds + startStep * pitch.stepSeconds,
      seconds: steps * pitch.stepSeconds,
    })),
  );
}

function saturate(samples: Float32Array, drive: number): void {
  const gain = drive / (peakOf(samples) || 1);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.tanh(samples[i] * gain);
}

/** A silent tail would keep one of the few playback channels busy for nothing. */
function trimSilence(samples: Float32Array): Float32Array {
  const threshold = peakOf(samples) * SILENT_SHARE_OF_PEAK;
  const lastHeard = samples.findLastIndex((sample) => Math.abs(sample) > threshold);
  return samples.slice(0, lastHeard + 1 + toSamples(FADE_OUT_SECONDS));
}

function fadeOut(samples: Float32Array): void {
  const length = toSamples(FADE_OUT_SECONDS);
  for (let i = 0; i < length; i++) samples[samples.length - 1 - i] *= i / length;
}
