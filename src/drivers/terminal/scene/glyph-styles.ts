import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import {
  DANGER_BACKGROUND,
  DIGITS,
  Emphasis,
  type GlyphRule,
  type GlyphStyle,
} from '../../../scene/text/glyph-style.ts';

const { bold, loud } = Emphasis;

/** For the sheets that several modes use. */
// biome-ignore format: a table reads best in rows
const SHARED_RULES: readonly GlyphRule[] = [
  [/^items\/bomb /,             { emphasis: bold }],
  [/^items\/bomb urgent/,       { colour: 0xff7466, suffix: '!' }],
  [/^effects\/flame /,          { glyphs: ['**'], colour: Colour.yellow, background: 0xd8501e, emphasis: bold | loud }],
  [/^effects\/.*marks danger/,  { glyphs: ['×'], colour: Colour.peach, background: DANGER_BACKGROUND, rightColumn: 'weak', emphasis: loud }],
  [/^effects\/marks stars/,     { glyphs: ['~'], colour: Colour.yellow, rightColumn: 'weak', lift: 11 }],
  [/^effects\/dig rubble/,      { colour: Colour.sand }],
  [/^effects\/dig cracks/,      { glyphs: ['▓▒', '▒░', '░░'], colour: Colour.sand }],
  [/^items\/torch /,            { glyphs: ['¡'], colour: Colour.orange, rightColumn: 'weak' }],
  [/^ui\/safe-digits /,         { glyphs: DIGITS, emphasis: bold }],
  [/^ui\/safe-digits cave/,     { rightColumn: 'strong' }],
  [/^ui\/font-small glyphs/,    { glyphs: [...Array(64).fill(''), ...'↑→↓←'], rightColumn: 'weak', tinted: 'colour' }],
];

export const nameOf = ({ sheet, animation }: AnimationRef): string => `${sheet} ${animation}`;

/** Works out each animation's style from the shared rules and the modes' own, and caches it. */
export class GlyphStyles {
  readonly rules: readonly GlyphRule[];
  private readonly byId: GlyphStyle[] = [];

  constructor(modes: readonly Pick<ModeDefinition, 'presentation'>[]) {
    this.rules = [...SHARED_RULES, ...modes.flatMap(({ presentation }) => presentation?.glyphRules ?? [])];
  }

  of(animation: AnimationRef): GlyphStyle {
    this.byId[animation.id] ??= this.applyRules(animation);
    return this.byId[animation.id];
  }

  private applyRules(animation: AnimationRef): GlyphStyle {
    const matches = this.rules.filter(([pattern]) => pattern.test(nameOf(animation)));
    const { suffix = '', ...style }: GlyphRule[1] = Object.assign({}, ...matches.map((rule) => rule[1]));
    const colour = animation.colour ?? style.colour ?? Colour.white;
    return {
      glyphs: [animation.glyph && animation.glyph + suffix],
      ...style,
      colour,
      ...animation.glyphStyle,
    };
  }
}
