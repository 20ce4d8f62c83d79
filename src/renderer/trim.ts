import type { SheetFrame } from '../assets/sheet.ts';

const pixelsOfImages = new WeakMap<ImageBitmap, ImageData>();

export function pixelsOf(image: ImageBitmap): ImageData {
  let pixels = pixelsOfImages.get(image);
  if (pixels) return pixels;
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  pixels = context.getImageData(0, 0, image.width, image.height);
  pixelsOfImages.set(image, pixels);
  return pixels;
}

/** The same picture in the same place, without its clear border. */
export function trimFrame(frame: SheetFrame, { data, width }: Pick<ImageData, 'data' | 'width'>): SheetFrame {
  let [left, top, right, bottom] = [frame.width, frame.height, 0, 0];
  for (let y = 0; y < frame.height; y++) {
    for (let x = 0; x < frame.width; x++) {
      if (data[4 * ((frame.y + y) * width + frame.x + x) + 3] === 0) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  if (right === 0) return frame;
  return {
    ...frame,
    x: frame.x + left,
    y: frame.y + top,
    width: right - left,
    height: bottom - top,
    trimX: frame.trimX + left,
    trimY: frame.trimY + top,
  };
}
