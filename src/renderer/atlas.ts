import type { SheetFrame } from '../assets/sheet.ts';
import { LARGEST_SHEET_PIXELS } from '../assets/sheet-json.ts';
import { ANIMATIONS, type AnimationRef } from '../scene/animation-ref.ts';
import { ONCE, STILL } from '../scene/sprite-list.ts';
import type { Assets } from './assets.ts';
import { CACHE_ROW_PIXELS, CACHE_ROWS, ImageCache, MOST_CACHED_IMAGES } from './image-cache.ts';
import type { LoadedSheet } from './loaded-sheet.ts';
import { createTexture, sizeTexture } from './target.ts';
import { pixelsOf, trimFrame } from './trim.ts';

const ATLAS_WIDTH = LARGEST_SHEET_PIXELS;
/** As `shaders/lib/sheet.glsl` reads the table. */
const TABLE_WIDTH = 256;

/** Stands in for a missing animation. It lies in the atlas's top left corner. */
const PLACEHOLDER: AtlasFrame = {
  x: 0,
  y: 0,
  width: 8,
  height: 8,
  trimX: 0,
  trimY: 0,
  fullWidth: 8,
  fullHeight: 8,
  durationMs: 1000,
  endMs: 1000,
};

const NOTHING: AtlasFrame = { ...PLACEHOLDER, width: 0, height: 0 };

/** A frame with its place in the atlas, and the time into its animation at which it ends. */
export interface AtlasFrame extends SheetFrame {
  readonly endMs: number;
}

/**
 * Every sheet packed into one texture, and a table of every animation's frames in another. The vertex shader
 * picks each sprite's frame from that table by its time, so the CPU never animates. Shaders call it `u_looks`.
 */
export class Atlas {
  readonly uniforms: { readonly u_atlas: WebGLTexture; readonly u_looks: WebGLTexture };
  readonly problems: string[] = [];
  readonly cache: ImageCache<OffscreenCanvas>;
  /** The animation whose frames the cache fills. It has the id after the last, and no sheet. */
  readonly cachedImages: AnimationRef = { id: ANIMATIONS.length, sheet: '', animation: '', glyph: '' };
  /** Counts the writes to the cache, after which the same sprites may look different. */
  cacheWrites = 0;
  /** By animation id: its frames in play order, with their places in the atlas. */
  private readonly frames: readonly (readonly AtlasFrame[])[];
  private readonly corners: Map<ImageBitmap, { x: number; y: number }>;
  /** Those whose frames' boxes depend on their pixels. */
  private readonly trimmedSheets = new Set<LoadedSheet>();
  private readonly gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext, { sheets, standIns, awaited }: Assets) {
    this.gl = gl;
    const images = new Set([...sheets.values(), ...standIns.values()].flatMap((sheet) => sheet.images));
    const { corners, height: cacheTop } = packShelves([...images]);
    const height = cacheTop + CACHE_ROWS * CACHE_ROW_PIXELS;
    this.corners = corners;
    if (height > gl.getParameter(gl.MAX_TEXTURE_SIZE))
      this.problems.push('The sheets are too large to fit in one texture');
    const u_atlas = sizeTexture(gl, createTexture(gl, gl.NEAREST), ATLAS_WIDTH, height);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, placeholderImage());
    for (const [image, { x, y }] of corners)
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, image);

    const shown = (ref: AnimationRef): AnimationRef =>
      ref.standIn && !sheets.get(ref.sheet)?.animations.has(ref.animation) ? shown(ref.standIn) : ref;
    this.frames = ANIMATIONS.map(shown).map((animation) => {
      if (awaited.has(animation.sheet)) return [NOTHING];
      const own = sheets.get(animation.sheet);
      const sheet =
        own?.animations.has(animation.animation) || animation.isOptional
          ? own
          : standIns.get(animation.sheet);
      const order = sheet?.animations.get(animation.animation);
      if (own && !order && !animation.isOptional && !animation.isFromPack)
        this.problems.push(`sprites/${animation.sheet}.json has no tag called "${animation.animation}"`);
      if (!sheet || !order) return [PLACEHOLDER];
      if (animation.isTrimmed) this.trimmedSheets.add(sheet);
      let endMs = 0;
      return order.map((index) => {
        const image = sheet.images[index];
        const frame = animation.isTrimmed
          ? trimFrame(sheet.frames[index], pixelsOf(image))
          : sheet.frames[index];
        const corner = corners.get(image) ?? PLACEHOLDER;
        endMs += frame.durationMs;
        return { ...frame, x: frame.x + corner.x, y: frame.y + corner.y, endMs };
      });
    });
    const table = animationTable([...this.frames, Array(MOST_CACHED_IMAGES).fill(PLACEHOLDER)]);
    const u_looks = createTexture(gl, gl.NEAREST);
    const rows = table.length / 4 / TABLE_WIDTH;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32I, TABLE_WIDTH, rows, 0, gl.RGBA_INTEGER, gl.INT, table);
    this.uniforms = { u_atlas, u_looks };
    const firstCachedTexel = table[4 * this.cachedImages.id];
    this.cache = new ImageCache(cacheTop, ATLAS_WIDTH, (index, frame, image) =>
      this.writeFrame(firstCachedTexel + 2 * index, frame, image),
    );
  }

  /** Whether animations have been defined since it was made, as by a mode that loaded later. */
  get isStale(): boolean {
    return this.frames.length < ANIMATIONS.length;
  }

  framesOf(animation: AnimationRef): readonly SheetFrame[] {
    // A pack's animation is defined a moment before the atlas that holds it is made.
    return this.frames[animation.id] ?? [NOTHING];
  }

  /** The frame that `shaders/sprite.vert.glsl` picks for a sprite. Undefined for an image of the cache. */
  frameAt(animationAndFlags: number, time: number): AtlasFrame | undefined {
    const frames = this.frames.at(animationAndFlags & 0xffff);
    if (!frames) return undefined;
    const last = frames.length - 1;
    if (animationAndFlags & STILL) return frames[Math.min(time, last)];
    const timeMs = animationAndFlags & ONCE ? time : time % frames[last].endMs;
    let index = 0;
    while (index < last && timeMs >= frames[index].endMs) index++;
    return frames[index];
  }

  /**
   * Overwrites a sheet's pixels in place, which is far quicker than a new atlas. Returns false if its layout has
   * changed too.
   */
  repaint(old: LoadedSheet | undefined, fresh: LoadedSheet | undefined): boolean {
    const { gl, corners } = this;
    if (!old || old.json !== fresh?.json || this.trimmedSheets.has(old)) return false;
    const pairs = [...new Map(old.images.map((image, frame) => [image, fresh.images[frame]]))];
    if (pairs.some(([from, to]) => from.width !== to.width || from.height !== to.height || corners.has(to)))
      return false;
    gl.bindTexture(gl.TEXTURE_2D, this.uniforms.u_atlas);
    for (const [from, to] of pairs) {
      const corner = corners.get(from);
      if (!corner) return false;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, corner.x, corner.y, gl.RGBA, gl.UNSIGNED_BYTE, to);
      corners.delete(from);
      corners.set(to, corner);
    }
    return true;
  }

  /** Puts an image in the atlas, and its frame in the table from the given texel on. */
  private writeFrame(texel: number, frame: SheetFrame, image: OffscreenCanvas): void {
    const { gl, uniforms } = this;
    this.cacheWrites++;
    gl.bindTexture(gl.TEXTURE_2D, uniforms.u_atlas);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, frame.x, frame.y, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.bindTexture(gl.TEXTURE_2D, uniforms.u_looks);
    const values = new Int32Array(frameTexels(frame, 0));
    // One at a time, since the two may lie on different rows.
    for (const offset of [0, 1]) {
      const [x, y] = [(texel + offset) % TABLE_WIDTH, Math.floor((texel + offset) / TABLE_WIDTH)];
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, 1, 1, gl.RGBA_INTEGER, gl.INT, values, 4 * offset);
    }
  }

  dispose(): void {
    for (const texture of Object.values(this.uniforms)) this.gl.deleteTexture(texture);
  }
}

