import { Colour } from '../../../scene/palette.ts';
import {
  DANGER_BACKGROUND,
  DIGIT_COLOURS,
  DIGITS,
  Emphasis,
  type GlyphRule,
} from '../../../scene/text/glyph-style.ts';

const { bold, faint, loud } = Emphasis;
const TURF = { light: 0x4a9a4e, dark: 0x3c8545, blade: 0x6dba58 };
const SAND = 0x2a2233;

/** How Minefield looks in a terminal. */
// biome-ignore format: a table reads best in rows
export const GLYPH_RULES: readonly GlyphRule[] = [
  [/^minefield\/\w+ block/,      { glyphs: ['░░'], colour: TURF.blade, background: TURF.light }],
  [/^minefield\/\w+ block-dark/, { background: TURF.dark }],
  [/^minefield\/\w+ (sand|pressed)/, { glyphs: ['· '], colour: 0x5a4a60, background: SAND, emphasis: faint }],
  [/^minefield\/\w+ digits/,     { glyphs: DIGITS, colours: DIGIT_COLOURS, emphasis: bold }],
  [/^minefield\/\w+ (flag|plant)/, { colour: Colour.white, background: 0xb02342, emphasis: bold }],
  [/^minefield\/\w+ (mine|wrong-flag)/, { colour: Colour.ink, background: Colour.sand, emphasis: bold }],
  [/^minefield\/\w+ mine-hit/,   { suffix: '!', colour: Colour.white, background: Colour.red, emphasis: bold | loud }],
  [/^minefield\/\w+ safe/,       { glyphs: ['✓'], background: 0x17707c, emphasis: bold }],
  [/^minefield\/\w+ danger/,     { background: DANGER_BACKGROUND, emphasis: bold }],
  [/^minefield\/\w+ clue/,       { glyphs: [')'], colour: Colour.white, background: 0x8a2058, rightColumn: 'strong', emphasis: bold }],
  [/^minefield\/\w+ top/,        { glyphs: [''], tinted: 'background' }],
  [/^minefield\/\w+ cursor/,     { glyphs: ['◂'], colour: Colour.ink, background: 0xb08a1a, rightColumn: 'weak', emphasis: loud }],
  [/^minefield\/\w+ percent/,    { glyphs: [...'0123456789'], colour: Colour.ink, isNarrow: true, emphasis: Emphasis.underline }],
];
