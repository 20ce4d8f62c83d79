import { Colour } from '../../../scene/palette.ts';
import { Emphasis, type GlyphRule } from '../../../scene/text/glyph-style.ts';

const { bold, loud, underline } = Emphasis;

/** How Heist looks in a terminal. */
// biome-ignore format: a table reads best in rows
export const GLYPH_RULES: readonly GlyphRule[] = [
  [/^heist\/ground flags/,       { colour: 0x7a7498, background: 0x20203c }],
  [/^heist\/ground pool$/,       { glyphs: [': '], colour: Colour.gold, background: 0x5a4426 }],
  [/^heist\/ground rock/,        { glyphs: ['▒▒'], colour: 0x6a68a0, background: 0x34325c }],
  [/^heist\/ground cap/,         { glyphs: ['██'], colour: 0x8a7ea8, background: 0x4a4068 }],
  [/^heist\/ground ripple/,      { glyphs: ['~~'], colour: Colour.blue, background: 0x1a3a70 }],
  [/^heist\/ground solid/,       { tinted: 'background' }],
  [/^heist\/ground hatch/,       { glyphs: ['╱'], rightColumn: 'weak', tinted: 'colour', emphasis: loud }],
  [/^heist\/ground hatch-wary/,  { glyphs: ['╲'] }],
  [/^heist\/ground hatch-hunt/,  { glyphs: ['╳'] }],
  [/^heist\/forecast dots/,      { rightColumn: 'weak', tinted: 'colour', emphasis: underline }],
  [/^heist\/forecast step/,      { glyphs: [...'↑→↓←'], turns: true, tinted: 'colour', emphasis: bold }],
  [/^heist\/forecast step-diagonal/, { glyphs: [...'↖↗↘↙'] }],
  [/^heist\/forecast turn/,      { glyphs: [...'⇑⇒⇓⇐'], turns: true, rightColumn: 'strong', tinted: 'colour', emphasis: bold }],
  [/^heist\/forecast turn-diagonal/, { glyphs: [...'⇖⇗⇘⇙'] }],
  [/^heist\/forecast seen/,      { rightColumn: 'strong', colour: Colour.red, emphasis: bold }],
  [/^heist\/props /,             { colour: Colour.sand, emphasis: bold }],
  [/^heist\/props mushrooms/,    { glyphs: ['♣♣'], colour: Colour.teal, background: 0x173a3c, emphasis: undefined }],
  [/^heist\/props (fire|brazier$)/, { colour: Colour.orange }],
  [/^heist\/props fire/,         { suffix: '^', colour: Colour.yellow, background: 0xb8401a }],
  [/^heist\/props (ash|rubble|brazier-out|chest-open)/, { colour: Colour.steel }],
  [/^heist\/props rubble/,       { glyphs: [';;'] }],
  [/^heist\/props smoke/,        { glyphs: ['░░'], colour: Colour.silver }],
  [/^heist\/props (stairs|chest$)/, { colour: Colour.yellow }],
  [/^heist\/props cage$/,        { glyphs: ['M╫'], colour: Colour.yellow }],
  [/^heist\/fixtures /,          { colour: Colour.yellow, emphasis: bold }],
  [/^heist\/fixtures pedestal/,  { colour: Colour.steel }],
  [/^heist\/guards\//,           { colour: 0xff7466, emphasis: bold }],
  [/^heist\/kit (barricade|portcullis)/, { glyphs: ['▓▓'], colour: Colour.orange }],
  [/^heist\/kit portcullis/,     { glyphs: ['##'], colour: Colour.silver, emphasis: bold }],
  [/^heist\/kit snare-set/,      { colour: Colour.lime }],
  [/^heist\/kit wind-up/,        { rightColumn: 'strong', lift: 20, colour: Colour.white, emphasis: loud }],
  [/^heist\/hero /,              { colour: Colour.pink, emphasis: bold }],
  [/^heist\/icons /,             { colour: Colour.lime, emphasis: bold }],
  [/^heist\/icons (key|steps)/,  { colour: Colour.yellow }],
  [/^heist\/icons facing/,       { glyphs: [...'↑→↓←'], turns: true, rightColumn: 'strong', tinted: 'colour' }],
  [/^heist\/icons (search|hunt)/, { rightColumn: 'strong', lift: 20, colour: Colour.yellow }],
  [/^heist\/icons sleep/,        { rightColumn: 'strong', lift: 12, colour: Colour.blue }],
  [/^heist\/icons dot/,          { rightColumn: 'strong', colour: Colour.white }],
  [/^heist\/icons dot-small/,    { glyphs: ['•'], colour: Colour.pink }],
  [/^heist\/icons cursor/,       { glyphs: ['◂'], rightColumn: 'strong', tinted: 'colour', background: 0x7a5c10, emphasis: loud }],
];
