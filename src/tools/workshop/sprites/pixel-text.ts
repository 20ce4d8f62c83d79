import { shape } from '../../dom.ts';
import { celOf, type DecodedSheet } from './drawing.ts';

/** A font's frames are ASCII, from the space on. */
const FIRST_CODE = 32;
const HEIGHT = 8;
const SCALE = 2;

/** A label in one of the game's fonts, as an SVG in the colour of the text around it. */
export function pixelText(font: DecodedSheet | undefined, text: string): Node | string {
  const order = font?.animations.get('glyphs') ?? [];
  const glyphs = [...text.toUpperCase()].map((letter) => order[letter.charCodeAt(0) - FIRST_CODE]);
  if (!font || glyphs.some((glyph) => glyph === undefined)) return text;
  let [path, left] = ['', 0];
  for (const glyph of glyphs) {
    const { pixels, width, trimBox } = celOf(font.image, font.frames[glyph]);
    for (const [index, pixel] of pixels.entries())
      if (pixel !== 0) path += `M${left + (index % width) - trimBox.x} ${Math.floor(index / width)}h1v1h-1z`;
    left += trimBox.width + 1;
  }
  const size = { viewBox: `0 0 ${left - 1} ${HEIGHT}`, width: (left - 1) * SCALE, height: HEIGHT * SCALE };
  return shape(
    'svg',
    { class: 'pixel-text', role: 'img', 'aria-label': text, ...size },
    shape('path', { d: path }),
  );
}
