import { InputError } from '../../../core/input-error.ts';
import type { AssetFiles } from '../../../scene/asset-bundle.ts';

export interface ShaderSource {
  readonly text: string;
  /** The files in it, by the numbers that its `#line` directives give them. */
  readonly paths: readonly string[];
}

const PREAMBLE = ['#version 300 es', 'precision highp float;', 'precision highp int;'];
const INCLUDE = /^\s*#\s*include\s+"([^"]+)"/;

/** Joins a file of `shaders/` with what it includes, each file once, keeping every line's own number. */
export function assembleShader(files: AssetFiles, name: string): ShaderSource {
  const paths: string[] = [];
  const lines = [...PREAMBLE];

  function append(path: string, includedFrom: string): void {
    if (paths.includes(path)) return;
    if (files[path] === undefined) throw new InputError(`${includedFrom}${path} is missing`);
    const number = paths.push(path) - 1;
    lines.push(`#line 1 ${number}`);
    const ownLines = files[path].replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
    for (const [index, line] of ownLines.entries()) {
      const included = INCLUDE.exec(line)?.[1];
      if (included) append(`shaders/${included}`, `${path}:${index + 1}: `);
      lines.push(included ? `#line ${index + 2} ${number}` : line);
    }
  }

  append(`shaders/${name}`, '');
  return { text: `${lines.join('\n')}\n`, paths };
}

/** Rewrites the first error of a compiler's log in terms of the user's own file and line. */
export function explainShaderLog(log: string, { paths }: ShaderSource): string {
  const [, file, line, cause] = /ERROR: (\d+):(\d+): (.*)/.exec(log) ?? [];
  return cause
    ? `${paths[Number(file)] ?? paths[0]}:${line}: ${cause}`
    : `${paths[0]}: ${log.replace(/\0/g, '').trim()}`;
}
