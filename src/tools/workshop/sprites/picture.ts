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

/** A new picture, with the pixel that `paint` gives for each place. */
export function pictureOf({ width, height }: Size, paint: (x: number, y: number) => number): Picture {
  const picture = blankPicture(width, height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) picture.pixels[y * width + x] = paint(x, y);
  return picture;
}

/** Clear outside the picture. */
export const pixelAt = ({ width, height, pixels }: Picture, x: number, y: number): number =>
  x >= 0 && y >= 0 && x < width && y < height ? pixels[y * width + x] : 0;

export const cropped = (picture: Picture, box: Box): Picture =>
  pictureOf(box, (x, y) => pixelAt(picture, box.x + x, box.y + y));

export type FlipWay = 'across' | 'down';

export const flipped = (picture: Picture, way: FlipWay): Picture =>
  pictureOf(picture, (x, y) =>
    way === 'across'
      ? pixelAt(picture, picture.width - 1 - x, y)
      : pixelAt(picture, x, picture.height - 1 - y),
  );

export const isBlank = ({ pixels }: Picture): boolean => pixels.every((pixel) => pixel === 0);

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const contains = (box: Box, x: number, y: number): boolean =>
  overlap(box, { x, y, width: 1, height: 1 });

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
