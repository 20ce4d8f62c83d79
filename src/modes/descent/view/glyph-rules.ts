import { Colour } from '../../../scene/palette.ts';
import {
  DANGER_BACKGROUND,
  DIGIT_COLOURS,
  DIGITS,
  Emphasis,
  type GlyphRule,
} from '../../../scene/text/glyph-style.ts';

const { bold, loud, underline } = Emphasis;

/** How Descent looks in a terminal, besides the glyphs and colours that its rows give. */
// biome-ignore format: a table reads best in rows
export const GLYPH_RULES: readonly GlyphRule[] = [
  [/^actors\//,                 { emphasis: bold }],
  [/^actors\/\w+ sleep/,        { suffix: 'z' }],
  [/^actors\/\w+ (warn|drop)/,  { suffix: '!', background: DANGER_BACKGROUND, emphasis: bold | loud }],
  [/^actors\/\w+ die/,          { glyphs: ['†'] }],
  [/^items\/hatch /,            { background: 0x4a2735, emphasis: bold }],
  [/^items\/hatch open/,        { background: Colour.gold, emphasis: bold | loud }],
  [/^items\/gear (mine|imp)/,   { colour: 0xff7466, emphasis: bold }],
  [/^items\/gear .*urgent/,     { suffix: '!' }],
  [/^items\/gear prop-failing/, { glyphs: ['[/'] }],
  [/^items\/gear decoy/,        { glyphs: ['♪'], colour: Colour.yellow }],
  [/^items\/finds lane/,        { glyphs: [...'↑→↓←'], colour: Colour.yellow, rightColumn: 'weak' }],
  [/^items\/numbers digits/,    { glyphs: DIGITS, colours: DIGIT_COLOURS, rightColumn: 'strong', emphasis: bold }],
  [/^items\/numbers faced/,     { background: 0x9a5a20, emphasis: loud }],
  [/^items\/clues (underfoot|covered)/, { glyphs: DIGITS, colours: DIGIT_COLOURS, rightColumn: 'strong', emphasis: bold }],
  [/^items\/clues underfoot/,   { emphasis: bold | underline }],
  [/^items\/clues unknown/,     { glyphs: ['?'], colour: Colour.ice, rightColumn: 'strong', emphasis: bold }],
  [/^items\/clues safe/,        { glyphs: ['√'], colour: Colour.lime, rightColumn: 'strong', emphasis: bold }],
  [/^items\/clues mine/,        { glyphs: ['●'], colour: 0xff7466, rightColumn: 'strong', emphasis: bold }],
  [/^items\/clues clue/,        { background: 0x35508c, emphasis: loud }],
  [/^effects\/tricks turned/,   { glyphs: ['≈≈'], colour: Colour.yellow, emphasis: bold }],
  [/^effects\/tricks ink/,      { glyphs: ['▒'], colour: 0xe270d0, rightColumn: 'strong' }],
  [/^effects\/tricks steam/,    { glyphs: ['=='], colour: Colour.ice, emphasis: bold }],
  [/^items\/party lantern/,     { glyphs: ['°'], colour: Colour.yellow, rightColumn: 'weak', emphasis: bold }],
  [/^items\/party mark/,        { glyphs: ['<'], rightColumn: 'weak', background: 0x35508c, emphasis: bold | loud }],
  [/^ui\/signs teeth/,          { glyphs: ['!'], colour: Colour.white, background: DANGER_BACKGROUND, rightColumn: 'strong', emphasis: bold }],
  [/^effects\/weather marked/,  { glyphs: ['●!'], colour: 0xff7466, emphasis: bold | loud }],
  [/^ui\/icons heart$/,         { glyphs: ['♥'], colour: Colour.red, isNarrow: true }],
];
