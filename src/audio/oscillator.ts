import type { Timbre, Wave } from './sound.ts';
import { SAMPLE_RATE } from './wav.ts';

type PitchedWave = Exclude<Wave, 'noise' | 'crackle'>;

const TABLE_SIZE = 1024;
const MAX_HARMONICS = 40;
/** Well under half the sample rate, and low enough to keep bright waves from sounding shrill. */
const HIGHEST_HARMONIC_HZ = 10_000;
const RETUNE_EVERY_SAMPLES = 16;

/** The strength of each wave's nth harmonic. */
const HARMONICS: Record<PitchedWave, (n: number) => number> = {
  sine: (n) => (n === 1 ? 1 : 0),
  triangle: (n) => Math.sin((n * Math.PI) / 2) / n ** 2,
  square: (n) => (n % 2) / n,
  pulse: (n) => Math.sin((n * Math.PI) / 4) / n,
  saw: (n) => 1 / n,
};

const tables = new Map<string, Float32Array>();

/** A band-limited wavetable: one cycle summed from harmonics, none of them high enough to alias. */
function waveTable(wave: PitchedWave, highestHz: number): Float32Array {
  const harmonics = Math.max(1, Math.min(MAX_HARMONICS, Math.floor(HIGHEST_HARMONIC_HZ / highestHz)));
  const key = `${wave} ${harmonics}`;
  const known = tables.get(key);
  if (known) return known;

  // The extra entry lets interpolation read past the end without wrapping.
  const table = new Float32Array(TABLE_SIZE + 1);
  for (let n = 1; n <= harmonics; n++) {
    const strength = HARMONICS[wave](n);
    if (strength === 0) continue;
    for (let i = 0; i <= TABLE_SIZE; i++) table[i] += strength * Math.sin((2 * Math.PI * n * i) / TABLE_SIZE);
  }
  tables.set(key, table);
  return table;
}

export function fillWithTone(samples: Float32Array, wave: PitchedWave, hz: number, timbre: Timbre): void {
  const { glideSemitones = 0, vibrato = { hz: 0, semitones: 0 } } = timbre;
  const table = waveTable(wave, hz * 2 ** ((Math.max(0, glideSemitones) + vibrato.semitones) / 12));
  let position = 0;
  let stride = 0;
  for (let i = 0; i < samples.length; i++) {
    if (i % RETUNE_EVERY_SAMPLES === 0) {
      const glide = (glideSemitones * i) / samples.length;
      const wobble = vibrato.semitones * Math.sin((2 * Math.PI * vibrato.hz * i) / SAMPLE_RATE);
      stride = (hz * 2 ** ((glide + wobble) / 12) * TABLE_SIZE) / SAMPLE_RATE;
    }
    const index = Math.floor(position);
    samples[i] = table[index] + (table[index + 1] - table[index]) * (position - index);
    position += stride;
    while (position >= TABLE_SIZE) position -= TABLE_SIZE;
  }
}
