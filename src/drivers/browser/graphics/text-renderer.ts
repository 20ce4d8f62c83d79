import { clamp } from '../../../core/numbers.ts';
import type { Atlas } from '../../../renderer/atlas.ts';
import { Colour } from '../../../scene/palette.ts';
import type { Scene } from '../../../scene/scene.ts';
import { SPRITE_WORDS, type SpriteList, Word } from '../../../scene/sprite-list.ts';
import { LETTER_HEIGHT, TextMetrics } from '../../../scene/text/metrics.ts';
import type { Align, Font, TextStyle } from '../../../scene/text/text.ts';
import { graphemesOf } from '../../../text/line-breaks.ts';
import { BOX, type Glyph, HEADROOM, hasLowerCase, readGlyphs } from './pixel-font.ts';
import { FINEST_DETAIL, SystemFont } from './system-font.ts';

const LETTER_GAP = 1;
/** Pairs of x and y. The second row below doubles as a drop shadow. */
const OUTLINE = [-1, 0, 1, 0, 0, -1, -1, 1, 1, 1, 0, 1, 0, 2];
/** How many texts are kept split into runs, for each font. */
const MOST_SPLIT_TEXTS = 500;

/** A stretch of text that is all in the pixel font, or all in the system's. */
interface Run {
  readonly text: string;
  readonly width: number;
  readonly isPixelFont: boolean;
}

/** Draws text as sprites: in the pixel fonts where they have its letters, and else in the system's font. */
export class TextRenderer extends TextMetrics {
  readonly atlas: Atlas;
  /** Whether the system's font has been drawn since `beginFrame`. It needs a canvas finer than game pixels. */
  hasFineText = false;
  private readonly glyphs: Readonly<Record<Font, ReadonlyMap<number, Glyph>>>;
  private readonly systemFont: SystemFont;
  private readonly splitTexts = { small: new Map<string, Run[]>(), bold: new Map<string, Run[]>() };
  /** Texels to a game pixel, in the system's font. */
  private detail = 1;

  constructor(atlas: Atlas, systemFont = new SystemFont()) {
    super();
    this.systemFont = systemFont;
    this.atlas = atlas;
    this.glyphs = { small: readGlyphs(atlas, 'small'), bold: readGlyphs(atlas, 'bold') };
  }

  /** `zoom` is the canvas's pixels to a game pixel. */
  beginFrame(zoom: number): void {
    this.detail = clamp(Math.round(zoom), 1, FINEST_DETAIL);
    this.hasFineText = false;
    this.atlas.cache.beginFrame();
  }

  width(text: string, font: Font): number {
    const width = this.pixelWidth(text, font);
    if (width >= 0) return width;
    return this.runsOf(text, font).reduce((sum, run) => sum + run.width + LETTER_GAP, -LETTER_GAP);
  }

  write(list: SpriteList, text: string, style: TextStyle, x: number, y: number, align: Align = 'left'): void {
    const { font, colour, lowerColour } = style;
    const width = align === 'left' ? 0 : this.width(text, font);
    const left = x - (align === 'centre' ? width >> 1 : width);
    const runs = this.pixelWidth(text, font) < 0 ? this.runsOf(text, font) : undefined;
    for (let index = 0; style.outlined && index < OUTLINE.length; index += 2)
      this.drawLayer(list, runs ?? text, font, left + OUTLINE[index], y + OUTLINE[index + 1], Colour.ink);
    this.drawLayer(list, runs ?? text, font, left, y, lowerColour ?? colour);
    if (lowerColour !== undefined)
      this.drawLayer(list, runs ?? text, font, left, y, colour, LETTER_HEIGHT[font] >> 1);
  }

