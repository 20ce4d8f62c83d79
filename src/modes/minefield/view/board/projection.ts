// Converts between cells and the board's pixels. The centre of cell 0,0 is pixel 0,0.

import { cellAt, NO_CELL, type Size } from '../../../../grid/grid.ts';
import type { TileSet } from './tile-sets.ts';

export function pixelX({ isFlat, halfWidth }: TileSet, x: number, y: number): number {
  return (isFlat ? 2 * x : x - y) * halfWidth;
}

export function pixelY({ isFlat, halfHeight }: TileSet, x: number, y: number): number {
  return (isFlat ? 2 * y : x + y) * halfHeight;
}

/** The place on the ground under a pixel, in cells and fractions of one. */
export function groundAt(
  { isFlat, halfWidth, halfHeight }: TileSet,
  px: number,
  py: number,
): { x: number; y: number } {
  const across = px / halfWidth / 2;
  const down = py / halfHeight / 2;
  return isFlat ? { x: across, y: down } : { x: down + across, y: down - across };
}

/** The pixels that the board's blocks span. */
export function boundsOf(
  set: TileSet,
  { width, height }: Size,
): { left: number; top: number; right: number; bottom: number } {
  return {
    left: pixelX(set, 0, height - 1) - set.halfWidth,
    right: pixelX(set, width - 1, 0) + set.halfWidth,
    top: -set.halfHeight - set.rise,
    bottom: pixelY(set, width - 1, height - 1) + set.halfHeight,
  };
}

/**
 * Whether a block's sprite covers the pixel at this offset from its cell's centre. A test checks it against the art.
 */
function blockCovers({ halfWidth, halfHeight, rise }: TileSet, dx: number, dy: number): boolean {
  const column = dx < 0 ? -dx - 1 : dx;
  const reach = Math.min(halfHeight - 2, halfHeight - 1 - (column >> 1));
  return column < halfWidth - 2 && dy >= -rise - reach - 1 && dy <= reach;
}

/** The offsets of the cells whose blocks can cover a cell's ground, from front to back. */
// biome-ignore format: pairs read best in a row
const OCCLUDERS = [[1, 1], [0, 1], [1, 0], [0, 0], [-1, 0], [0, -1]] as const;

/** The cell that shows at a point: the frontmost block that covers it, or else the ground. NO_CELL for the sky. */
export function pick(
  set: TileSet,
  size: Size,
  isBlock: (cell: number) => boolean,
  pointX: number,
  pointY: number,
): number {
  const px = Math.floor(pointX);
  const py = Math.floor(pointY);
  // Diamonds share the pixels of their edges, and the one in front shows.
  const ground = groundAt(set, px + 0.5, py + (set.isFlat ? 0.5 : 1));
  const x = Math.round(ground.x);
  const y = Math.round(ground.y);
  for (const [stepX, stepY] of set.isFlat ? [] : OCCLUDERS) {
    const cell = cellAt(size, x + stepX, y + stepY);
    const dx = px - pixelX(set, x + stepX, y + stepY);
    const dy = py - pixelY(set, x + stepX, y + stepY);
    if (cell !== NO_CELL && isBlock(cell) && blockCovers(set, dx, dy)) return cell;
  }
  const cell = cellAt(size, x, y);
  if (cell !== NO_CELL) return cell;
  // On the board's front edges, those shared pixels belong to the cell behind.
  const rim = groundAt(set, px + 0.5, set.isFlat ? py + 0.5 : py);
  return cellAt(size, Math.round(rim.x), Math.round(rim.y));
}