function placeholderImage(): ImageData {
  const image = new ImageData(PLACEHOLDER.width, PLACEHOLDER.height);
  for (let pixel = 0; pixel < image.width * image.height; pixel++) {
    const isMagenta = ((pixel >> 2) + (pixel >> 5)) % 2 === 0;
    image.data.set(isMagenta ? [255, 0, 255, 255] : [40, 0, 40, 255], pixel * 4);
  }
  return image;
}

/** Shelf packing: rows of sheets, tallest first. No gaps are needed, since texels are never filtered. */
function packShelves(images: ImageBitmap[]): {
  corners: Map<ImageBitmap, { x: number; y: number }>;
  height: number;
} {
  const corners = new Map<ImageBitmap, { x: number; y: number }>();
  let x = PLACEHOLDER.width;
  let y = 0;
  let height = PLACEHOLDER.height;
  for (const image of images.sort((a, b) => b.height - a.height)) {
    if (x + image.width > ATLAS_WIDTH) [x, y] = [0, height];
    corners.set(image, { x, y });
    x += image.width;
    height = Math.max(height, y + image.height);
  }
  return { corners, height };
}

function frameTexels(frame: SheetFrame, endMs: number): number[] {
  const { x, y, width, height, trimX, trimY, fullWidth, fullHeight } = frame;
  return [x, y, width, height, trimX, trimY, fullWidth | (fullHeight << 16), endMs];
}

/** One texel for each animation (first frame, frame count, duration), and then two for each frame. */
function animationTable(framesByAnimation: readonly (readonly AtlasFrame[])[]): Int32Array {
  const headers: number[] = [];
  const frames: number[] = [];
  for (const sequence of framesByAnimation) {
    const start = framesByAnimation.length + frames.length / 4;
    for (const frame of sequence) frames.push(...frameTexels(frame, frame.endMs));
    headers.push(start, sequence.length, sequence[sequence.length - 1].endMs, 0);
  }
  const rowLength = TABLE_WIDTH * 4;
  const table = new Int32Array(Math.ceil((headers.length + frames.length) / rowLength) * rowLength);
  table.set(headers);
  table.set(frames, headers.length);
  return table;
}
