import type { Random } from '../../../core/random.ts';

// Java's 48-bit generator, in two halves of 24 bits, whose products a double holds exactly.
const HALF = 2 ** 24;
const MULTIPLIER = { high: 0x5de, low: 0xece66d };
const INCREMENT = 11;
const HIGH = 0;
const LOW = 1;
/** The draws from here up would favour the low results. */
const FIRST_BIASED_DRAW = 2147483646;

export function seedJavaRandom(random: Random, seed: bigint): void {
  const bits = BigInt.asUintN(48, seed);
  random[HIGH] = Number(bits >> 24n) ^ MULTIPLIER.high;
  random[LOW] = Number(bits & 0xffffffn) ^ MULTIPLIER.low;
}

/** Java's `nextInt(3)`. */
export function nextOfThree(random: Random): number {
  for (;;) {
    const low = random[LOW] * MULTIPLIER.low + INCREMENT;
    random[HIGH] =
      (random[HIGH] * MULTIPLIER.low + random[LOW] * MULTIPLIER.high + Math.floor(low / HALF)) % HALF;
    random[LOW] = low % HALF;
    const draw = (random[HIGH] << 7) | (random[LOW] >>> 17);
    if (draw < FIRST_BIASED_DRAW) return draw % 3;
  }
}
