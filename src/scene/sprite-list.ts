import { EAST, NORTH, SOUTH, WEST } from '../grid/grid.ts';
import type { AnimationRef } from './animation-ref.ts';

/** A sprite is eight words, laid out as `shaders/sprite.vert.glsl` reads them, so drawing needs no repacking. */
export const SPRITE_WORDS = 8;
export const Word = {
  x: 0,
  y: 1,
  time: 2,
  animationAndFlags: 3,
  tint: 4,
  size: 5,
  glow: 6,
  /** Zero, except in the lists that the renderer makes of a frame's dirty rectangles. */
  clipBox: 7,
} as const;

// The low 16 bits of that word are the animation's id.
export const FLIP_X = 1 << 16;
export const FLIP_Y = 1 << 17;
export const TRANSPOSE = 1 << 18;
export const ONCE = 1 << 19;
export const STILL = 1 << 20;
export const FROM_CORNER = 1 << 21;
/** Two bits from here hold the texels to a game pixel, less one. */
const DETAIL_SHIFT = 22;
export const DETAIL = 3 << DETAIL_SHIFT;
const TURNS = { [NORTH]: TRANSPOSE | FLIP_X, [EAST]: 0, [SOUTH]: TRANSPOSE, [WEST]: FLIP_X } as Record<
  number,
  number
>;

/** The way that a sprite was turned, from its `animationAndFlags`. */
export function directionOfFlags(flags: number): number {
  return [NORTH, SOUTH, WEST].find((way) => TURNS[way] === (flags & (TRANSPOSE | FLIP_X))) ?? EAST;
}

export const DEEPEST = 0xffff;
const UNSET: AnimationRef = { id: 0, sheet: '', animation: '', glyph: '' };

/**
 * The sprites of one frame. `add` starts one, and the methods after it adjust that one:
 * `sprites.add(BAT, x, y, depth, timeMs).flipX(isFacingWest).tint(Colour.red)`.
 */
export class SpriteList {
  count = 0;
  words = new Int32Array(256 * SPRITE_WORDS);
  floats = new Float32Array(this.words.buffer);
  /** Each sprite's depth, apart from its words, so that sorting reads little memory. */
  depths = new Uint16Array(256);
  /** Whether any sprite spills light. */
  hasBloom = false;
  private last = 0;
  private lastDepth = 0;
  /** Negative once a depth has been less than the one before. A branch would be mispredicted half the time. */
  private descents = 0;

  /** True while every sprite was added at or above the depth of the one before. */
  get isInDepthOrder(): boolean {
    return this.descents >= 0;
  }

  clear(): void {
    this.count = 0;
    this.lastDepth = 0;
    this.descents = 0;
    this.hasBloom = false;
  }

  /**
   * Puts the middle of a looping animation at x,y, `timeMs` into it. A greater depth, up to DEEPEST, is drawn
   * over a lesser one; equal depths keep their order.
   */
  add(animation: AnimationRef, x: number, y: number, depth = 0, timeMs = 0): this {
    const start = this.count * SPRITE_WORDS;
    if (start === this.words.length) this.grow();
    const { words, floats } = this;
    const wholeDepth = depth | 0;
    this.descents |= wholeDepth - this.lastDepth;
    this.depths[this.count] = wholeDepth;
    floats[start + Word.x] = x;
    floats[start + Word.y] = y;
    floats[start + Word.time] = timeMs;
    words[start + Word.animationAndFlags] = animation.id;
    words[start + Word.tint] = -1;
    words[start + Word.size] = 0;
    words[start + Word.glow] = 0;
    this.last = start;
    this.lastDepth = wholeDepth;
    this.count++;
    return this;
  }

  /** Adds a sprite of another list, as it is there. */
  addCopy({ words, depths, hasBloom }: SpriteList, sprite: number): void {
    this.hasBloom ||= hasBloom;
    this.add(UNSET, 0, 0, depths[sprite]);
    for (let word = 0; word < SPRITE_WORDS; word++)
      this.words[this.last + word] = words[sprite * SPRITE_WORDS + word];
  }

  flipX(flipped = true): this {
    return flipped ? this.flag(FLIP_X) : this;
  }

  flipY(flipped = true): this {
    return flipped ? this.flag(FLIP_Y) : this;
  }

  /** Turns art that points east. */
  turnTo(direction: number): this {
    return this.flag(TURNS[direction]);
  }

  /** Holds the last frame instead of looping. */
  once(): this {
    return this.flag(ONCE);
  }

  /** Shows one frame of the animation, whatever the time. */
  frame(index: number): this {
    this.floats[this.last + Word.time] = index;
    return this.flag(STILL);
  }

  /** Takes x,y as the top left corner. */
  fromCorner(): this {
    return this.flag(FROM_CORNER);
  }

  /** For a frame that is finer than game pixels: how many of its texels span one, from 1 to 4. */
  detail(texels: number): this {
    return this.flag((texels - 1) << DETAIL_SHIFT);
  }

  /** Repeats or crops the frame to fill a box, whose top left corner is x,y. */
  fill(width: number, height: number): this {
    this.words[this.last + Word.size] = width | (height << 16);
    return this.fromCorner();
  }

  /** Multiplies the colours by 0xRRGGBB. */
  tint(colour: number, opacity = 1): this {
    this.words[this.last + Word.tint] = colour | ((opacity * 255) << 24);
    return this;
  }

  /** `ownLight` is how much of its colour it keeps in the dark, and `bloom` how much it spills; both 0 to 1. */
  glow(ownLight: number, bloom = 0): this {
    if (bloom > 0) this.hasBloom = true;
    this.words[this.last + Word.glow] = (ownLight * 255) | ((bloom * 255) << 8);
    return this;
  }

  private flag(bits: number): this {
    this.words[this.last + Word.animationAndFlags] |= bits;
    return this;
  }

  private grow(): void {
    const words = new Int32Array(this.words.length * 2);
    words.set(this.words);
    const depths = new Uint16Array(this.depths.length * 2);
    depths.set(this.depths);
    this.depths = depths;
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}
