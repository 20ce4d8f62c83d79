import type { Point } from '../widgets/raster.ts';
import { haveSamePixels } from './drawing.ts';
import {
  type Box,
  contains,
  cropped,
  type FlipWay,
  flipped,
  type Picture,
  pictureOf,
  pixelAt,
} from './picture.ts';

/** The selected pixels of one frame, and the rest of it. */
interface Layers {
  readonly lifted: Picture;
  readonly under: Picture;
}

/**
 * A box of pixels in one frame or several. They float once they have been moved, so what they pass over, and what
 * of them hangs over the edge, is kept until something else changes the frames.
 */
export class Selection {
  box: Box | undefined;
  private layers: Layers[] = [];

  select(box: Box | undefined): void {
    this.box = box;
    this.layers = [];
  }

  /** Lets go of floating pixels if the frames are no longer as they left them, as after an undo. */
  follow(frames: readonly Picture[]): void {
    const { layers } = this;
    const isAsLeft = (frame: Picture, index: number): boolean =>
      haveSamePixels(frame, this.flatten(layers[index]));
    if (layers.length > 0 && !(layers.length === frames.length && frames.every(isAsLeft)))
      this.select(undefined);
  }

  moveBy(frames: readonly Picture[], { x, y }: Point): void {
    this.change(frames, (lifted) => lifted);
    if (this.box) this.box = { ...this.box, x: this.box.x + x, y: this.box.y + y };
    this.paint(frames);
  }

  flip(frames: readonly Picture[], way: FlipWay): void {
    this.change(frames, (lifted) => flipped(lifted, way));
    this.paint(frames);
  }

  erase(frames: readonly Picture[]): void {
    this.change(frames, (lifted) => pictureOf(lifted, () => 0));
    this.paint(frames);
    this.select(undefined);
  }

  copy(frames: readonly Picture[], index: number): Picture | undefined {
    return this.box && (this.layers[index]?.lifted ?? cropped(frames[index], this.box));
  }

  paste(frames: readonly Picture[], lifted: Picture, { x, y }: Point): void {
    this.box = { x, y, width: lifted.width, height: lifted.height };
    this.layers = frames.map((frame) => ({ lifted, under: { ...frame, pixels: frame.pixels.slice() } }));
    this.paint(frames);
  }

  private change(frames: readonly Picture[], edit: (lifted: Picture) => Picture): void {
    const { box } = this;
    if (!box) return;
    if (this.layers.length === 0) {
      this.layers = frames.map((frame) => ({
        lifted: cropped(frame, box),
        under: pictureOf(frame, (x, y) => (contains(box, x, y) ? 0 : pixelAt(frame, x, y))),
      }));
    }
    this.layers = this.layers.map(({ lifted, under }) => ({ lifted: edit(lifted), under }));
  }

  private flatten({ lifted, under }: Layers): Picture {
    const { x: left = 0, y: top = 0 } = this.box ?? {};
    return pictureOf(under, (x, y) => pixelAt(lifted, x - left, y - top) || pixelAt(under, x, y));
  }

  private paint(frames: readonly Picture[]): void {
    for (const [index, layers] of this.layers.entries())
      frames[index].pixels.set(this.flatten(layers).pixels);
  }
}
