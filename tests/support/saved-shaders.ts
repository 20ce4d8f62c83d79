// Shaders in the forms that people have saved them in. Each paints every pixel green if it was understood.
const GREEN = 'vec4(0, 1, 0, 1)';
export const greenIf = (condition) => `(${condition}) ? ${GREEN} : vec4(1, 0, 0, 1)`;
export const image = (colour) => `void mainImage(out vec4 c, in vec2 p) { c = ${colour}; }`;
const passes = (condition) => image(greenIf(condition));

const INPUT_PANEL = `uniform vec3      iResolution;           // in pixels
uniform float     iTime;                 // in seconds
uniform float     iTimeDelta;
uniform float     iFrameRate;
uniform int       iFrame;
uniform float     iChannelTime[4];
uniform vec3      iChannelResolution[4];
uniform vec4      iMouse;
uniform samplerXX iChannel0..3;          // XX = 2D/Cube
uniform vec4      iDate;
uniform float     iSampleRate;
`;

export const SAVED_SHADERS = {
  'the sizes': passes(
    'iResolution == vec3(480, 270, 1) && iChannelResolution[3] == iResolution && textureSize(iChannel2, 0).x == 480',
  ),
  'the constants': `#if HW_PERFORMANCE == 1\n${passes('iSampleRate == 44100.0')}\n#endif`,
  'an alpha of 0': image('vec4(0, 1, 0, 0)'),
  'the old clocks': passes('iGlobalTime == iTime && iGlobalFrame == iFrame && iGlobalDelta == iTimeDelta'),
  'the channel structs': passes(
    'iCh2.size == iResolution && iCh2.loaded == 1 && iCh2.time == iTime && texture(iCh2.sampler, vec2(0.3)) == texture(iChannel0, vec2(0.3))',
  ),
  'a failed assertion':
    'void mainImage(out vec4 c, vec2 p) { st_assert(true); st_assert(false, 1); c = vec4(1); }',
  'the old sampling functions': passes(
    'texture2D(iChannel0, vec2(0.3)) == texture(iChannel1, vec2(0.3)) && texture2DLodEXT(iChannel2, vec2(0.3), 0.0) == texture2D(iChannel3, vec2(0.3), -99.0)',
  ),
  'a sampler that makes no difference': image(`${GREEN} + 0.0 * texture2D(iChannel0, p / iResolution.xy)`),
  'cube maps': `vec4 sky(samplerCube s) { return textureCube(s, vec3(0, 0, 1)); }\n${passes(
    'sky(iChannel1) == texture(iChannel0, vec2(0.5)) && texture(iChannel2, vec3(1)) == textureLod(iChannel2, vec3(1), 0.0)',
  )}`,
  'a blur by mipmaps': passes(
    'textureLod(iChannel0, p / iResolution.xy, 12.0) == textureLod(iChannel0, vec2(0.5), 12.0)',
  ),
  'the pasted list of inputs':
    INPUT_PANEL + passes('iResolution.x == 480.0 && texture(iChannel3, p).a > 0.0'),
  'narrowed inputs': `uniform highp vec2 iResolution, iMouse;\nuniform float iFrame;\n${passes('iResolution == vec2(480, 270) && iFrame >= 0.0')}`,
  'its own directives': `#version 100\n#extension GL_OES_standard_derivatives : enable\n#ifdef GL_ES\nprecision mediump float;\n#endif\n#ifdef GL_OES_standard_derivatives\n${passes('dFdx(p.x) == 1.0')}\n#endif`,
  'a BOM, CRLF and other scripts': `\uFEFF// Ünïcödé — 着色器 \\\r\n/* ©\r\n */\r\n#define ONE \\ \r\n 1\r\n\u00a0\u00a0${passes('ONE == 1')}\r\n\0`,
  'globals that start from inputs': `float half_ = iResolution.x / 2.0, spare,\n  quarter = half_ / 2.0;\n#if 0\nfloat never = iTime;\n#else\nvec2 at = gl_FragCoord.xy;\n#endif\n${passes('quarter == 120.0 && at == p')}`,
  'its own built-ins': `float round(float x) { return 7.0; }\nmat2 inverse(mat2 m);\nmat2 inverse(mat2 m) { return m; }\nvec3 texture(vec2 p) { return texture2D(iChannel0, p).aaa; }\n${passes(
    'round(0.0) == 7.0 && inverse(mat2(2))[0].x == 2.0 && texture(p).x == 1.0 && trunc(1.5) == 1.0',
  )}`,
  'more forms of old built-ins': `float min(vec2 v) { return min(v.x, v.y); }\nint mod(int a, int b) { return a - a / b * b; }\n${passes('min(vec2(3, 2)) == 2.0 && mod(7, 4) == 3 && mod(vec2(7), 4.0).x == 3.0')}`,
  'names that are now reserved': `float sample(float filter) { float smooth = filter, flat = smooth; return flat; }\n${passes('sample(2.0) == 2.0')}`,
  'names of ours': `const float iZoom = 9.0;\nvec4 effectColour;\nstruct iBlast { int n; };\n#define HW_PERFORMANCE 5\n${passes('iZoom == 9.0 && iBlast(5).n == HW_PERFORMANCE')}`,
  'its own shims': `#define iGlobalTime (iTime)\n#define texture2D texture\n#define textureCube(s, d) texture(s, d)\n${passes('iGlobalTime == iTime && texture2D(iChannel0, p).a == textureCube(iChannel0, vec3(1)).a')}`,
  'a knob with a taken name': `uniform float time; // 0 to 9 = 7\nuniform float iZoom; // 0 to 9 = 8\n${passes('time == 7.0 && iZoom == 8.0')}`,
  'main and gl_FragColor': `void main(void)\n{\n  gl_FragColor = ${greenIf('iResolution.y == 270.0')};\n}`,
  'main with its own output': `#version 300 es\nin vec2 vUv;\nlayout(location = 0) out highp vec4 result;\nuniform float gain = 2.0;\nvoid main() { result = ${greenIf('distance(vUv * iResolution.xy, gl_FragCoord.xy) < 0.01 && gain == 2.0')}; }`,
  'the uniforms of other sites': `uniform float time;\nuniform vec2 mouse, resolution, u_resolution;\nuniform sampler2D texture, more[2];\nvarying vec2 surfacePosition;\nvoid main() { gl_FragColor = ${greenIf(
    'time == iTime && resolution.x == 480.0 && u_resolution.y == 270.0 && texture2D(texture, vec2(0.3)) == texture2D(iChannel0, vec2(0.3)) && texture2D(more[1], vec2(0.3)) == texture2D(iChannel0, vec2(0.3))',
  )}; }`,
  'a port with both entry points': `#define iResolution resolution\nuniform vec2 resolution;\nfloat iTime;\n${passes('iTime == 3.0 && iResolution.x == 480.0')}\nvoid main() { iTime = 3.0; mainImage(gl_FragColor, gl_FragCoord.xy); }`,
  'a main that is switched off': `${image(GREEN)}\n#ifdef ELSEWHERE\nout vec4 o;\nvoid main() { o = vec4(1); }\n#endif`,
  'mainImage as a macro': `#define mainImage(O, U) O = ${GREEN}`,
  'mainImage wrapped by a macro': `void inner(out vec4 c, vec2 p);\nvoid mainImage(out vec4 c, vec2 p) { inner(c, p); c.g = 1.0; }\n#define mainImage inner\n${image('vec4(0)')}`,
  'braces that each branch opens': `#if 1\nfloat f() {\n#else\nfloat f(int n) {\n#endif\n  return 1.0; }\nfloat one = f();\n${passes('one == 1.0')}`,
};

/** Each has its fault on the line that its pattern names. */
export const BROKEN_SHADERS = [
  ['float f;', /:1: mainImage is missing/],
  ['// void mainImage(out vec4 c, in vec2 p) {}', /:1: mainImage is missing/],
  ['\n\nvoid mainImage(out vec3 c, in vec2 p) {}', /:3: mainImage is missing/],
  [`${INPUT_PANEL}${image('oops')}`, /:12: 'oops' : undeclared identifier/],
  [
    `#version 100\r\n#line 40\r\n#if 0\r\nfloat a = iTime;\r\n#include "lib/noise.glsl"\r\n#endif\r\nfloat round(float x) { return x; }\r\nfloat b =\r\n iTime;\r\n${image('sample')}`,
    /:10: 'sample' : undeclared identifier/,
  ],
  [`\nfloat early = oops;\n${image('vec4(1)')}`, /:2: 'oops'/],
  [`\n${image('texture(iChannel0)')}`, /:2: 'texture' : no matching/],
  ['void mainImage(out vec4 c, in vec2 p) {\n  c = vec4(1);\n', /:2: .*syntax error/],
];
