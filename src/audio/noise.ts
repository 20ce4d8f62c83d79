import { SAMPLE_RATE } from './wav.ts';

const POPS_PER_SECOND = 220;
/** Per sample: a pop is over in about two milliseconds. */
const POP_DECAY = 0.96;
/** Pops are sparse, so they need a higher amplitude than a hiss to seem as loud. */
const POP_HEIGHT = 3;

/** Repeatable values from -1 to 1, from a 32-bit xorshift. */
function createNoise(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}

export function fillWithNoise(samples: Float32Array, seed: number): void {
  const next = createNoise(seed);
  for (let i = 0; i < samples.length; i++) samples[i] = next();
}

export function fillWithCrackle(samples: Float32Array, seed: number): void {
  const next = createNoise(seed);
  let level = POP_HEIGHT / 2;
  for (let i = 0; i < samples.length; i++) {
    const pops = Math.abs(next()) < POPS_PER_SECOND / SAMPLE_RATE;
    level = pops ? POP_HEIGHT * Math.abs(next()) : level * POP_DECAY;
    samples[i] = level * next();
  }
}
