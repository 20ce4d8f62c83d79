import { DETAIL, FLIP_X, FLIP_Y, FROM_CORNER, TRANSPOSE, Word } from '../scene/sprite-list.ts';
import type { Box } from '../scene/tile-layer.ts';
import type { Atlas, AtlasFrame } from './atlas.ts';

export const emptyBox = (): Box => ({ left: 0, top: 0, right: 0, bottom: 0 });

/**
 * Sets `box` to the whole pixels of `view` that `shaders/sprite.vert.glsl` may cover with the sprite at `start`, and
 * returns the frame that it shows. An image of the cache has no frame here, and is taken to cover the view.
 */
export function measureSprite(
  { words, floats }: { readonly words: Int32Array; readonly floats: Float32Array },
  start: number,
  atlas: Pick<Atlas, 'frameAt'>,
  view: Box,
  box: Box,
): AtlasFrame | undefined {
  const flags = words[start + Word.animationAndFlags];
  const frame = atlas.frameAt(flags, floats[start + Word.time] | 0);
  if (!frame || flags & DETAIL) {
    Object.assign(box, view);
    return undefined;
  }
  const fill = words[start + Word.size];
  const width = fill & 0xffff || frame.width;
  const height = fill & 0xffff ? fill >>> 16 : frame.height;
  let left = frame.trimX - (flags & FROM_CORNER ? 0 : frame.fullWidth >> 1);
  let top = frame.trimY - (flags & FROM_CORNER ? 0 : frame.fullHeight >> 1);
  if (flags & FLIP_X) left = -left - width;
  if (flags & FLIP_Y) top = -top - height;
  const isTurned = (flags & TRANSPOSE) !== 0;
  const x = floats[start + Word.x] + (isTurned ? top : left);
  const y = floats[start + Word.y] + (isTurned ? left : top);
  box.left = Math.max(view.left, Math.floor(x));
  box.top = Math.max(view.top, Math.floor(y));
  box.right = Math.min(view.right, Math.ceil(x) + (isTurned ? height : width));
  box.bottom = Math.min(view.bottom, Math.ceil(y) + (isTurned ? width : height));
  return frame;
}
