import { nextBits, type Random } from '../core/random.ts';
import type { Size } from './grid.ts';
import { type Area, gridOf, rowStart } from './slice.ts';

/** Multiplying by this puts a number in all four bytes of a word. */
const EACH_BYTE = 0x01010101;
const MARGIN_ROWS = 3;

/** 1 in each byte of `counts` that is at least `least`, else 0. Counts stay under 128, so no byte carries. */
function atLeast(counts: number, least: number): number {
  return ((counts + Math.imul(128 - least, EACH_BYTE)) >>> 7) & EACH_BYTE;
}

/** For each byte of `middle`, the sum of the bytes `reach` to its left and right. */
function flanks(left: number, middle: number, right: number, reach: number): number {
  const bits = 8 * reach;
  return (((middle << bits) | (left >>> (32 - bits))) + ((middle >>> bits) | (right << (32 - bits)))) | 0;
}

/**
 * A cellular automaton's cells, one a byte and four a word, so that one addition counts for four cells. Each
 * row ends with two or more bytes of wall, and rows of wall lie above and below: no count needs an edge test.
 */
export class CaveBoard {
  readonly width: number;
  readonly height: number;
  private readonly rowWords: number;
  /** 1 in each byte that lies off the map. */
  private readonly margin: Int32Array;
  private now: Int32Array;
  /** The state one pass before `now`, which the next pass overwrites. */
  private spare: Int32Array;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.rowWords = (width + 5) >> 2;
    this.margin = new Int32Array((height + 2 * MARGIN_ROWS) * this.rowWords).fill(EACH_BYTE);
    const bytes = new Uint8Array(this.margin.buffer);
    for (let y = 0; y < height; y++) bytes.fill(0, 4 * this.firstWord(y), 4 * this.firstWord(y) + width);
    this.now = this.margin.slice();
    this.spare = this.margin.slice();
  }

  /** Any value but 0 is a wall. */
  read(area: Area): void {
    const { cells } = gridOf(area);
    this.now.set(this.margin);
    for (let y = 0; y < this.height; y++) {
      const start = rowStart(area, y);
      const first = this.firstWord(y);
      for (let x = 0; x < this.width; x++) {
        this.now[first + (x >> 2)] |= (cells[start + x] ? 1 : 0) << (8 * (x & 3));
      }
    }
    this.spare.set(this.now);
  }

  /** Each draw decides four cells, with seven bits for each. */
  scatter(random: Random, wallPercent: number): void {
    const { now, margin } = this;
    const least = 128 - Math.round(wallPercent * 1.28);
    for (let word = this.firstWord(0), end = this.firstWord(this.height); word < end; word++) {
      const bits = nextBits(random);
      const rolls = (bits & 0x007f7f7f) | ((bits << 1) & 0x7f000000);
      now[word] = atLeast(rolls, least) | margin[word];
    }
    this.spare.set(now);
  }

  write(area: Area): void {
    const { cells } = gridOf(area);
    const { now, width } = this;
    const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
    for (let y = 0; y < this.height; y++) {
      const start = rowStart(area, y);
      let word = this.firstWord(y);
      let x = 0;
      for (; x + 4 <= width; x += 4) view.setInt32(start + x, now[word++], true);
      for (; x < width; x++) cells[start + x] = now[word] >> (8 * (x & 3));
    }
  }

  /** One pass of a CaveRule. A negative `wideAtMost` turns that test off. */
  step(nearAtLeast: number, wideAtMost: number, earlierWeight: number): void {
    const { now, spare, margin, rowWords } = this;
    const first = this.firstWord(0);
    const end = this.firstWord(this.height);
    let left = this.nearColumns(first - 1);
    let middle = this.nearColumns(first);
    for (let word = first; word < end; word++) {
      const right = (now[word + 1 - rowWords] + now[word + 1] + now[word + 1 + rowWords]) | 0;
      const near = (middle + flanks(left, middle, right, 1) + Math.imul(spare[word], earlierWeight)) | 0;
      spare[word] = atLeast(near, nearAtLeast) | margin[word];
      left = middle;
      middle = right;
    }
    if (wideAtMost >= 0) this.wallOpenSpaces(wideAtMost);
    this.now = spare;
    this.spare = now;
  }

  private wallOpenSpaces(wideAtMost: number): void {
    const first = this.firstWord(0);
    let left = this.wideColumns(first - 1);
    let middle = this.wideColumns(first);
    for (let word = first, end = this.firstWord(this.height); word < end; word++) {
      const right = this.wideColumns(word + 1);
      const wide = (middle + flanks(left, middle, right, 1) + flanks(left, middle, right, 2)) | 0;
      this.spare[word] |= atLeast(wide, wideAtMost + 1) ^ EACH_BYTE;
      left = middle;
      middle = right;
    }
  }

  /** The walls in each of a word's four columns, over three rows. */
  private nearColumns(word: number): number {
    const { now, rowWords } = this;
    return (now[word - rowWords] + now[word] + now[word + rowWords]) | 0;
  }

  /** The same over five rows. */
  private wideColumns(word: number): number {
    const { now, rowWords } = this;
    return (now[word - 2 * rowWords] + this.nearColumns(word) + now[word + 2 * rowWords]) | 0;
  }

  private firstWord(y: number): number {
    return (y + MARGIN_ROWS) * this.rowWords;
  }
}
