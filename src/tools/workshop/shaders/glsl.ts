import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { clike } from '@codemirror/legacy-modes/mode/clike';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { EFFECT_INPUTS } from './input-list.ts';

const setOf = (words: string): Record<string, true> =>
  Object.fromEntries(words.split(/\s+/).map((word) => [word, true]));
const sized = (...stems: string[]): string =>
  stems.flatMap((stem) => [2, 3, 4].map((size) => stem + size)).join(' ');

/** GLSL ES 3.00, and the names that `lib/effect.glsl` adds. */
const GLSL = clike({
  name: 'glsl',
  keywords:
    setOf(`break case const continue default discard do else flat for highp if in inout layout lowp mediump
    out precision return smooth struct switch uniform while`),
  blockKeywords: setOf('do else for if struct switch while'),
  types: setOf(
    `bool float int uint void sampler2D isampler2D usampler2D ${sized('vec', 'ivec', 'uvec', 'bvec', 'mat')}`,
  ),
  builtin:
    setOf(`abs acos all any asin atan ceil clamp cos cross dFdx dFdy degrees distance dot equal exp exp2 floor
    fract fwidth greaterThan greaterThanEqual inverse inversesqrt length lessThan lessThanEqual log log2 max min mix
    mod normalize not notEqual pow radians reflect refract round sign sin smoothstep sqrt step tan tanh texelFetch
    texture textureLod textureSize transpose trunc`),
  atoms: setOf(
    `true false gl_FragCoord gl_Position gl_VertexID iChannel1 iChannel2 iChannel3 ${Object.keys(EFFECT_INPUTS).join(' ')}`,
  ),
  indentSwitch: false,
  hooks: {
    '#': (stream: { skipToEnd(): void }) => {
      stream.skipToEnd();
      return 'meta';
    },
  },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: '#e270d0' },
  { tag: tags.typeName, color: '#3fb0e6' },
  { tag: tags.standard(tags.variableName), color: '#9aeef4' },
  { tag: tags.atom, color: '#ffbf98' },
  { tag: tags.number, color: '#ffe873' },
  { tag: tags.meta, color: '#94d25a' },
  { tag: tags.comment, color: '#8fa2b8' },
]);

export const glsl: Extension = [StreamLanguage.define(GLSL), syntaxHighlighting(COLOURS)];
