import { createProgramInfoFromProgram, type ProgramInfo, setUniforms } from 'twgl.js';
import type { AssetFiles } from '../assets/asset-bundle.ts';
import { readStack } from '../assets/effect-stack.ts';
import { InputError, messageOf } from '../core/input-error.ts';
import { withQuadIds } from './instances.ts';
import { writeColour } from './light-pass.ts';
import { assembleShader, explainShaderLog, type ShaderSource } from './shader-source.ts';

/** Each program is the file of its name in `shaders/`, with this vertex shader. */
const VERTEX_SHADERS = {
  sprite: 'sprite',
  overlay: 'sprite',
  glow: 'sprite',
  light: 'light',
  shadow: 'screen',
  terrain: 'screen',
  ground: 'screen',
  blur: 'screen',
  upscale: 'upscale',
} as const;

export type ProgramName = keyof typeof VERTEX_SHADERS;

interface Compiled {
  readonly vertex: ShaderSource;
  readonly fragment: ShaderSource;
  readonly info: ProgramInfo;
}

/** The game's shader programs. One that stops compiling keeps its last good version. */
export class Programs {
  isComplete = false;
  /** The post effects that are on, in their order. */
  effects: readonly ProgramInfo[] = [];
  private readonly gl: WebGL2RenderingContext;
  private readonly compiled = new Map<string, Compiled>();
  private readonly unedited = new Set<string>();
  private stack: readonly string[] = [];

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  /** A key that changes whenever the source or the knobs of these programs do. */
  versionKeyOf(...names: ProgramName[]): string {
    return JSON.stringify(
      names.map((name) => this.compiled.get(name)),
      ['vertex', 'fragment', 'text', 'knobs', 'value'],
    );
  }

  /** Whether it is the game's own code, however its knobs are set. Only then may a shortcut assume what it does. */
  isUnedited(name: ProgramName): boolean {
    return this.unedited.has(name);
  }

  /** Whether its picture depends on a uniform. */
  reads(name: ProgramName, uniform: string): boolean {
    return this.compiled.get(name)?.info.uniformSetters[uniform] !== undefined;
  }

  /** Only while `isComplete`. */
  use(name: ProgramName): ProgramInfo {
    const { info } = this.compiled.get(name) as Compiled;
    this.gl.useProgram(info.program);
    return info;
  }

  /**
   * Compiles whatever has changed, and returns the errors. A program that has had no good version yet is made
   * from `originals`.
   */
  update(files: AssetFiles, originals: AssetFiles): string[] {
    const problems = new Set<string>();
    const attempt = (action: () => unknown): void => {
      try {
        action();
      } catch (error) {
        problems.add(messageOf(error));
      }
    };
    this.unedited.clear();
    for (const [name, vertex] of Object.entries(VERTEX_SHADERS)) {
      attempt(() => this.build(name, files, vertex, `${name}.glsl`));
      if (!this.compiled.has(name)) attempt(() => this.build(name, originals, vertex, `${name}.glsl`));
      attempt(() => this.isBuiltFrom(name, originals, vertex) && this.unedited.add(name));
    }
    this.isComplete = Object.keys(VERTEX_SHADERS).every((name) => this.compiled.has(name));
    attempt(() => (this.stack = readStack(files).map((name) => `effects/${name}.glsl`)));
    this.dropIdleEffects();
    for (const path of this.stack) attempt(() => this.buildEffect(path, files));
    this.effects = this.stack.flatMap((path) => this.compiled.get(path)?.info ?? []);
    return [...problems];
  }

  /** Rebuilds the last good programs after the context was lost. Call `update` next. */
  restore(): void {
    for (const [name, { vertex, fragment }] of this.compiled) this.install(name, this.link(vertex, fragment));
  }

  private isBuiltFrom(name: string, files: AssetFiles, vertexName: string): boolean {
    const compiled = this.compiled.get(name);
    return (
      compiled?.vertex.text === assembleShader(files, `${vertexName}.vert.glsl`).text &&
      compiled.fragment.text === assembleShader(files, `${name}.glsl`).text
    );
  }

  private dropIdleEffects(): void {
    for (const [name, { info }] of this.compiled) {
      if (name in VERTEX_SHADERS || this.stack.includes(name)) continue;
      this.gl.deleteProgram(info.program);
      this.compiled.delete(name);
    }
  }

  private buildEffect(path: string, files: AssetFiles): void {
    // Without this check, the compiler would report the error in our wrapper, which calls it.
    if (files[`shaders/${path}`]?.includes('mainImage') === false)
      throw new InputError(`shaders/${path}:1: an effect needs a mainImage(out vec4, in vec2)`);
    this.build(path, files, 'screen', 'lib/effect.glsl', path);
  }

  private build(name: string, files: AssetFiles, vertexName: string, ...fragmentNames: string[]): void {
    const vertex = assembleShader(files, `${vertexName}.vert.glsl`);
    const fragment = assembleShader(files, ...fragmentNames);
    const old = this.compiled.get(name);
    const isSame = old?.vertex.text === vertex.text && old.fragment.text === fragment.text;
    this.install(name, isSame ? { vertex, fragment, info: old.info } : this.link(vertex, fragment));
    if (old && !isSame) this.gl.deleteProgram(old.info.program);
  }

  /** Stores the program and sets its knobs. A program keeps its uniforms, so they cost nothing in a frame. */
  private install(name: string, compiled: Compiled): void {
    const { vertex, fragment, info } = compiled;
    this.compiled.set(name, compiled);
    this.gl.useProgram(info.program);
    for (const { name, type, value } of [...vertex.knobs, ...fragment.knobs]) {
      const colour = new Float32Array(type === 'vec4' ? 4 : 3).fill(1);
      writeColour(colour, 0, value);
      setUniforms(info, { [name]: type.startsWith('vec') ? colour : value });
    }
  }

  private link(vertex: ShaderSource, fragment: ShaderSource): Compiled {
    const { gl } = this;
    const program = gl.createProgram();
    for (const source of [vertex, fragment]) {
      const shader = gl.createShader(
        source === vertex ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER,
      ) as WebGLShader;
      gl.shaderSource(shader, source === vertex ? withQuadIds(source.text) : source.text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      // This only marks it: it is deleted with the program.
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
