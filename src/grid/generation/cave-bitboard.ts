import { clamp } from '../../core/numbers.ts';
import { nextBits, type Random } from '../../core/random.ts';
import type { Size } from '../grid.ts';
import { type Area, gridOf, rowStart } from '../slice.ts';

/** Few enough that a word stays a small integer and one random draw fills it, and a multiple of four. */
const WORD_CELLS = 28;
const ALL_WALL = (1 << WORD_CELLS) - 1;
const MARGIN_ROWS = 3;
const CHANCE_DIGITS = 7;

// The counts are bit-sliced: a number for each cell of a word is held as several words, one for each binary
// digit.

/** The carry of a full adder, for every bit at once. */
function carryOf(a: number, b: number, c: number): number {
  return (a & b) | (c & (a | b));
}

/** One step of testing `number >= least`, from the lowest digit up. `soFar` starts as all ones. */
function compareDigit(soFar: number, digit: number, least: number, place: number): number {
  return (least >> place) & 1 ? soFar & digit : soFar | digit;
}

/** The same test for a 3×3 count, written out. */
function atLeast(ones: number, twos: number, fours: number, eights: number, least: number): number {
  let passing = least & 1 ? ones : -1;
  passing = least & 2 ? passing & twos : passing | twos;
  passing = least & 4 ? passing & fours : passing | fours;
  return least & 8 ? passing & eights : passing | eights;
}

/** For each cell of `word`, the cell `reach` places to its west, or to its east. */
const westOf = (word: number, before: number, reach: number): number =>
  (word << reach) | (before >> (WORD_CELLS - reach));
const eastOf = (word: number, after: number, reach: number): number =>
  (word >> reach) | (after << (WORD_CELLS - reach));

/**
 * A bitboard for the cave automaton: one bit a cell, so that each operation works on a whole word of cells. Each
 * row ends with two or more bits of wall, and rows of wall lie above and below, so no count needs a bounds check.
 */
