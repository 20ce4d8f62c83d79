// Turns an effect's file into GLSL ES 3.00. People paste shaders that were saved in any year, from Shadertoy and
// from elsewhere, so this rewrites what today's compiler would refuse. A rewritten declaration stays in its place,
// and so inside its own `#if`. Every name that is added starts with `effect_`.
import type { AssetFiles } from '../../assets/asset-bundle.ts';
import { InputError } from '../../core/input-error.ts';
import { assembleShader, type ShaderSource } from '../shader-source.ts';
import {
  type Declaration,
  type Declarator,
  declarationsOf,
  macrosOf,
  splitList,
} from './glsl-declarations.ts';
import {
  builtInForms,
  EXTRAS,
  FOREIGN_INPUTS,
  NEWER_BUILT_INS,
  NEWER_KEYWORDS,
  varyingValue,
} from './glsl-names.ts';

const PRELUDE = 'lib/effect.glsl';
const SIGNATURE = 'void mainImage(out vec4 fragColor, in vec2 fragCoord)';
const MISSING = `mainImage is missing. An effect needs ${SIGNATURE}`;
/** Stands for a line break that is not in the user's file, until the lines have been numbered. */
const BREAK = '\v';
/** In characters. It bounds the search for the end of a call that has none. */
const LONGEST_CALL = 1000;

const directives = (...lines: string[]): string => BREAK + lines.join(BREAK) + BREAK;
const ownName = (name: string): string => `effect_own_${name}`;
const rename = (name: string): string => directives(`#undef ${name}`, `#define ${name} ${ownName(name)}`);
const lineBreaksOf = (text: string): string => text.replace(/[^\n]/g, '');

