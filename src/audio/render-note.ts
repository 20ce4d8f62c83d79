import { applyFilter } from './filter.ts';
import { fillWithCrackle, fillWithNoise } from './noise.ts';
import { fillWithTone } from './oscillator.ts';
import { toSamples } from './samples.ts';
import type { Timbre } from './sound.ts';

const SHARPEST_ATTACK_SECONDS = 0.002;

/** Renders one layer of one note, `writtenSeconds` long in its pattern. It starts and ends at zero. */
export function renderNote(timbre: Timbre, hz: number, writtenSeconds: number, seed: number): Float32Array {
  const { wave, attackSeconds = SHARPEST_ATTACK_SECONDS, pitchRatio = 1 } = timbre;
  const attack = toSamples(attackSeconds);
  const hold = toSamples(timbre.holdSeconds ?? Math.max(0, writtenSeconds - attackSeconds));
  const release = toSamples(timbre.releaseSeconds);
  const samples = new Float32Array(attack + hold + release);

  if (wave === 'noise') fillWithNoise(samples, seed);
  else if (wave === 'crackle') fillWithCrackle(samples, seed);
  else fillWithTone(samples, wave, hz * pitchRatio, timbre);
  if (timbre.filter) applyFilter(samples, timbre.filter);
  applyEnvelope(samples, attack, release, timbre.gain);
  return samples;
}

/** The release is cubic: close to the way a struck thing dies away, but it does reach zero. */
function applyEnvelope(samples: Float32Array, attack: number, release: number, gain: number): void {
  for (let i = 0; i < samples.length; i++) {
    const left = samples.length - 1 - i;
    const rise = i < attack ? i / attack : 1;
    const fall = left < release ? left / release : 1;
    samples[i] *= gain * rise * fall * fall * fall;
  }
}
