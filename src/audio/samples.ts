import { SAMPLE_RATE } from './wav.ts';

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** Whatever runs past the end of `target` wraps round to its start. */
export function mixInto(target: Float32Array, source: Float32Array, start: number, gain: number): void {
  let at = start % target.length;
  for (let i = 0; i < source.length; i++) {
    target[at] += source[i] * gain;
    at = at + 1 === target.length ? 0 : at + 1;
  }
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  return peak;
}

export function amplify(samples: Float32Array, gain: number): void {
  for (let i = 0; i < samples.length; i++) samples[i] *= gain;
}
