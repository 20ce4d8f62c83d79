import { type AnimationRef, defineAnimation, defineAnimations } from './animation-ref.ts';
import type { SpriteList } from './sprite-list.ts';

export const PANELS = defineAnimations('ui/panel', [
  'plain',
  'card',
  'card-focus',
  'button',
  'button-focus',
  'field',
  'key',
]);

const SOLID = defineAnimation('ui/pixel', 'fill');
const SLICE = 8;

export function drawRectangle(
  list: SpriteList,
  x: number,
  y: number,
  width: number,
  height: number,
): SpriteList {
  return list.add(SOLID, x, y).fill(width, height);
}

/** A nine-slice frame: the corners keep their size, and the edges and the middle repeat. */
export function drawPanel(
  list: SpriteList,
  animation: AnimationRef,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  for (let slice = 0; slice < 9; slice++) {
    const column = slice % 3;
    const row = (slice - column) / 3;
    const sliceWidth = column === 1 ? width - 2 * SLICE : SLICE;
    const sliceHeight = row === 1 ? height - 2 * SLICE : SLICE;
    if (sliceWidth <= 0 || sliceHeight <= 0) continue;
    list
      .add(animation, x + sliceStart(column, width), y + sliceStart(row, height))
      .frame(slice)
      .fill(sliceWidth, sliceHeight);
  }
}

function sliceStart(index: number, length: number): number {
  return index === 2 ? length - SLICE : index * SLICE;
}
