import type { AssetFiles } from '../assets/asset-bundle.ts';
import { InputError } from '../core/input-error.ts';
import { type Knob, knobsOf } from './knobs.ts';

export interface ShaderSource {
  /** Without its `//` comments, so that turning a knob does not change it. */
  readonly text: string;
  /** The files in it, indexed by the source numbers of its `#line` directives. */
  readonly paths: readonly string[];
  /** The last file that was asked for by name, not included. Errors with no line are reported against it. */
  readonly mainPath: string;
  readonly knobs: readonly Knob[];
  /** Of an effect, whose text is rewritten: puts a compiler's log back into the lines and names of its files. */
  readonly translateLog?: (log: string) => string;
  readonly needsMipmaps?: boolean;
}

const PREAMBLE = ['#version 300 es', 'precision highp float;', 'precision highp int;'];
const INCLUDE = /^\s*#\s*include\s+"([^"]+)"/;
/** We write these ourselves. */
const OUR_DIRECTIVES = /^\s*#\s*(version|line)\b/;
const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;
const LONGEST_SHADER = 256 * 1024;

/** Joins files of `shaders/` with what they include, each file once, keeping every line's own number. */
export function assembleShader(files: AssetFiles, ...names: string[]): ShaderSource {
  const paths: string[] = [];
  const knobs: Knob[] = [];
  const lines = [...PREAMBLE];

  function append(path: string, includedFrom: string): void {
    if (paths.includes(path)) return;
    if (files[path] === undefined) throw new InputError(`${includedFrom}${path} is missing`);
    if (files[path].length > LONGEST_SHADER)
      throw new InputError(`${path}: the file is larger than the limit of 256 kB`);
    const number = paths.push(path) - 1;
    const source = files[path].replace(/^\uFEFF/, '');
    knobs.push(...knobsOf(source));
    lines.push(`#line 1 ${number}`);
    const code = source.replace(COMMENT, (comment) => ` ${comment.replace(/[^\r\n]/g, '')}`);
    for (const [index, line] of code.split(/\r\n|\r|\n/).entries()) {
      const included = INCLUDE.exec(line)?.[1];
      if (included) append(`shaders/${included.toLowerCase()}`, `${path}:${index + 1}: `);
      lines.push(included ? `#line ${index + 2} ${number}` : OUR_DIRECTIVES.test(line) ? '' : line);
    }
  }

  for (const name of names) append(`shaders/${name}`, '');
  return { text: lines.join('\n').concat('\n'), paths, mainPath: `shaders/${names.at(-1)}`, knobs };
}

/** Rewrites the first error of a compiler's log in terms of the user's own file and line. */
export function explainShaderLog(log: string, { paths, mainPath, translateLog }: ShaderSource): string {
  const [, file, line, cause] = /ERROR: (\d+):(\d+): (.*)/.exec(translateLog?.(log) ?? log) ?? [];
  return cause
    ? `${paths[Number(file)] ?? mainPath}:${line}: ${cause}`
    : `${mainPath}: ${log.replace(/\0/g, '').trim()}`;
}
