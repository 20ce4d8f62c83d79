import type { Filter } from './sound.ts';
import { SAMPLE_RATE } from './wav.ts';

const HIGHEST_CUTOFF_HZ = SAMPLE_RATE * 0.45;
const RETUNE_EVERY_SAMPLES = 32;

/** A two-pole state-variable filter with trapezoidal integrators, which stays stable under a fast sweep. */
export function applyFilter(samples: Float32Array, filter: Filter): void {
  const { kind, hz, toHz = hz, resonance = Math.SQRT1_2 } = filter;
  const damping = 1 / resonance;
  const lowGain = kind === 'lowpass' ? 1 : 0;
  const bandGain = kind === 'bandpass' ? damping : 0;
  const highGain = kind === 'highpass' ? 1 : 0;
  let tuning = 0;
  let scale = 0;
  let bandState = 0;
  let lowState = 0;
  for (let i = 0; i < samples.length; i++) {
    if (i % RETUNE_EVERY_SAMPLES === 0) {
      const cutoffHz = Math.min(HIGHEST_CUTOFF_HZ, hz * (toHz / hz) ** (i / samples.length));
      tuning = Math.tan((Math.PI * cutoffHz) / SAMPLE_RATE);
      scale = 1 / (1 + tuning * (tuning + damping));
    }
    const high = (samples[i] - (tuning + damping) * bandState - lowState) * scale;
    const band = bandState + tuning * high;
    const low = lowState + tuning * band;
    bandState = band + tuning * high;
    lowState = low + tuning * band;
    samples[i] = low * lowGain + band * bandGain + high * highGain;
  }
}
