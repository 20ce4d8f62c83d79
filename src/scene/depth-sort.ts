import { DEEPEST, SPRITE_WORDS, type SpriteList } from './sprite-list.ts';

/** A frame's depths lie in a few clusters, so only the bands of depths that hold a sprite are visited. */
const BAND_BITS = 8;
const BANDS = (DEEPEST + 1) >> BAND_BITS;

/** A stable counting sort of sprites by depth. Each result is in storage that it keeps, and is good until the next. */
export class DepthSorter {
  private order = new Int32Array(0);
  private sorted = new Int32Array(0);
  /** By depth: first how many sprites it holds, then where its next one goes. Zero between sorts. */
  private readonly starts = new Int32Array(DEEPEST + 1);
  private readonly isBandUsed = new Uint8Array(BANDS);

  /** The indices of the list's sprites, in drawing order. */
  orderOf({ depths, count }: SpriteList): Int32Array {
    if (this.order.length < count) this.order = new Int32Array(depths.length);
    const { starts, isBandUsed, order } = this;
    for (let sprite = 0; sprite < count; sprite++) {
      const depth = depths[sprite];
      starts[depth]++;
      isBandUsed[depth >> BAND_BITS] = 1;
    }
    this.turnCountsToStarts();
    for (let sprite = 0; sprite < count; sprite++) order[starts[depths[sprite]]++] = sprite;
    this.clearBands();
    return order;
  }

  /** The list's words in drawing order. */
  sort(list: SpriteList): Int32Array {
    const { words, count } = list;
    if (list.isInDepthOrder) return words;
    if (this.sorted.length < words.length) this.sorted = new Int32Array(words.length);
    const { sorted } = this;
    const order = this.orderOf(list);
    for (let place = 0; place < count; place++)
      for (let word = 0; word < SPRITE_WORDS; word++)
        sorted[place * SPRITE_WORDS + word] = words[order[place] * SPRITE_WORDS + word];
    return sorted;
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

  private clearBands(): void {
    for (let band = 0; band < BANDS; band++) {
      if (this.isBandUsed[band]) this.starts.fill(0, band << BAND_BITS, (band + 1) << BAND_BITS);
    }
    this.isBandUsed.fill(0);
  }
}
