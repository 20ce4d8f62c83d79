import { Colour } from '../../../scene/palette.ts';
import { DANGER_BACKGROUND, Emphasis, type GlyphRule } from '../../../scene/text/glyph-style.ts';
import { CHARACTERS } from './characters.ts';

const { bold, faint, loud } = Emphasis;

/** How Arena looks in a terminal. */
// biome-ignore format: a table reads best in rows
export const GLYPH_RULES: readonly GlyphRule[] = [
  [/^arena\/\w+ floor/,          { glyphs: ['  '], background: 0x1f3a2c }],
  [/^arena\/frost floor/,        { background: 0x22344f }],
  [/^arena\/foundry floor/,      { background: 0x2e2430 }],
  [/^arena\/\w+ (pillar|border|slab)/, { glyphs: ['██'], colour: Colour.slate }],
  [/^arena\/\w+ border/,         { colour: 0x4a5078 }],
  [/^arena\/\w+ crate/,          { glyphs: ['▒▒'], colour: 0xd8964e, background: 0x6e3b2b }],
  [/^arena\/\w+ crumble/,        { glyphs: ['░░'], colour: Colour.yellow, background: 0xa8401e }],
  [/^arena\/ground ice/,         { glyphs: ['──'], colour: Colour.ice, background: 0x2f5f80, emphasis: faint }],
  [/^arena\/ground belt/,        { glyphs: ['↑ ', '→ ', '↓ ', '← '], turns: true, colour: Colour.steel }],
  [/^arena\/ground ring-a/,      { glyphs: ['Oa'], colour: 0xd959ff }],
  [/^arena\/ground ring-b/,      { glyphs: ['Ob'], colour: Colour.teal }],
  [/^arena\/preview /,           { colour: Colour.steel, background: 0x1f3a2c }],
  [/^arena\/preview (frost|ice)/, { background: 0x22344f }],
  [/^arena\/preview (foundry|belt)/, { background: 0x2e2430 }],
  [/^arena\/preview \w+-wall/,   { glyphs: ['██'], colour: Colour.slate }],
  [/^arena\/preview \w+-crate/,  { glyphs: ['▒▒'], colour: 0xd8964e, background: 0x6e3b2b }],
  [/^arena\/preview ice/,        { glyphs: ['──'], colour: Colour.ice, background: 0x2f5f80 }],
  [/^arena\/preview ring-a/,     { glyphs: ['Oa'], colour: 0xd959ff }],
  [/^arena\/preview ring-b/,     { glyphs: ['Ob'], colour: Colour.teal }],
  [/^arena\/pickups /,           { suffix: '+', colour: Colour.white, background: 0x2878c4, emphasis: bold }],
  [/^arena\/pickups curse/,      { suffix: '-', background: 0x6a2f94 }],
  [/^arena\/bombs /,             { colour: Colour.ice, emphasis: bold }],
  [/^arena\/rim bomb/,           { colour: Colour.teal, emphasis: bold }],
  [/^arena\/rim aim/,            { glyphs: ['[]'], tinted: 'colour', emphasis: bold }],
  [/^arena\/rim reload/,         { glyphs: ['··'], tinted: 'colour' }],
  [/^arena\/rim landing/,        { glyphs: ['×'], colour: Colour.pink, background: DANGER_BACKGROUND, rightColumn: 'weak', emphasis: loud }],
  [/^arena\/marks target/,       { glyphs: ['×'], colour: Colour.peach, background: DANGER_BACKGROUND, rightColumn: 'weak', emphasis: loud }],
  [/^arena\/marks arrow/,        { glyphs: ['@'], rightColumn: 'strong', lift: 18, tinted: 'colour', emphasis: bold }],
  ...CHARACTERS.map(({ id, bright, shade }): GlyphRule =>
    [new RegExp(`^arena/fighters/${id} `), { colour: bright, background: shade, emphasis: bold }]),
  [/^arena\/fighters\/\w+ die/,  { glyphs: ['†'], background: undefined }],
];
