import { SPRITE_WORDS, type SpriteList, Word } from './sprite-list.ts';

/** A stable radix sort of sprites by depth, one byte a pass, into storage that it keeps. */
export class DepthSorter {
  private halfSorted = new Int32Array(0);
  private sorted = new Int32Array(0);
  private readonly starts = new Int32Array(257);

  /** The list's words in drawing order. The result is good until the next call. */
  sort(list: SpriteList): Int32Array {
    if (list.isInDepthOrder) return list.words;
    if (this.sorted.length < list.words.length) {
      this.halfSorted = new Int32Array(list.words.length);
      this.sorted = new Int32Array(list.words.length);
    }
    this.sortByByte(list.words, this.halfSorted, list.count * SPRITE_WORDS, 0);
    this.sortByByte(this.halfSorted, this.sorted, list.count * SPRITE_WORDS, 8);
    return this.sorted;
  }

  private sortByByte(from: Int32Array, to: Int32Array, length: number, shift: number): void {
    const starts = this.starts.fill(0);
    for (let sprite = 0; sprite < length; sprite += SPRITE_WORDS) {
      starts[((from[sprite + Word.depth] >> shift) & 0xff) + 1] += SPRITE_WORDS;
    }
    for (let byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
    for (let sprite = 0; sprite < length; sprite += SPRITE_WORDS) {
      const byte = (from[sprite + Word.depth] >> shift) & 0xff;
      for (let word = 0; word < SPRITE_WORDS; word++) to[starts[byte] + word] = from[sprite + word];
      starts[byte] += SPRITE_WORDS;
    }
  }
}
