import type { LoadedSheet } from '../../../renderer/loaded-sheet.ts';
import { element } from '../../dom.ts';

const FIRST_CODE = 32;
const HEIGHT = 8;
const SCALE = 2;

/** Words in the game's own font, in the colour of the text round them. */
export function pixelText(font: LoadedSheet | undefined, text: string): HTMLElement {
  const order = font?.animations.get('glyphs') ?? [];
  const glyphs = [...text.toUpperCase()].map((letter) => order[letter.charCodeAt(0) - FIRST_CODE]);
  const made = element('span', {}, text);
  if (!font || glyphs.some((glyph) => glyph === undefined)) return made;
  const width = glyphs.reduce((sum, glyph) => sum + font.frames[glyph].width + 1, -1);
  const canvas = element('canvas', { width: width * SCALE, height: HEIGHT * SCALE });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.scale(SCALE, SCALE);
  for (const glyph of glyphs) {
    const { x, y, width, height, trimY } = font.frames[glyph];
    context.drawImage(font.images[glyph], x, y, width, height, 0, trimY, width, height);
    context.translate(width + 1, 0);
  }
  made.className = 'pixel-text';
  made.style.cssText = `width: ${canvas.width}px; height: ${canvas.height}px; mask-image: url(${canvas.toDataURL()})`;
  return made;
}
