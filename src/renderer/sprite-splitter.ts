// Most sprites stand on whole pixels of the world. They look the same if they are drawn at the world's own resolution
// and then enlarged, and at a zoom of 3 that shades a ninth of the pixels. Those are the coarse sprites. The rest are
// fine, and are drawn over them at the canvas's resolution.
import { SPRITE_WORDS, Word } from '../scene/sprite-list.ts';
import type { Box } from '../scene/tile-layer.ts';
import type { Atlas } from './atlas.ts';
import { emptyBox, measureSprite } from './sprite-box.ts';

/** Overlaps are found on a grid whose cells are 8 pixels wide. */
const CELL_SHIFT = 3;

/** Moves a list's coarse sprites ahead of its fine ones, without changing the picture. */
export class SpriteSplitter {
  coarseCount = 0;
  /** The least box round the coarse sprites, in the world's pixels. */
  readonly coarseBox = emptyBox();
  private readonly spriteBox = emptyBox();
  /** 1 for each cell of the view that a fine sprite has touched. */
  private touched = new Uint8Array(0);
  private ordered = new Int32Array(0);
  private fine = new Int32Array(0);
  /** One sprite, so that its words can be read as floats too. */
  private readonly sprite = new Int32Array(SPRITE_WORDS);
  private readonly single = { words: this.sprite, floats: new Float32Array(this.sprite.buffer) };

  /** Takes sprites in drawing order, and the part of the world in view. The result is good until the next call. */
  split(words: Int32Array, count: number, atlas: Pick<Atlas, 'frameAt'>, view: Box): Int32Array {
    const { sprite, single, spriteBox, coarseBox } = this;
    this.reset(count, view);
    let fineCount = 0;
    for (let start = 0; start < count * SPRITE_WORDS; start += SPRITE_WORDS) {
      copySprite(words, start, sprite, 0);
      const isOnWholePixels =
        measureSprite(single, 0, atlas, view, spriteBox) &&
        Number.isInteger(single.floats[Word.x]) &&
        Number.isInteger(single.floats[Word.y]);
      // What lies over a fine sprite must be drawn after it, so it is fine too.
      if (isOnWholePixels && !this.visitCells(view, false)) {
        copySprite(sprite, 0, this.ordered, SPRITE_WORDS * this.coarseCount++);
        coarseBox.left = Math.min(coarseBox.left, spriteBox.left);
        coarseBox.top = Math.min(coarseBox.top, spriteBox.top);
        coarseBox.right = Math.max(coarseBox.right, spriteBox.right);
        coarseBox.bottom = Math.max(coarseBox.bottom, spriteBox.bottom);
      } else {
        copySprite(sprite, 0, this.fine, SPRITE_WORDS * fineCount++);
        this.visitCells(view, true);
      }
    }
    for (let index = 0; index < fineCount; index++)
      copySprite(this.fine, SPRITE_WORDS * index, this.ordered, SPRITE_WORDS * (this.coarseCount + index));
    return this.ordered;
  }

  private reset(count: number, { left, top, right, bottom }: Box): void {
    const { coarseBox } = this;
    const cells = cellsAcross(left, right) * cellsAcross(top, bottom);
    if (this.touched.length < cells) this.touched = new Uint8Array(cells);
    this.touched.fill(0);
    if (this.ordered.length < count * SPRITE_WORDS) {
      this.ordered = new Int32Array(2 * count * SPRITE_WORDS);
      this.fine = new Int32Array(2 * count * SPRITE_WORDS);
    }
    this.coarseCount = 0;
    // Inside out, so that the first sprite sets every side.
    coarseBox.left = right;
    coarseBox.top = bottom;
    coarseBox.right = left;
    coarseBox.bottom = top;
  }

  /** Returns whether any cell under `spriteBox` had been touched, and if it `touches`, marks them all. */
  private visitCells(view: Box, touches: boolean): boolean {
    const { touched } = this;
    const { left, top, right, bottom } = this.spriteBox;
    if (!(left < right && top < bottom)) return false;
    const columns = cellsAcross(view.left, view.right);
    let found = 0;
    for (let row = top >> CELL_SHIFT; row <= (bottom - 1) >> CELL_SHIFT; row++) {
      const rowStart = (row - (view.top >> CELL_SHIFT)) * columns - (view.left >> CELL_SHIFT);
      for (let column = left >> CELL_SHIFT; column <= (right - 1) >> CELL_SHIFT; column++) {
        found |= touched[rowStart + column];
        if (touches) touched[rowStart + column] = 1;
      }
    }
    return found > 0;
  }
}

function cellsAcross(start: number, end: number): number {
  return (end >> CELL_SHIFT) - (start >> CELL_SHIFT) + 1;
}

function copySprite(from: Int32Array, fromStart: number, to: Int32Array, toStart: number): void {
  for (let word = 0; word < SPRITE_WORDS; word++) to[toStart + word] = from[fromStart + word];
}
