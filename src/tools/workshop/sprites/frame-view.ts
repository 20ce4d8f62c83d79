import { clamp } from '../../../core/numbers.ts';
import { element } from '../../dom.ts';
import { box } from '../widgets/controls.ts';
import { Zoom } from '../widgets/zoom.ts';
import type { Box, Picture } from './picture.ts';

const ZOOMS = [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48];
const LEAST_GRID_ZOOM = 8;
const MARGIN = 12;
/** The frames before and after, as Aseprite tints them. */
const ONION_TINTS = ['#e8443c', '#3fb0e6'];

export interface ShownFrame {
  readonly picture: Picture;
  /** The frames before and after, for the onion skin. */
  readonly neighbours?: readonly Picture[];
  readonly selected?: Box;
  /** It is shown clean, with no grid. */
  readonly isPlaying?: boolean;
}

export function paintCanvas(
  canvas: HTMLCanvasElement,
  { width, height, pixels }: Picture,
): CanvasRenderingContext2D {
  const context = Object.assign(canvas, { width, height }).getContext('2d') as CanvasRenderingContext2D;
  context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  return context;
}

/** One frame, enlarged. */
export class FrameView {
  readonly canvas = element('canvas', { ariaLabel: 'The frame', role: 'img' });
  readonly cursor = element('i', { className: 'cursor', hidden: true });
  private readonly marquee = element('i', { className: 'marquee', hidden: true });
  private readonly onions = ONION_TINTS.map(() => element('canvas', { className: 'onion', hidden: true }));
  readonly surface = box('surface chequered', ...this.onions, this.canvas, this.marquee, this.cursor);
  readonly root = box('canvas-area', this.surface);
  private shown: ShownFrame | undefined;
  private scale = 1;
  readonly zoom = new Zoom(this.root, ZOOMS, () => {
    if (this.shown) this.show(this.shown);
    return this.scale;
  });

  show(shown: ShownFrame): void {
    const { picture, neighbours, selected, isPlaying } = shown;
    const { root, surface, canvas, marquee } = this;
    if (picture.width !== canvas.width || picture.height !== canvas.height) this.zoom.chosen = undefined;
    this.shown = shown;
    const fitting = Math.min(
      (root.offsetWidth - MARGIN) / picture.width,
      (root.offsetHeight - MARGIN) / picture.height,
    );
    this.scale = this.zoom.chosen ?? clamp(Math.floor(fitting), 1, Math.max(...ZOOMS));
    surface.style.cssText = `--zoom: ${this.scale}px; ${this.sizeStyle(picture)}`;
    surface.classList.toggle('gridded', this.scale >= LEAST_GRID_ZOOM && !isPlaying);
    paintCanvas(canvas, picture);
    marquee.hidden = !selected;
    if (selected)
      marquee.style.cssText = `left: ${selected.x * this.scale}px; top: ${selected.y * this.scale}px; ${this.sizeStyle(selected)}`;
    for (const [index, onion] of this.onions.entries()) {
      const neighbour = neighbours?.[index];
      onion.hidden = !neighbour;
      if (!neighbour) continue;
      const context = paintCanvas(onion, neighbour);
      Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: ONION_TINTS[index] });
      context.fillRect(0, 0, onion.width, onion.height);
      onion.style.cssText = this.sizeStyle(neighbour);
    }
  }

  private sizeStyle({ width, height }: Picture | Box): string {
    return `width: ${width * this.scale}px; height: ${height * this.scale}px`;
  }
}