export class CaveBitboard {
  readonly width: number;
  readonly height: number;
  private readonly rowWords: number;
  /** The bits that lie off the map. */
  private readonly margin: Int32Array;
  private now: Int32Array;
  /** The state one pass before `now`, which the next pass overwrites. */
  private spare: Int32Array;
  private readonly wideDigits = new Int32Array(5);

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.rowWords = Math.ceil((width + 2) / WORD_CELLS);
    this.margin = new Int32Array((height + 2 * MARGIN_ROWS) * this.rowWords).fill(ALL_WALL);
    for (let y = 0; y < height; y++) {
      for (let x = 0, word = this.firstWord(y); x < width; x += WORD_CELLS, word++) {
        this.margin[word] = (ALL_WALL << Math.min(width - x, WORD_CELLS)) & ALL_WALL;
      }
    }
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
        this.now[first + ((x / WORD_CELLS) | 0)] |= (cells[start + x] ? 1 : 0) << (x % WORD_CELLS);
      }
    }
    this.spare.set(this.now);
  }

  /**
   * Fills the board with noise. It draws a bit-sliced number for each cell, and leaves floor where that is high
   * enough.
   */
  scatter(random: Random, wallPercent: number): void {
    const { now, margin } = this;
    const least = Math.round((wallPercent / 100) * 2 ** CHANCE_DIGITS);
    // Digits below the lowest 1 of `least` cannot change the result.
    const firstPlace = least === 0 ? CHANCE_DIGITS : 31 - Math.clz32(least & -least);
    for (let word = this.firstWord(0), end = this.firstWord(this.height); word < end; word++) {
      let floor = -1;
      for (let place = firstPlace; place < CHANCE_DIGITS; place++) {
        floor = compareDigit(floor, nextBits(random), least, place);
      }
      now[word] = least >> CHANCE_DIGITS ? ALL_WALL : (~floor & ALL_WALL) | margin[word];
    }
    this.spare.set(now);
  }

  write(area: Area): void {
    const { cells } = gridOf(area);
    const { now, width } = this;
    const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
    for (let y = 0; y < this.height; y++) {
      let cell = rowStart(area, y);
      const rowEnd = cell + width;
      for (let word = this.firstWord(y); cell < rowEnd; word++) {
        const end = Math.min(cell + WORD_CELLS, rowEnd);
        let bits = now[word];
        // The multiplication and the mask spread four bits over four bytes.
        for (; cell + 4 <= end; cell += 4, bits >>= 4)
          view.setInt32(cell, ((bits & 15) * 0x204081) & 0x1010101, true);
        for (; cell < end; cell++, bits >>= 1) cells[cell] = bits & 1;
      }
    }
  }

  /** One pass of a CaveRule. A negative `wideAtMost` turns that test off. */
  step(nearAtLeast: number, wideAtMost: number, earlierWeight: number): void {
    const { now, spare } = this;
    this.wallCrowdedCells(Math.min(nearAtLeast, 10), clamp(nearAtLeast - earlierWeight, 0, 10));
    if (wideAtMost >= 0) {
      for (let word = this.firstWord(0), end = this.firstWord(this.height); word < end; word++) {
        spare[word] |= ~this.wideAtLeast(word, wideAtMost + 1) & ALL_WALL;
      }
    }
    this.now = spare;
    this.spare = now;
  }

  /** Adds up each column of three, then each three columns, sliding along the words. */
  private wallCrowdedCells(least: number, leastIfEarlier: number): void {
    const { now, spare, margin, rowWords } = this;
    const first = this.firstWord(0);
    let onesBefore = 0;
    let twosBefore = 0;
    let ones = 0;
    let twos = 0;
    for (let word = first - 2, end = this.firstWord(this.height); word < end; word++) {
      const above = now[word + 1 - rowWords];
      const level = now[word + 1];
      const below = now[word + 1 + rowWords];
      const onesAfter = above ^ level ^ below;
      const twosAfter = carryOf(above, level, below);
      const westOnes = westOf(ones, onesBefore, 1);
      const eastOnes = eastOf(ones, onesAfter, 1);
      const westTwos = westOf(twos, twosBefore, 1);
      const eastTwos = eastOf(twos, twosAfter, 1);
      const carriedTwos = carryOf(westOnes, ones, eastOnes);
      const addedTwos = westTwos ^ twos ^ eastTwos;
      const carriedFours = carriedTwos & addedTwos;
      const addedFours = carryOf(westTwos, twos, eastTwos);
      const sumOnes = westOnes ^ ones ^ eastOnes;
      const sumTwos = carriedTwos ^ addedTwos;
      const sumFours = carriedFours ^ addedFours;
      const sumEights = carriedFours & addedFours;
      let walls = atLeast(sumOnes, sumTwos, sumFours, sumEights, least);
      if (leastIfEarlier < least)
        walls |= spare[word] & atLeast(sumOnes, sumTwos, sumFours, sumEights, leastIfEarlier);
      // The two words before the first only prime the window. They are margin, so they stay all wall.
      spare[word] = (walls & ALL_WALL) | margin[word];
      onesBefore = ones;
      twosBefore = twos;
      ones = onesAfter;
      twos = twosAfter;
    }
  }

  /** The cells of a word whose 5×5 block has at least `least` walls. */
  private wideAtLeast(word: number, least: number): number {
    const { now, rowWords, wideDigits } = this;
    wideDigits.fill(0);
    for (let row = word - 2 * rowWords; row <= word + 2 * rowWords; row += rowWords) {
      this.addToWide(now[row]);
      for (let reach = 1; reach <= 2; reach++) {
        this.addToWide(westOf(now[row], now[row - 1], reach));
        this.addToWide(eastOf(now[row], now[row + 1], reach));
      }
    }
    let passing = -1;
    for (let place = 0; place < wideDigits.length; place++)
      passing = compareDigit(passing, wideDigits[place], least, place);
    return passing;
  }

  private addToWide(walls: number): void {
    for (let place = 0, carry = walls & ALL_WALL; carry !== 0; place++) {
      const digit = this.wideDigits[place];
      this.wideDigits[place] = digit ^ carry;
      carry &= digit;
    }
  }

  private firstWord(y: number): number {
    return (y + MARGIN_ROWS) * this.rowWords;
  }
}
