import type { Size } from '../../../grid/grid.ts';

/** A pixel is 0xAABBGGRR, which is RGBA in memory. Every clear pixel is 0. */
export interface Picture extends Size {
  readonly pixels: Uint32Array<ArrayBuffer>;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export const blankPicture = (width: number, height: number): Picture => ({
  width,
  height,
  pixels: new Uint32Array(width * height),
});

/** A copy of a picture at the top left of a larger one. */
export function enlarged(picture: Picture, width: number, height: number): Picture {
  const larger = blankPicture(width, height);
  for (let y = 0; y < picture.height; y++)
    larger.pixels.set(picture.pixels.subarray(y * picture.width, (y + 1) * picture.width), y * width);
  return larger;
}

const swapRedAndBlue = (colour: number): number =>
  ((colour & 0xff) << 16) | (colour & 0xff00) | ((colour >> 16) & 0xff);

/** From 0xRRGGBB to an opaque pixel, and back. */
export const pixelOf = (colour: number): number => (0xff000000 | swapRedAndBlue(colour)) >>> 0;
export const colourOf = (pixel: number): number => swapRedAndBlue(pixel);

/** Keeps each pixel's opacity. Returns whether the picture had the colour. */
export function swapColour({ pixels }: Picture, from: number, to: number): boolean {
  let isSwapped = false;
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === 0 || ((pixels[index] ^ from) & 0xffffff) !== 0) continue;
    pixels[index] = (pixels[index] & 0xff000000) | (to & 0xffffff);
    isSwapped = true;
  }
  return isSwapped;
}
