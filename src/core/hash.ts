/** MurmurHash3's finaliser, which spreads every bit of `value` over the whole word. */
export function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

function absorb(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return (mixed << 15) | (mixed >>> 17);
}

/** Each step is reversible, so a change to any one word always changes the result. */
export function hashWords(words: Uint32Array): number {
  let hash = words.length;
  for (let index = 0; index < words.length; index++) hash = absorb(hash, words[index]);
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
