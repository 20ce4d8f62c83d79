import { type ProgramInfo, setUniforms } from 'twgl.js';
import type { Light } from '../scene/scene.ts';
import { type Box, TILE_PIXELS } from '../scene/tile-layer.ts';
import { drawOverTarget, Target } from './target.ts';

// As `shaders/lib/shadow.glsl` reads the cache. A texel is two of the game's pixels wide.
const SLOT_TEXELS = 80;
const SLOTS_ACROSS = 8;
const SLOT_COUNT = SLOTS_ACROSS * SLOTS_ACROSS;
const CACHE_TEXELS = SLOTS_ACROSS * SLOT_TEXELS;
/** With its reach over the tops of walls, such a light just fits a slot. */
const LARGEST_RADIUS = 67;
/** Each is a draw call. The other lights trace their own shadows until their turn comes. */
const FILLS_A_FRAME = 2;
/** A light that has stood for this many frames is worth a slot. */
const STILL_FRAMES = 2;
export const NO_SLOT = -1;

interface Slot {
  x: number;
  y: number;
  /** Frames since a light came to this place, and the last frame that it was there. */
  age: number;
  seenAt: number;
  isFilled: boolean;
}

/**
 * Keeps how much wall lies between each still light and the pixels round it, which is most of a light's cost. That
 * depends only on its place, so it may flicker or fade.
 */
export class ShadowCache {
  readonly uniforms;
  private readonly gl: WebGL2RenderingContext;
  private readonly target: Target;
  private readonly slots: readonly Slot[] = Array.from({ length: SLOT_COUNT }, () => ({
    x: Number.NaN,
    y: Number.NaN,
    age: 0,
    seenAt: -1,
    isFilled: false,
  }));
  private frame = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.target = new Target(gl, gl.NEAREST).bind(CACHE_TEXELS, CACHE_TEXELS);
    this.uniforms = { u_shadows: this.target.texture, u_lightPlace: new Float32Array(2) };
  }

  /** Call with the cells whose walls have been painted anew. */
  forget({ left, top, right, bottom }: Box): void {
    for (let index = 0; index < SLOT_COUNT; index++) {
      const slot = this.slots[index];
      const isAcross =
        slot.x + SLOT_TEXELS >= left * TILE_PIXELS && slot.x - SLOT_TEXELS <= right * TILE_PIXELS;
      if (
        isAcross &&
        slot.y + SLOT_TEXELS >= top * TILE_PIXELS &&
        slot.y - SLOT_TEXELS <= bottom * TILE_PIXELS
      )
        slot.isFilled = false;
    }
  }

  /** Call for each round light of a frame. Returns the slot that holds its shadows, or NO_SLOT. */
  slotOf({ style, x, y }: Light): number {
    if (style.radius > LARGEST_RADIUS) return NO_SLOT;
    const { slots, frame } = this;
    let oldest = slots[0];
    for (let index = 0; index < SLOT_COUNT; index++) {
      const slot = slots[index];
      if (slot.x === x && slot.y === y) {
        if (slot.seenAt < frame) slot.age++;
        slot.seenAt = frame;
        return slot.isFilled ? index : NO_SLOT;
      }
      if (slot.seenAt < oldest.seenAt) oldest = slot;
    }
    // A slot of the last frame may belong to a light that is yet to come in this one.
    if (oldest.seenAt >= frame - 1) return NO_SLOT;
    oldest.x = x;
    oldest.y = y;
    oldest.age = 0;
    oldest.seenAt = frame;
    oldest.isFilled = false;
    return NO_SLOT;
  }

  /** Ends a frame, and fills some slots for the next with `shaders/shadow.glsl`. */
  fill(program: ProgramInfo): void {
    const { gl, slots, uniforms } = this;
    for (let index = 0, fills = 0; index < SLOT_COUNT && fills < FILLS_A_FRAME; index++) {
      const slot = slots[index];
      if (slot.isFilled || slot.seenAt < this.frame || slot.age < STILL_FRAMES) continue;
      const [column, row] = [index % SLOTS_ACROSS, Math.floor(index / SLOTS_ACROSS)];
      uniforms.u_lightPlace.set([slot.x, slot.y]);
      setUniforms(program, uniforms);
      this.target.bind(CACHE_TEXELS, CACHE_TEXELS);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(column * SLOT_TEXELS, row * SLOT_TEXELS, SLOT_TEXELS, SLOT_TEXELS);
      drawOverTarget(gl);
      gl.disable(gl.SCISSOR_TEST);
      slot.isFilled = true;
      fills++;
    }
    this.frame++;
  }
}