/** The changes that need no parsing. */
function modernize(code: string): string {
  return (
    code
      // Copying from a web page brings no-break spaces, and spaces after a backslash.
      .replace(/[^\S\n]|[\u200b-\u200f\0]/g, ' ')
      .replace(/\\ +$/gm, '\\')
      .replace(/^ *# *extension\b.*|\bprecision +\w+ +\w+ *;/gm, '')
      // These extensions are part of the language now, so a test for them must pass.
      .replace(/\bGL_(OES_standard_derivatives|EXT_shader_texture_lod)\b/g, 'GL_ES')
      .replace(/\bgl_FragColor\b|\bgl_FragData *\[ *0 *\]/g, 'effect_gl_FragColor')
      .replace(/\bgl_TexCoord *\[ *0 *\]/g, 'effect_texCoord()')
      .replace(/\bsampler(Cube|3D|XX)\b/g, 'sampler2D')
      .replace(/\btexture(Lod)?\b/g, 'effect_$&')
  );
}

/** Rewrites the top-level declarations of one effect, and gathers what must go before and after it. */
class DeclarationRewriter {
  readonly header: string[] = [];
  /** Functions that give globals their first values, in the order of the file. */
  readonly initializers: string[] = [];
  /** By name, the type of everything that is declared before the effect. */
  private readonly given: ReadonlyMap<string, string>;
  private readonly knobs: readonly string[];

  constructor(given: ReadonlyMap<string, string>, knobs: readonly string[]) {
    this.given = given;
    this.knobs = knobs;
  }

  rewrite(code: string): string {
    let [result, done] = ['', 0];
    for (const declaration of declarationsOf(code)) {
      const { kind, from, to, declarators } = declaration;
      const text = code.slice(from, to);
      const rewritten =
        kind === 'variables'
          ? this.variables(declaration, text)
          : this.claimFunction(declarators[0].name) + text;
      result += code.slice(done, from) + rewritten;
      done = to;
    }
    return result + code.slice(done);
  }

  /** From here on, a name that we or the language have taken means the shader's own thing. */
  private claim(name: string): string {
    const isTaken = this.given.has(name) || NEWER_BUILT_INS.includes(name);
    return isTaken ? rename(name) : '';
  }

  /** A function such as `float min(vec2 v)` adds to the built-in, whose own forms are still called. */
  private claimFunction(name: string): string {
    const forms = builtInForms(name, ownName(name));
    this.header.push(...forms.filter((form) => !this.header.includes(form)));
    return forms.length > 0 ? rename(name) : this.claim(name);
  }

  private variables({ qualifiers, type, declarators }: Declaration, text: string): string {
    const has = (...words: string[]): boolean => words.some((word) => qualifiers.includes(word));
    const each = (rewrite: (declarator: Declarator) => string): string => {
      const rewritten = declarators.map(rewrite).join(' ');
      return rewritten + lineBreaksOf(text).slice(lineBreaksOf(rewritten).length);
    };
    if (has('uniform')) return each((declarator) => this.uniform(type, declarator));
    if (has('varying', 'in')) return each(({ name }) => this.input(type, name, varyingValue(name, type)));
    if (has('out'))
      return each(
        ({ name }) =>
          `${this.claim(name)}${type} ${name};${directives('#ifndef effect_output', `#define effect_output ${name}`, '#endif')}`,
      );
    // Only a constant may start a global now. WebGL 1 let `float time = iGlobalTime;` do so too.
    const mayVary = ({ initializer = '' }: Declarator): boolean =>
      /\b(?!.?vec\d|mat\d)[a-z_]/i.test(initializer);
    const isArray = type.includes('[') || declarators.some(({ arraySize }) => arraySize);
    if (!has('const') && !isArray && declarators.some(mayVary))
      return each(({ name, initializer }) => this.global(type, name, initializer));
    return declarators.map(({ name }) => this.claim(name)).join('') + text;
  }

  private uniform(type: string, { name, arraySize, initializer }: Declarator): string {
    const own = (): string => `${this.claim(name)}uniform ${type} ${name}${arraySize};`;
    if (this.knobs.includes(name)) return own();
    const givenType = this.given.get(name);
    if (givenType !== undefined && /^i[A-Z]/.test(name)) {
      // It is a pasted list of the inputs. Ports often narrow one, as in `uniform vec2 iResolution`.
      const isNarrowed = givenType !== type && !arraySize && /^(float|int|vec\d)$/.test(type);
      return isNarrowed ? this.input(type, name, name) : '';
    }
    const value = FOREIGN_INPUTS.find(([pattern]) => pattern.test(name))?.[1];
    if (value && !arraySize && /^(float|vec\d)$/.test(type)) return this.input(type, name, value);
    // On the desktop, a uniform may have a default value.
    return initializer ? `${this.claim(name)}${type} ${name}${arraySize} =${initializer};` : own();
  }

  /** The value is worked out before the effect's code, whose macros might change its meaning. */
  private input(type: string, name: string, value: string): string {
    const getter = `effect_input${this.header.length}`;
    this.header.push(`${type} ${getter}() { return ${type}(${value}); }`);
    return this.global(type, name, `${getter}()`);
  }

  private global(type: string, name: string, initializer: string | undefined): string {
    const declaration = `${this.claim(name)}${type} ${name};`;
    if (initializer === undefined) return declaration;
    const start = `effect_start${this.initializers.length}`;
    this.initializers.push(start);
    return `${declaration} void ${start}() { ${name} =${initializer}; }${directives(`#define ${start}_exists`)}`;
  }
}

/** The function that the prelude calls. It runs the shader's own `main` if there is one. */
function entryPoint(initializers: readonly string[], isMacro: boolean): string {
  return directives(
    ...(isMacro ? [] : ['#undef mainImage']),
    '#ifndef effect_output',
    '#define effect_output effect_gl_FragColor',
    '#endif',
    'void effect_entry(out vec4 effect_result, in vec2 effect_place) {',
    ...initializers.flatMap((start) => [`#ifdef ${start}_exists`, `${start}();`, '#endif']),
    '#ifdef main',
    'main(); effect_result = vec4(effect_output.rgb, 1);',
    '#else',
    'mainImage(effect_result, effect_place);',
    '#endif',
    'if (effect_failure.a > 0.0) effect_result = effect_failure;',
    '}',
  );
}

/** Whether it samples with a level, a bias or gradients, as a cheap blur does. Level 0 needs no mipmaps. */
function samplesMipmaps(code: string): boolean {
  return [...code.matchAll(/\b(?:effect_)?texture\w*\s*\(/g)].some(({ 0: call, index }) => {
    const level = splitList(code.slice(index + call.length, index + LONGEST_CALL))[2];
    return level !== undefined && !(Number(level) <= 0);
  });
}

function typesByName(code: string): Map<string, string> {
  const declared = declarationsOf(code).flatMap(({ type, declarators }) =>
    declarators.map(({ name }): [string, string] => [name, type]),
  );
  return new Map([...macrosOf(code).map((name): [string, string] => [name, '']), ...declared]);
}

/** Takes out the `#line` directives, which an `#if` could skip, and lists the `file:line` of every line instead. */
function numberLines(source: string): { text: string; origins: string[] } {
  const lines: string[] = [];
  const origins: string[] = [];
  let [file, number] = ['0', 1];
  for (const line of source.split('\n')) {
    const [, nextNumber, nextFile] = /^#line (\d+) (\d+)$/.exec(line) ?? [];
    if (nextFile) [file, number] = [nextFile, Number(nextNumber)];
    else {
      for (const part of line.split(BREAK)) {
        lines.push(part);
        origins.push(`${file}:${number}`);
      }
      number++;
    }
  }
  return { text: `${lines.join('\n')}\n`, origins };
}

/** `name` is relative to `shaders/`. */
export function assembleEffect(files: AssetFiles, name: string): ShaderSource {
  const source = assembleShader(files, PRELUDE, name);
  const { text, paths, mainPath, knobs } = source;
  const start = text.indexOf(`#line 1 ${paths.indexOf(mainPath)}\n`);
  const prelude = text.slice(0, start).replace(/\bmainImage\b/g, 'effect_entry');
  const code = modernize(text.slice(start)).trimEnd();
  if (!/\bmainImage\b|\bvoid\s+main\s*\(/.test(code)) throw new InputError(`${mainPath}:1: ${MISSING}`);

  const inPrelude = typesByName(prelude);
  const extras = [...new Set(code.replace(/\biCh\d\b/g, 'iCh0 $&').match(/\w+/g))]
    .filter((word) => !inPrelude.has(word))
    .flatMap((word) => EXTRAS.find(([pattern]) => pattern.test(word))?.[1](word) ?? []);
  // Shadertoy's `HW_PERFORMANCE` is 0 on a phone or a tablet, and 1 elsewhere.
  const isHandheld = globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;
  const header = [
    ...(inPrelude.has('HW_PERFORMANCE') ? [] : [`#define HW_PERFORMANCE ${Number(!isHandheld)}`]),
    'vec4 effect_gl_FragColor = vec4(0), effect_failure = vec4(0);',
    'vec4 effect_texCoord() { return vec4(gl_FragCoord.xy / iResolution.xy, 0, 1); }',
    ...extras,
  ];
  const given = new Map([...inPrelude, ...typesByName(header.join('\n'))]);
  const rewriter = new DeclarationRewriter(
    given,
    knobs.map((knob) => knob.name),
  );
  const rewritten = rewriter
    .rewrite(code)
    .replace(/^ *# *define +(\w+)/gm, (define, macro) =>
      given.has(macro) ? `#undef ${macro}${BREAK}${define}` : define,
    )
    .replace(NEWER_KEYWORDS, ownName);
  const definitionAt = code.search(/\bvoid\s+mainImage\s*\(/);
  const isCalledEarly = code.search(/\bmainImage\b/) < definitionAt;
  const before = directives(...header, ...rewriter.header, isCalledEarly ? `${SIGNATURE};` : '');
  const after = entryPoint(rewriter.initializers, definitionAt < 0);
  const numbered = numberLines(`${prelude}${before}\n${rewritten}${after}`);
  const { origins } = numberLines(text.slice(0, start) + code.slice(0, Math.max(0, definitionAt)));

  return {
    ...source,
    text: numbered.text,
    needsMipmaps: samplesMipmaps(code),
    knobs: knobs.flatMap((knob) => [knob, { ...knob, name: ownName(knob.name) }]),
    translateLog: (log) =>
      log
        .replace(
          /ERROR: \d+:(\d+):/g,
          (_, line) => `ERROR: ${numbered.origins[line - 1] ?? numbered.origins.at(-1)}:`,
        )
        .replace(/\d+:\d+: 'mainImage' : no matching overloaded.*/, () =>
          definitionAt < 0 ? `${paths.indexOf(mainPath)}:1: ${MISSING}` : `${origins.at(-1)}: ${MISSING}`,
        )
        .replace(/\b(effect_(own_)?)+/g, ''),
  };
}
