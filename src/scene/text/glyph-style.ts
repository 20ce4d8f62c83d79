// How sprites look on a text screen, where a cell is two characters wide. Each mode lists rules for its own
// animations, and the terminal driver applies them.
import { Colour } from '../palette.ts';

/** `faint` and `loud` replace a dim colour and a bright background, so they show only on a screen without colour. */
export const Emphasis = { none: 0, bold: 1, faint: 2, loud: 4, underline: 8 } as const;

export interface GlyphStyle {
  /** By frame, or by direction if it `turns`. One character takes the left column, and two take both. */
  readonly glyphs: readonly string[];
  readonly colour: number;
  /** By frame, in place of `colour`. */
  readonly colours?: readonly number[];
  readonly background?: number;
  readonly emphasis?: number;
  readonly turns?: boolean;
  /** It takes only the right column, and stays there whatever stands in the cell. A `weak` one gives way to any other. */
  readonly rightColumn?: 'strong' | 'weak';
  /** Which of its two colours the sprite's tint sets. */
  readonly tinted?: 'colour' | 'background';
  /** It takes the one column where the view puts it, like a digit of a longer number. */
  readonly isNarrow?: boolean;
  /** How many pixels above its cell the view draws it. */
  readonly lift?: number;
  /** For the floor material of a tile layer: the colour of that layer's bedrock. */
  readonly bedrockColour?: number;
}

/**
 * Styles the animations whose "sheet animation" matches the pattern. Later rules override earlier ones, field by
 * field. `suffix` adds a second character to the animation's own glyph.
 */
export type GlyphRule = readonly [pattern: RegExp, style: Partial<GlyphStyle> & { readonly suffix?: string }];

export const DIGITS = [...'12345678'];
export const DIGIT_COLOURS = [
  0x6cc4ff,
  Colour.green,
  0xff7466,
  0xc9a0ff,
  Colour.orange,
  Colour.teal,
  Colour.white,
  Colour.silver,
];
export const DANGER_BACKGROUND = 0x8a1a2e;
