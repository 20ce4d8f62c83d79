import { DEEPEST, SPRITE_WORDS, type SpriteList, Word } from './sprite-list.ts';

/** A frame's depths lie in a few clusters, so only the bands of depths that hold a sprite are visited. */
const BAND_BITS = 8;
const BANDS = (DEEPEST + 1) >> BAND_BITS;

/** A stable counting sort of sprites by depth, which copies each sprite once, into storage that it keeps. */
export class DepthSorter {
  private sorted = new Int32Array(0);
  /** By depth: first how many words it holds, then where its next sprite goes. Zero between sorts. */
  private readonly starts = new Int32Array(DEEPEST + 1);
  private readonly isBandUsed = new Uint8Array(BANDS);

  /** The list's words in drawing order. The result is good until the next call. */
  sort(list: SpriteList): Int32Array {
    if (list.isInDepthOrder) return list.words;
    if (this.sorted.length < list.words.length) this.sorted = new Int32Array(list.words.length);
    this.countDepths(list);
    this.turnCountsToStarts();
    this.copyInOrder(list);
    this.clearBands();
    return this.sorted;
  }

  private countDepths({ words, count }: SpriteList): void {
    const { starts, isBandUsed } = this;
    for (let word = Word.depth; word < count * SPRITE_WORDS; word += SPRITE_WORDS) {
      const depth = words[word] & DEEPEST;
      starts[depth] += SPRITE_WORDS;
      isBandUsed[depth >> BAND_BITS] = 1;
    }
  }

  private turnCountsToStarts(): void {
    const { starts, isBandUsed } = this;
    let start = 0;
    for (let band = 0; band < BANDS; band++) {
      if (!isBandUsed[band]) continue;
      for (let depth = band << BAND_BITS; depth < (band + 1) << BAND_BITS; depth++) {
        const length = starts[depth];
        starts[depth] = start;
        start += length;
      }
    }
  }

  private copyInOrder({ words, count }: SpriteList): void {
    const { starts, sorted } = this;
    for (let from = 0; from < count * SPRITE_WORDS; from += SPRITE_WORDS) {
      const depth = words[from + Word.depth] & DEEPEST;
      const to = starts[depth];
      starts[depth] = to + SPRITE_WORDS;
      // Written out, which is quicker than a loop.
      sorted[to] = words[from];
      sorted[to + 1] = words[from + 1];
      sorted[to + 2] = words[from + 2];
      sorted[to + 3] = words[from + 3];
      sorted[to + 4] = words[from + 4];
      sorted[to + 5] = words[from + 5];
      sorted[to + 6] = words[from + 6];
      sorted[to + 7] = words[from + 7];
    }
  }

  private clearBands(): void {
    for (let band = 0; band < BANDS; band++) {
      if (this.isBandUsed[band]) this.starts.fill(0, band << BAND_BITS, (band + 1) << BAND_BITS);
    }
    this.isBandUsed.fill(0);
  }
}
