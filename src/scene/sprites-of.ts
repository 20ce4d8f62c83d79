import { ANIMATIONS, type AnimationRef } from './animation-ref.ts';
import { directionOfFlags, SPRITE_WORDS, type SpriteList, STILL, Word } from './sprite-list.ts';

/** One sprite of a list, unpacked, for a driver that has no shader to read the words. */
export interface Sprite {
  readonly look: AnimationRef;
  /** Its middle, or its corner if it fills a box. */
  readonly x: number;
  readonly y: number;
  /** Of the box that it fills, or 0. */
  readonly width: number;
  readonly height: number;
  /** The frame that it is held at, or 0 if it is animated. */
  readonly frame: number;
  readonly direction: number;
  readonly tint: number;
  readonly opacity: number;
}

/** In the order in which to draw them. */
export function spritesOf({ words, floats, depths, count, isInDepthOrder }: SpriteList): Sprite[] {
  const starts = Array.from({ length: count }, (_, sprite) => sprite * SPRITE_WORDS);
  if (!isInDepthOrder) starts.sort((a, b) => depths[a / SPRITE_WORDS] - depths[b / SPRITE_WORDS]);
  return starts.map((start) => {
    const flags = words[start + Word.animationAndFlags];
    return {
      look: ANIMATIONS[flags & 0xffff],
      x: floats[start + Word.x],
      y: floats[start + Word.y],
      width: words[start + Word.size] & 0xffff,
      height: words[start + Word.size] >>> 16,
      frame: flags & STILL ? floats[start + Word.time] : 0,
      direction: directionOfFlags(flags),
      tint: words[start + Word.tint] & 0xffffff,
      opacity: (words[start + Word.tint] >>> 24) / 255,
    };
  });
}
