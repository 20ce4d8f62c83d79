import { Colour } from '../../../scene/palette.ts';
import type { Sprite } from '../../../scene/sprites-of.ts';
import { Emphasis, type GlyphStyle } from '../../../scene/text/glyph-style.ts';
import { CHARACTER } from '../../../scene/text/text-screen.ts';
import { TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { blend, type Canvas, PANEL_BACKGROUND, type Rectangle } from '../canvas.ts';
import type { GlyphStyles } from './glyph-styles.ts';

/** A smooth fade would rewrite the whole screen in every frame. */
const FADE_STEPS = 5;
/** A sprite of less opacity is drawn dim. */
const GHOST = { below: 0.5, shade: 0.45 };

/** The characters whose middles lie in a sprite's box. */
function boxOf(x: number, y: number, size: Sprite): Rectangle {
  const [column, row] = [Math.round(x / CHARACTER.width), Math.round(y / CHARACTER.height)];
  const width = Math.round((x + size.width) / CHARACTER.width) - column;
  return { column, row, width, height: Math.round((y + size.height) / CHARACTER.height) - row };
}

/** Draws the sprites of one list into cells, from back to front. */
class Compositor {
  private readonly canvas: Canvas;
  /** The cells whose right column is taken, by the index of their left column. */
  private readonly takenRightColumns = new Set<number>();

  constructor(canvas: Canvas) {
    this.canvas = canvas;
  }

  put(style: GlyphStyle, frame: number, x: number, y: number, tint: number, opacity: number): void {
    const { canvas, takenRightColumns } = this;
    const row = Math.floor((y + (style.lift ?? 0)) / TILE_PIXELS);
    const column = Math.floor(x / TILE_PIXELS) * 2;
    const index = canvas.indexOf(column, row);
    if (index < 0) return;
    const glyph = style.glyphs[frame % style.glyphs.length];
    const own = style.tinted === 'colour' ? tint : (style.colours?.[frame] ?? style.colour);
    const isLoud = canvas.emphases[index] & Emphasis.loud;
    const isGhost = opacity < GHOST.below && !style.rightColumn && !style.tinted;
    const shaded = (colour: number): number => (isGhost ? blend(colour, Colour.ink, GHOST.shade) : colour);
    const background =
      style.tinted === 'background' && !isLoud
        ? blend(canvas.backgrounds[index], tint, opacity)
        : style.background && shaded(style.background);
    // A warning stays loud under whatever stands in it.
    const emphasis = (isGhost ? Emphasis.faint : (style.emphasis ?? Emphasis.none)) | isLoud;
    const pen = { colour: shaded(own), emphasis };
    for (const at of column + 1 < canvas.columns ? [index, index + 1] : [index]) {
      if (background !== undefined) canvas.backgrounds[at] = background;
      canvas.emphases[at] |= emphasis & Emphasis.loud;
    }
    if (glyph === '') return;
    if (style.isNarrow) {
      const isRight = x - column * CHARACTER.width >= CHARACTER.width;
      if (isRight && !takenRightColumns.has(index)) canvas.write(column, row, ' ', pen);
      canvas.write(column + Number(isRight), row, glyph, pen);
      takenRightColumns.add(index);
    } else if (style.rightColumn) {
      if (style.rightColumn === 'strong' || !takenRightColumns.has(index))
        canvas.write(column + 1, row, glyph, pen);
      takenRightColumns.add(index);
    } else canvas.write(column, row, takenRightColumns.has(index) ? glyph[0] : glyph.padEnd(2), pen);
  }
}

const isVisible = ({ glyphs, tinted, background }: GlyphStyle): boolean =>
  glyphs.length > 1 || glyphs[0] !== '' || tinted !== undefined || background !== undefined;

/** `left` and `top` are the pixel at the canvas's corner. Of the sprites with no glyph, only panels and shades show. */
export function paintSprites(
  canvas: Canvas,
  styles: GlyphStyles,
  sprites: readonly Sprite[],
  left: number,
  top: number,
): void {
  const compositor = new Compositor(canvas);
  for (const sprite of sprites) {
    const { look: animation, tint, opacity } = sprite;
    const [x, y] = [sprite.x - left, sprite.y - top];
    const style = styles.of(animation);
    if (animation.sheet === 'ui/panel') canvas.fill(boxOf(x, y, sprite), PANEL_BACKGROUND);
    else if (animation.sheet === 'ui/pixel')
      canvas.shade(boxOf(x, y, sprite), tint, Math.round(opacity * FADE_STEPS) / FADE_STEPS);
    else if (sprite.width === 0 && isVisible(style))
      compositor.put(style, style.turns ? sprite.direction : sprite.frame, x, y, tint, opacity);
  }
}
