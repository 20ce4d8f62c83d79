// Most sprites stand on whole pixels of the world. They look the same if they are drawn at the world's own resolution
// and then enlarged, and at a zoom of 3 that shades a ninth of the pixels. Those are the coarse sprites. The rest are
// fine, and are drawn over them at the canvas's resolution.
import { DETAIL, FLIP_X, FLIP_Y, FROM_CORNER, SPRITE_WORDS, TRANSPOSE, Word } from '../scene/sprite-list.ts';
import type { Box } from '../scene/tile-layer.ts';
import type { Atlas } from './atlas.ts';

/** Overlaps are found on a grid whose cells are 8 pixels wide. */
const CELL_SHIFT = 3;

export const emptyBox = (): Box => ({ left: 0, top: 0, right: 0, bottom: 0 });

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
  private readonly floats = new Float32Array(this.sprite.buffer);

  /** Takes sprites in drawing order, and the part of the world in view. The result is good until the next call. */
  split(words: Int32Array, count: number, atlas: Pick<Atlas, 'frameAt'>, view: Box): Int32Array {
    const { sprite, spriteBox, coarseBox } = this;
    this.reset(count, view);
    let fineCount = 0;
    for (let start = 0; start < count * SPRITE_WORDS; start += SPRITE_WORDS) {
      copySprite(words, start, sprite, 0);
      const isOnWholePixels = this.measureSprite(atlas, view);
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

  /**
   * Sets `spriteBox` to the part of the view that `shaders/sprite.vert.glsl` may cover with the sprite. Returns
   * whether the sprite's pixels are the world's.
   */
  private measureSprite(atlas: Pick<Atlas, 'frameAt'>, view: Box): boolean {
    const { sprite, floats, spriteBox } = this;
    const flags = sprite[Word.animationAndFlags];
    const frame = atlas.frameAt(flags, floats[Word.time] | 0);
    if (!frame || flags & DETAIL) {
      Object.assign(spriteBox, view);
      return false;
    }
    const fill = sprite[Word.size];
    const width = fill & 0xffff || frame.width;
    const height = fill & 0xffff ? fill >>> 16 : frame.height;
    let left = frame.trimX - (flags & FROM_CORNER ? 0 : frame.fullWidth >> 1);
    let top = frame.trimY - (flags & FROM_CORNER ? 0 : frame.fullHeight >> 1);
    if (flags & FLIP_X) left = -left - width;
    if (flags & FLIP_Y) top = -top - height;
    const isTurned = (flags & TRANSPOSE) !== 0;
    const x = floats[Word.x] + (isTurned ? top : left);
    const y = floats[Word.y] + (isTurned ? left : top);
    spriteBox.left = Math.max(view.left, Math.floor(x));
    spriteBox.top = Math.max(view.top, Math.floor(y));
    spriteBox.right = Math.min(view.right, Math.ceil(x) + (isTurned ? height : width));
    spriteBox.bottom = Math.min(view.bottom, Math.ceil(y) + (isTurned ? width : height));
    return Number.isInteger(x) && Number.isInteger(y);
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