  /** Draws a scene's texts into its overlay. */
  writeTexts({ texts, overlay }: Scene): void {
    for (let index = 0; index < texts.count; index++) {
      const { text, style, x, y, align } = texts.items[index];
      const first = overlay.count;
      this.write(overlay, text, style, x | 0, y | 0, align);
      // A label that follows a sprite has a fractional position. The fraction is added afterwards, so that the
      // calls above pass only integers, which V8 does not allocate.
      if (x === (x | 0) && y === (y | 0)) continue;
      for (let sprite = first; sprite < overlay.count; sprite++) {
        overlay.floats[sprite * SPRITE_WORDS + Word.x] += x - (x | 0);
        overlay.floats[sprite * SPRITE_WORDS + Word.y] += y - (y | 0);
      }
    }
  }

  /** A letter's width is that of its trimmed frame. Returns -1 if the pixel font lacks one. */
  private pixelWidth(text: string, font: Font): number {
    const glyphs = this.glyphs[font];
    let width = 0;
    for (let index = 0; index < text.length; index++) {
      const glyph = glyphs.get(text.charCodeAt(index));
      if (!glyph) return -1;
      width += glyph.width + LETTER_GAP;
    }
    return Math.max(0, width - LETTER_GAP);
  }

  /**
   * The system's font gets whole runs, with the spaces inside them, so that the browser joins Arabic letters and
   * orders the words from right to left.
   */
  private runsOf(text: string, font: Font): readonly Run[] {
    const known = this.splitTexts[font];
    let runs = known.get(text);
    if (runs) return runs;
    // Among a sheet's capitals, the system's letters are capitals too.
    const cased = hasLowerCase(this.glyphs[font]) ? text : text.toUpperCase();
    const graphemes = graphemesOf(cased.normalize());
    // One mark a grapheme: `p` for the pixel font, `s` for the system's, and a space for a space.
    const marks = graphemes.map((one) => (one === ' ' ? ' ' : this.pixelWidth(one, font) < 0 ? 's' : 'p'));
    runs = Array.from(marks.join('').matchAll(/s( *s)*|[p ]+/g), ({ 0: match, index }) => {
      const part = graphemes.slice(index, index + match.length).join('');
      const isPixelFont = match[0] !== 's';
      const width = isPixelFont ? this.pixelWidth(part, font) : this.systemFont.width(part, font);
      return { text: part, width, isPixelFont };
    });
    if (known.size === MOST_SPLIT_TEXTS) known.clear();
    known.set(text, runs);
    return runs;
  }

  /** Draws text in one colour. With `rows`, it stops that far below the top of a capital. */
  private drawLayer(
    list: SpriteList,
    content: string | readonly Run[],
    font: Font,
    left: number,
    y: number,
    colour: number,
    rows = 0,
  ): void {
    let x = left;
    if (typeof content === 'string') {
      const glyphs = this.glyphs[font];
      for (let index = 0; index < content.length; index++) {
        const glyph = glyphs.get(content.charCodeAt(index));
        if (!glyph) continue;
        list
          .add(glyph.animation, x, y - glyph.headroom)
          .frame(glyph.frame)
          .fromCorner()
          .tint(colour);
        if (rows > 0) list.fill(glyph.width, glyph.headroom + rows);
        x += glyph.width + LETTER_GAP;
      }
      return;
    }
    for (const run of content) {
      const frame = run.isPixelFont ? undefined : this.systemFrameOf(run.text, font);
      if (frame === undefined)
        this.drawLayer(list, run.isPixelFont ? run.text : BOX, font, x, y, colour, rows);
      else {
        const { atlas, detail } = this;
        list
          .add(atlas.cachedImages, x, y - HEADROOM)
          .frame(frame)
          .fromCorner()
          .detail(detail)
          .tint(colour);
        if (rows > 0) list.fill(run.width * detail, (HEADROOM + rows) * detail);
      }
      x += run.width + LETTER_GAP;
    }
  }

  private systemFrameOf(text: string, font: Font): number | undefined {
    const { atlas, detail, systemFont } = this;
    this.hasFineText = true;
    return atlas.cache.frameOf(`${font} ${detail} ${text}`, () => systemFont.draw(text, font, detail));
  }
}
