import { crc32 } from '@exodus/bytes/crc.js';
import { zlibSync } from 'fflate';
import type { Size } from '../../../grid/grid.ts';
import { joinBytes } from '../pack/bytes.ts';

/** A pixel is 0xAABBGGRR, which is RGBA in memory. Every clear pixel is 0. */
export interface Picture extends Size {
  readonly pixels: Uint32Array<ArrayBuffer>;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const [INDEXED, RGBA] = [3, 6];
const MOST_INDEXED = 256;

const bigEndian = (word: number): number[] => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff);

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = joinBytes([[...type].map((letter) => letter.charCodeAt(0)), data]);
  return joinBytes([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

/** In indexed colour where that is enough, as the game's own sheets are. A canvas would round half-clear colours. */
export function encodePng({ width, height, pixels }: Picture): Uint8Array {
  const indexOf = new Map<number, number>();
  const indices = new Uint8Array(pixels.length);
  for (let pixel = 0; pixel < pixels.length && indexOf.size <= MOST_INDEXED; pixel++) {
    if (!indexOf.has(pixels[pixel])) indexOf.set(pixels[pixel], indexOf.size);
    indices[pixel] = indexOf.get(pixels[pixel]) ?? 0;
  }
  const isIndexed = indexOf.size <= MOST_INDEXED;
  const bytes = isIndexed ? indices : new Uint8Array(pixels.buffer);
  const stride = bytes.length / height;
  // Each row starts with its filter, which is none.
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(bytes.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);

  const colours = [...indexOf.keys()];
  const palette = [
    chunk(
      'PLTE',
      colours.flatMap((colour) => bigEndian(colour).slice(1).reverse()),
    ),
    chunk(
      'tRNS',
      colours.map((colour) => colour >>> 24),
    ),
  ];
  return joinBytes([
    SIGNATURE,
    chunk('IHDR', [...bigEndian(width), ...bigEndian(height), 8, isIndexed ? INDEXED : RGBA, 0, 0, 0]),
    ...(isIndexed ? palette : []),
    chunk('IDAT', zlibSync(rows)),
    chunk('IEND', []),
  ]);
}

/** Through a texture, for the same reason. */
export function readPixels(gl: WebGL2RenderingContext, image: ImageBitmap): Picture {
  const { width, height } = image;
  const pixels = new Uint32Array(width * height);
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  if (gl.isContextLost()) throw new Error('The graphics were reset. Try again when they return.');
  return { width, height, pixels: pixels.map((pixel) => (pixel >>> 24 === 0 ? 0 : pixel)) };
}

/** Between a pixel and 0xRRGGBB. */
const swapEnds = (colour: number): number =>
  ((colour & 0xff) << 16) | (colour & 0xff00) | ((colour >> 16) & 0xff);
export const pixelOf = (colour: number): number => (0xff000000 | swapEnds(colour)) >>> 0;
export const colourOf = (pixel: number): number => swapEnds(pixel);
