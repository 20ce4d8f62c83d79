const MIXER = 0x9e3779b1;

/** MurmurHash3's finaliser, which spreads every bit of `value` over the whole word. */
export function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

function rotate(word: number): number {
  return (word << 15) | (word >>> 17);
}

function absorb(hash: number, word: number): number {
  return rotate(Math.imul(hash ^ word, MIXER));
}

/**
 * Each step is reversible, so a change to any one word always changes the result. The four quarters of the words
 * are hashed side by side, so that no multiplication waits for the one before, and memory is read in four streams.
 */
export function hashWords(words: Uint32Array): number {
  // The mask rounds down to a multiple of four, and shows V8 that no index below can overflow.
  const quarter = (words.length >> 2) & 0xffffffc;
  let first = 1;
  let second = 2;
  let third = 3;
  let fourth = 4;
  for (let at = 0; at < quarter; at += 4) {
    // `absorb` is written out, since V8 will not inline it sixteen times.
    first = rotate(Math.imul(first ^ words[at], MIXER));
    second = rotate(Math.imul(second ^ words[at + quarter], MIXER));
    third = rotate(Math.imul(third ^ words[at + 2 * quarter], MIXER));
    fourth = rotate(Math.imul(fourth ^ words[at + 3 * quarter], MIXER));
    first = rotate(Math.imul(first ^ words[at + 1], MIXER));
    second = rotate(Math.imul(second ^ words[at + quarter + 1], MIXER));
    third = rotate(Math.imul(third ^ words[at + 2 * quarter + 1], MIXER));
    fourth = rotate(Math.imul(fourth ^ words[at + 3 * quarter + 1], MIXER));
    first = rotate(Math.imul(first ^ words[at + 2], MIXER));
    second = rotate(Math.imul(second ^ words[at + quarter + 2], MIXER));
    third = rotate(Math.imul(third ^ words[at + 2 * quarter + 2], MIXER));
    fourth = rotate(Math.imul(fourth ^ words[at + 3 * quarter + 2], MIXER));
    first = rotate(Math.imul(first ^ words[at + 3], MIXER));
    second = rotate(Math.imul(second ^ words[at + quarter + 3], MIXER));
    third = rotate(Math.imul(third ^ words[at + 2 * quarter + 3], MIXER));
    fourth = rotate(Math.imul(fourth ^ words[at + 3 * quarter + 3], MIXER));
  }
  let hash = absorb(absorb(absorb(absorb(scramble(words.length), first), second), third), fourth);
  for (let at = 4 * quarter; at < words.length; at++) hash = absorb(hash, words[at]);
  return scramble(hash);
}

export function hashText(text: string, salt = 0): number {
  let hash = scramble(salt + 1);
  for (let index = 0; index < text.length; index++) hash = absorb(hash, text.charCodeAt(index));
  return scramble(hash ^ text.length);
}

/** 30 fixed pseudo-random bits for a place, for visual variety that must be the same in every frame. */
export function hashPlace(place: number, salt: number): number {
  return scramble(absorb(scramble(salt + 1), place)) >>> 2;
}

export function formatHash(hash: number): string {
  return hash.toString(16).padStart(8, '0');
}
