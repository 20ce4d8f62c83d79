import type { Atlas } from '../../../renderer/atlas.ts';
import { type AnimationRef, defineAnimation } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import type { Scene } from '../../../scene/scene.ts';
import { SPRITE_WORDS, type SpriteList, Word } from '../../../scene/sprite-list.ts';
import type { Align, Font, TextStyle } from '../../../scene/text/text.ts';

const FONTS: Readonly<Record<Font, AnimationRef>> = {
  small: defineAnimation('ui/font-small', 'glyphs'),
  bold: defineAnimation('ui/font-bold', 'glyphs'),
};

/** The height of a capital. */
export const LETTER_HEIGHT: Readonly<Record<Font, number>> = { small: 5, bold: 8 };

// A font's frames are ASCII from the space to the underscore, then these arrows, then a box for all else.
const FIRST_CODE = 32;
const LAST_CODE = 95;
const ARROWS = '↑→↓←';
const UNKNOWN = LAST_CODE - FIRST_CODE + 1 + ARROWS.length;
const LETTER_GAP = 1;
/** Wrapped lines are balanced by narrowing them this many pixels at a time. */
const BALANCE_STEP = 8;

/** Pairs of x and y. The second row below doubles as a drop shadow. */
const OUTLINE = [-1, 0, 1, 0, 0, -1, -1, 1, 1, 1, 0, 1, 0, 2];

function glyphOf(text: string, index: number): number {
  const typed = text.charCodeAt(index);
  // The fonts have capitals only.
  const code = typed >= 97 && typed <= 122 ? typed - 32 : typed;
  if (code >= FIRST_CODE && code <= LAST_CODE) return code - FIRST_CODE;
  const arrow = ARROWS.indexOf(text[index]);
  return arrow < 0 ? UNKNOWN : UNKNOWN - ARROWS.length + arrow;
}

/** Draws text in the pixel fonts, as sprites. A letter's width is that of its trimmed frame. */
export class TextRenderer {
  readonly atlas: Atlas;

  constructor(atlas: Atlas) {
    this.atlas = atlas;
  }

  width(text: string, font: Font): number {
    let width = 0;
    for (let index = 0; index < text.length; index++)
      width += this.glyphWidth(glyphOf(text, index), font) + LETTER_GAP;
    return Math.max(0, width - LETTER_GAP);
  }

  /** Cuts the end off text that is too wide. */
  fit(text: string, font: Font, maxWidth: number): string {
    if (this.width(text, font) <= maxWidth) return text;
    let kept = text;
    while (kept !== '' && this.width(`${kept}...`, font) > maxWidth) kept = kept.slice(0, -1);
    return `${kept}...`;
  }

  /** Breaks text at its spaces into the fewest lines, and evens them, so that no word is left alone on the last. */
  wrap(text: string, font: Font, maxWidth: number): string[] {
    const words = text.split(' ').map((word) => this.fit(word, font, maxWidth));
    let lines = this.fill(words, font, maxWidth);
    for (
      let lineWidth = maxWidth - BALANCE_STEP;
      lines.length > 1 && lineWidth > 0;
      lineWidth -= BALANCE_STEP
    ) {
      const balanced = this.fill(words, font, lineWidth);
      if (balanced.length > lines.length) break;
      lines = balanced;
    }
    return lines;
  }

  private fill(words: readonly string[], font: Font, lineWidth: number): string[] {
    const lines: string[] = [];
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.width(longer, font) <= lineWidth) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  write(list: SpriteList, text: string, style: TextStyle, x: number, y: number, align: Align = 'left'): void {
    const { font, colour, lowerColour } = style;
    const width = align === 'left' ? 0 : this.width(text, font);
    const left = x - (align === 'centre' ? width >> 1 : width);
    for (let index = 0; style.outlined && index < OUTLINE.length; index += 2) {
      this.drawGlyphs(list, text, font, left + OUTLINE[index], y + OUTLINE[index + 1], Colour.ink);
    }
    this.drawGlyphs(list, text, font, left, y, lowerColour ?? colour);
    if (lowerColour !== undefined)
      this.drawGlyphs(list, text, font, left, y, colour, LETTER_HEIGHT[font] >> 1);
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

  private glyphWidth(glyph: number, font: Font): number {
    const frames = this.atlas.framesOf(FONTS[font]);
    return frames[Math.min(glyph, frames.length - 1)].width;
  }

  /** With `rows`, draws only that much of the top of each letter. */
  private drawGlyphs(
    list: SpriteList,
    text: string,
    font: Font,
    left: number,
    y: number,
    colour: number,
    rows = 0,
  ): void {
    let x = left;
    for (let index = 0; index < text.length; index++) {
      const glyph = glyphOf(text, index);
      const width = this.glyphWidth(glyph, font);
      list.add(FONTS[font], x, y).frame(glyph).fromCorner().tint(colour);
      if (rows > 0) list.fill(width, rows);
      x += width + LETTER_GAP;
    }
  }
}
