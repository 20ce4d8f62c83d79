// The names that shaders from other years and other sites use, and what each of them means here.

/** Built-in functions that GLSL ES 3.00 added. Older shaders define their own, which it forbids. */
export const NEWER_BUILT_INS = `sinh cosh tanh asinh acosh atanh trunc round roundEven modf isnan isinf
  floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 unpackSnorm2x16 packUnorm2x16
  unpackUnorm2x16 packHalf2x16 unpackHalf2x16 outerProduct transpose determinant inverse textureSize textureProj
  textureOffset textureGrad texelFetch dFdx dFdy fwidth`.split(/\s+/);

/** The forms of the built-ins that WebGL 1 let a shader overload. T is a float or any vector, and f a float. */
const OLDER_BUILT_INS: readonly (readonly [name: RegExp, result: string, forms: string])[] = [
  [/^(a?sin|a?cos|tan|exp2?|log2?|sqrt|abs|sign|floor|ceil|fract|normalize)$/, 'T', 'T'],
  [/^(pow|reflect)$/, 'T', 'TT'],
  [/^atan$/, 'T', 'T TT'],
  [/^(mod|min|max)$/, 'T', 'TT Tf'],
  [/^step$/, 'T', 'TT fT'],
  [/^clamp$/, 'T', 'TTT Tff'],
  [/^mix$/, 'T', 'TTT TTf'],
  [/^smoothstep$/, 'T', 'TTT ffT'],
  [/^length$/, 'float', 'T'],
  [/^(dot|distance)$/, 'float', 'TT'],
];

/** Functions called `alias` that call each form of a built-in, so that a shader's own form can join them. */
export function builtInForms(name: string, alias: string): string[] {
  const [, result = '', forms = ''] = OLDER_BUILT_INS.find(([pattern]) => pattern.test(name)) ?? [];
  const definitions = (forms.match(/\w+/g) ?? []).flatMap((form) =>
    ['float', 'vec2', 'vec3', 'vec4'].map((type) => {
      const parameters = [...form].map((kind, index) => `${kind === 'T' ? type : 'float'} a${index}`);
      const values = [...form].map((_, index) => `a${index}`);
      return `${result.replace('T', type)} ${alias}(${parameters}) { return ${name}(${values}); }`;
    }),
  );
  return [...new Set(definitions)];
}

/** Words that GLSL ES 3.00 reserves, and that older or desktop shaders use as names. */
export const NEWER_KEYWORDS =
  /\b(?:sample|filter|smooth|flat|centroid|active|common|partition|resource|patch|noperspective|subroutine|coherent|restrict|readonly|writeonly|input|output|layout(?!\s*\())\b/g;

/** By the name of a uniform on GLSL Sandbox, in The Book of Shaders and in their kin: its value. */
export const FOREIGN_INPUTS: readonly (readonly [name: RegExp, value: string])[] = [
  [/^(u_?)?time$/i, 'iTime'],
  [/^(u_?)?resolution$/i, 'iResolution.xyzz'],
  [/^u_?mouse$/i, 'iMouse'],
  [/^mouse$/, 'iMouse / iResolution.xyxy'],
  [/^u_date$/, 'iDate'],
  [/^u_delta$/, 'iTimeDelta'],
  [/^surfaceSize$/, 'iResolution.xyzz / iResolution.y'],
];

/** The value of a varying, which the vertex shader of its own site would have given it. */
export function varyingValue(name: string, type: string): string {
  if (name === 'surfacePosition') return '(gl_FragCoord.xy - 0.5 * iResolution.xy) / iResolution.y';
  if (/colou?r/i.test(name) || !type.startsWith('vec')) return '1';
  return /fragCoord/i.test(name) ? 'gl_FragCoord' : 'vec4(gl_FragCoord.xy / iResolution.xy, 0, 1)';
}

/** A cube map or a volume is read by a direction. The picture stands in for it, as a panorama. */
const PANORAMA = 'vec2(0.5 + atan(p.x, p.z) / 6.2831853, 0.5 + atan(p.y, length(p.xz)) / 3.1415927)';

/** A function that samples by a place or a direction. Each of `tails` is the rest of one list of parameters. */
const sampler =
  (builtIn: string, ...tails: string[]) =>
  (name: string): string =>
    tails
      .flatMap((tail) => {
        const rest = tail.replace(/float |vec2 /g, '');
        return [
          `vec4 ${name}(sampler2D s, vec2 p${tail}) { return ${builtIn}(s, p${rest}); }`,
          `vec4 ${name}(sampler2D s, vec3 p${tail}) { return ${builtIn}(s, ${PANORAMA}${rest}); }`,
        ];
      })
      .join(' ');

/** By name, the declaration that an effect gets if it mentions that name. */
export const EXTRAS: readonly (readonly [name: RegExp, declare: (name: string) => string])[] = [
  [/^(effect_texture|texture(2D|3D|Cube))$/, sampler('texture', '', ', float bias')],
  [/^(effect_textureLod|texture(2D|3D|Cube)Lod(EXT)?)$/, sampler('textureLod', ', float level')],
  [/^texture2DGrad(EXT)?$/, sampler('textureGrad', ', vec2 dx, vec2 dy')],
  [
    /^texture2DProj$/,
    (name) =>
      ['vec3', 'vec4']
        .map((type) => `vec4 ${name}(sampler2D s, ${type} p) { return textureProj(s, p); }`)
        .join(' '),
  ],
  [/^iGlobal(Time|Delta)$/, (name) => `uniform float ${name};`],
  [/^iGlobalFrame$/, (name) => `uniform int ${name};`],
  [
    /^iCh[0-3]$/,
    (name) =>
      name === 'iCh0'
        ? 'uniform struct { sampler2D sampler; vec3 size; float time; int loaded; } iCh0;'
        : `#define ${name} iCh0`,
  ],
  [
    /^st_assert$/,
    (name) =>
      `void ${name}(bool holds, int kind) { if (!holds) effect_failure = vec4(kind != 1 && kind != 2, kind != 0 && kind != 2, kind == 2, 1); }` +
      `void ${name}(bool holds) { ${name}(holds, 0); }`,
  ],
];
