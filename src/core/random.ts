import { hashText } from './hash.ts';

/** The state of a xoshiro128** generator. It is plain words, so that a world can hold it. */
export type Random = Uint32Array;
export const RANDOM_WORDS = 4;

export function seedRandom(random: Random, seed: string): void {
  for (let word = 0; word < RANDOM_WORDS; word++) random[word] = hashText(seed, word);
  // The all-zero state never leaves zero.
  random[0] |= 1;
}

/** A generator whose numbers depend on the seed alone. */
export function createRandom(seed: string): Random {
  if (typeof seed !== 'string')
    throw new TypeError(`the seed must be text, not a value of type ${typeof seed}`);
  const random = new Uint32Array(RANDOM_WORDS);
  seedRandom(random, seed);
  return random;
}

/** The all-zero state gives only zeros, so a loop that draws until it gets what it wants would never end. */
export function isStuck(random: Random): boolean {
  return random.every((word) => word === 0);
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** 30 bits, which engines keep as a small integer and so never allocate. */
export function nextBits(random: Random): number {
  const first = random[0];
  const second = random[1];
  const third = random[2] ^ first;
  const fourth = random[3] ^ second;
  random[0] = first ^ fourth;
  random[1] = second ^ third;
  random[2] = third ^ (second << 9);
  random[3] = rotateLeft(fourth, 11);
  const result = Math.imul(rotateLeft(Math.imul(second, 5), 7), 9);
  return result >>> 2;
}

/** A whole number from 0 up to, but not including, `limit`. */
export function randomBelow(random: Random, limit: number): number {
  return nextBits(random) % limit;
}

/** A whole number from `least` to `most`, both included. */
export function randomBetween(random: Random, least: number, most: number): number {
  return least + randomBelow(random, most - least + 1);
}

export function chance(random: Random, percent: number): boolean {
  return randomBelow(random, 100) < percent;
}

/** Fisher-Yates, in place. */
export function shuffle<Item>(random: Random, items: Item[]): Item[] {
  for (let index = items.length - 1; index > 0; index--) {
    const other = randomBelow(random, index + 1);
    const item = items[index];
    items[index] = items[other];
    items[other] = item;
  }
  return items;
}
