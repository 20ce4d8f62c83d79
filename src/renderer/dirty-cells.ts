import { Pool } from '../core/pool.ts';
import type { Box } from '../scene/tile-layer.ts';
import { emptyBox } from './sprite-box.ts';

/** In the canvas's pixels. `shaders/sprite.vert.glsl` has the same. */
export const CELL_PIXELS = 16;

/** Adds a whole number to a hash. The order counts. */
export function mixHash(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Finds the cells of the canvas that differ from the last frame's, by a hash of all that is drawn on each. */
export class DirtyCells {
  /** In cells. They cover the dirty ones, and do not overlap. */
  readonly boxes = new Pool<Box>(emptyBox);
  columns = 0;
  rows = 0;
  private hashes = new Int32Array(0);
  private lastHashes = new Int32Array(0);

  /** `seed` is a hash of what concerns every cell. */
  beginFrame(width: number, height: number, seed: number): void {
    const older = this.lastHashes;
    this.columns = Math.ceil(width / CELL_PIXELS);
    this.rows = Math.ceil(height / CELL_PIXELS);
    const cells = this.columns * this.rows;
    this.lastHashes = this.hashes.length === cells ? this.hashes : new Int32Array(cells);
    this.hashes = older.length === cells ? older : new Int32Array(cells);
    this.hashes.fill(mixHash(mixHash(seed, width), height));
  }

  /** Notes something that is drawn on a box of cells. */
  add({ left, top, right, bottom }: Box, hash: number): void {
    const { hashes, columns } = this;
    for (let row = top; row < bottom; row++)
      for (let cell = row * columns + left; cell < row * columns + right; cell++)
        hashes[cell] = mixHash(hashes[cell], hash);
  }

  /** Fills `boxes`, and returns how many cells they hold. */
  endFrame(): number {
    const { hashes, lastHashes, columns } = this;
    let count = 0;
    this.boxes.clear();
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < columns; column++) {
        const left = column;
        while (column < columns && hashes[row * columns + column] !== lastHashes[row * columns + column])
          column++;
        if (column > left) this.addRun(left, column, row);
        count += column - left;
      }
    }
    return count;
  }

  markAll(): void {
    this.boxes.clear();
    for (let row = 0; row < this.rows; row++) this.addRun(0, this.columns, row);
  }

  /** A run of cells joins the box right above it, if that has the same sides. */
  private addRun(left: number, right: number, row: number): void {
    const { boxes } = this;
    for (let index = 0; index < boxes.count; index++) {
      const above = boxes.items[index];
      if (above.bottom !== row || above.left !== left || above.right !== right) continue;
      above.bottom++;
      return;
    }
    const box = boxes.add();
    box.left = left;
    box.right = right;
    box.top = row;
    box.bottom = row + 1;
  }
}
