import { createProgramInfoFromProgram, type ProgramInfo } from 'twgl.js';
import { InputError, messageOf } from '../../../core/input-error.ts';
import type { AssetFiles } from '../../../scene/asset-bundle.ts';
import { assembleShader, explainShaderLog, type ShaderSource } from './shader-source.ts';

/** Each program is the file of its name in `shaders/`, with this vertex shader. */
const VERTEX_SHADERS = {
  sprite: 'sprite',
  overlay: 'sprite',
  glow: 'sprite',
  light: 'light',
  terrain: 'screen',
  ground: 'screen',
  blur: 'screen',
  upscale: 'screen',
} as const;

export type ProgramName = keyof typeof VERTEX_SHADERS;
const PROGRAM_NAMES = Object.keys(VERTEX_SHADERS) as ProgramName[];

interface Compiled {
  readonly vertex: ShaderSource;
  readonly fragment: ShaderSource;
  readonly info: ProgramInfo;
}

/** The game's shader programs. One that stops compiling keeps its last good version. */
export class Programs {
  private readonly gl: WebGL2RenderingContext;
  private readonly compiled = new Map<ProgramName, Compiled>();

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  get isComplete(): boolean {
    return this.compiled.size === PROGRAM_NAMES.length;
  }

  /** Only while `isComplete`. */
  use(name: ProgramName): ProgramInfo {
    const { info } = this.compiled.get(name) as Compiled;
    this.gl.useProgram(info.program);
    return info;
  }

  /** Compiles whatever has changed, and returns the errors. */
  update(files: AssetFiles): string[] {
    const problems = new Set<string>();
    for (const name of PROGRAM_NAMES) {
      try {
        const vertex = assembleShader(files, `${VERTEX_SHADERS[name]}.vert.glsl`);
        const fragment = assembleShader(files, `${name}.glsl`);
        const old = this.compiled.get(name);
        if (old?.vertex.text === vertex.text && old.fragment.text === fragment.text) continue;
        this.compiled.set(name, this.link(vertex, fragment));
        if (old) this.gl.deleteProgram(old.info.program);
      } catch (error) {
        problems.add(messageOf(error));
      }
    }
    return [...problems];
  }

  /** Rebuilds the last good programs after the context was lost. */
  restore(): void {
    for (const [name, { vertex, fragment }] of this.compiled)
      this.compiled.set(name, this.link(vertex, fragment));
  }

  private link(vertex: ShaderSource, fragment: ShaderSource): Compiled {
    const { gl } = this;
    const program = gl.createProgram();
    for (const source of [vertex, fragment]) {
      const shader = gl.createShader(
        source === vertex ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER,
      ) as WebGLShader;
      gl.shaderSource(shader, source.text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      // It lives on for as long as the program does.
      gl.deleteShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
        return this.reject(program, explainShaderLog(gl.getShaderInfoLog(shader) ?? '', source));
      }
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      return this.reject(program, explainShaderLog(gl.getProgramInfoLog(program) ?? '', fragment));
    }
    return { vertex, fragment, info: createProgramInfoFromProgram(gl, program) };
  }

  private reject(program: WebGLProgram, message: string): never {
    this.gl.deleteProgram(program);
    throw new InputError(message);
  }
}
