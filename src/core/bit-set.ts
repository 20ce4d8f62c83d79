// A bit set holds whole numbers as the bits of an array of words, 32 to a word.

export type BitSet = Int32Array;

/** Has room for the numbers below `limit`. */
export function createBitSet(limit: number): BitSet {
  return new Int32Array((limit >> 5) + 1);
}

export function hasBit(bits: BitSet, index: number): boolean {
  return (bits[index >> 5] & (1 << (index & 31))) !== 0;
}

export function setBit(bits: BitSet, index: number): void {
  bits[index >> 5] |= 1 << (index & 31);
}

export function flipBit(bits: BitSet, index: number): void {
  bits[index >> 5] ^= 1 << (index & 31);
}

/** The index of the lowest bit that is set in a word. `word & (word - 1)` clears that bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
