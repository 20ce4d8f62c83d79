// Draws what the pixel fonts lack, such as Cyrillic, Chinese or emoji, in the system's font. At five pixels those
// could not be read, so they are drawn at the screen's resolution, to the height of our capitals.
import { CACHE_ROW_PIXELS } from '../../../renderer/image-cache.ts';
import { LETTER_HEIGHT } from '../../../scene/text/metrics.ts';
import type { Font } from '../../../scene/text/text.ts';
import { HEADROOM } from './pixel-font.ts';

/** In game pixels. A sans-serif capital is about 0.7 of its font's size. */
const FONT_SIZES: Readonly<Record<Font, number>> = { small: 7.5, bold: 11 };
const TAIL_ROWS = 3;
const heightOf = (font: Font): number => HEADROOM + LETTER_HEIGHT[font] + TAIL_ROWS;

/** The most texels to a game pixel that a row of the cache has room for. */
export const FINEST_DETAIL = Math.floor(CACHE_ROW_PIXELS / heightOf('bold'));
/** In game pixels. A wider run is squeezed, so that it fits across the atlas. */
const WIDEST_RUN = 512;

export class SystemFont {
  private context: OffscreenCanvasRenderingContext2D | undefined;

  /** In game pixels. */
  width(run: string, font: Font): number {
    const { width } = this.contextFor(font, FINEST_DETAIL).measureText(run);
    return Math.min(WIDEST_RUN, Math.max(1, Math.ceil(width / FINEST_DETAIL)));
  }

  /** White on clear, with `detail` texels to a game pixel. The next call draws over it. */
  draw(run: string, font: Font, detail: number): OffscreenCanvas {
    const width = this.width(run, font) * detail;
    Object.assign(this.contextFor(font, detail).canvas, { width, height: heightOf(font) * detail });
    // A change of size resets the context.
    const context = this.contextFor(font, detail);
    context.fillStyle = 'white';
    context.fillText(run, 0, (HEADROOM + LETTER_HEIGHT[font]) * detail, width);
    return context.canvas;
  }

  private contextFor(font: Font, detail: number): OffscreenCanvasRenderingContext2D {
    this.context ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    this.context.font = `bold ${FONT_SIZES[font] * detail}px sans-serif`;
    return this.context;
  }
}
