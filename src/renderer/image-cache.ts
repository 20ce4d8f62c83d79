import type { SheetFrame } from '../assets/sheet.ts';
import type { Size } from '../grid/grid.ts';

/** The cache is a strip of the atlas, in rows of this height. */
export const CACHE_ROW_PIXELS = 56;
export const CACHE_ROWS = 6;
export const MOST_CACHED_IMAGES = 128;

type Upload<Image> = (index: number, frame: SheetFrame, image: Image) => void;

/**
 * Room in the atlas for images that are made while the game runs, such as letters that the fonts lack. Each becomes
 * a frame of one animation. A full cache is emptied before the next frame, and what is still shown is made again.
 */
export class ImageCache<Image extends Size> {
  private readonly indices = new Map<string, number>();
  private readonly top: number;
  private readonly width: number;
  private readonly upload: Upload<Image>;
  private x = 0;
  private row = 0;
  private isFull = false;

  constructor(top: number, width: number, upload: Upload<Image>) {
    this.top = top;
    this.width = width;
    this.upload = upload;
  }

  /** Call before a frame's sprites are listed, since they refer to the cache until they are drawn. */
  beginFrame(): void {
    if (!this.isFull) return;
    this.indices.clear();
    this.x = this.row = 0;
    this.isFull = false;
  }

  /** The frame that holds the image, which is made if it is new. Undefined while there is no room. */
  frameOf(key: string, create: () => Image): number | undefined {
    const known = this.indices.get(key);
    if (known !== undefined || this.isFull) return known;
    const image = create();
    const { width, height } = image;
    if (this.x + width > this.width) [this.x, this.row] = [0, this.row + 1];
    const index = this.indices.size;
    this.isFull = this.row === CACHE_ROWS || index === MOST_CACHED_IMAGES;
    if (this.isFull) return undefined;
    const box = { x: this.x, y: this.top + this.row * CACHE_ROW_PIXELS, width, height };
    this.upload(
      index,
      { ...box, trimX: 0, trimY: 0, fullWidth: width, fullHeight: height, durationMs: 1 },
      image,
    );
    this.indices.set(key, index);
    this.x += width;
    return index;
  }
}
