import { createProgramInfoFromProgram, type ProgramInfo, setUniforms } from 'twgl.js';
import type { AssetFiles } from '../assets/asset-bundle.ts';
import { readStack } from '../assets/effect-stack.ts';
import { InputError, messageOf } from '../core/input-error.ts';
import type { Assets, PostEffects } from './assets.ts';
import type { Effect } from './effects/effect.ts';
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

export type Fallback = 'lastGood' | 'original' | 'nothing';

interface Compiled {
  readonly vertex: ShaderSource;
  readonly fragment: ShaderSource;
  readonly info: ProgramInfo;
}

/** The game's shader programs. One that stops compiling keeps its last good version. */
export class Programs {
  isComplete = false;
  /** The post effects that are on, in their order. */
  effects: readonly Effect[] = [];
  postEffects: PostEffects | undefined;
  /** By each error of the last `update`, what is drawn in place of the programs that it stopped. */
  readonly fallbacks = new Map<string, Fallback>();
  private readonly gl: WebGL2RenderingContext;
  private readonly compiled = new Map<string, Compiled>();
  private readonly unedited = new Set<string>();
  /** Programs made from the game's own files, as the changed ones have never compiled. */
  private readonly standIns = new Set<string>();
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
  update({ files, originals, postEffects }: Assets): string[] {
    const { fallbacks } = this;
    const attempt = (action: () => unknown, fallback: Fallback = 'nothing'): void => {
      try {
        action();
      } catch (error) {
        if (!fallbacks.has(messageOf(error))) fallbacks.set(messageOf(error), fallback);
      }
    };
    fallbacks.clear();
    this.unedited.clear();
    for (const [name, vertex] of Object.entries(VERTEX_SHADERS)) {
      const build = (from: AssetFiles): void =>
        this.build(name, from, vertex, assembleShader(from, `${name}.glsl`));
      attempt(
        () => build(files),
        this.compiled.has(name) && !this.standIns.has(name) ? 'lastGood' : 'original',
      );
      if (!this.compiled.has(name)) {
        attempt(() => build(originals));
        this.standIns.add(name);
      }
      attempt(() => this.isBuiltFrom(name, originals, vertex) && this.unedited.add(name));
    }
    this.isComplete = Object.keys(VERTEX_SHADERS).every((name) => this.compiled.has(name));
    attempt(() => (this.stack = readStack(files).map((name) => `effects/${name}.glsl`)), 'lastGood');
    this.dropIdleEffects();
    this.postEffects = postEffects;
    this.effects = this.stack.flatMap((name) => {
      if (!postEffects) return [];
      attempt(
        () => this.build(name, files, 'screen', postEffects.assembleEffect(files, name)),
        this.compiled.has(name) ? 'lastGood' : 'nothing',
      );
      const compiled = this.compiled.get(name);
      const previous = this.effects.find((effect) => effect.name === name);
      return compiled
        ? new postEffects.Effect(this.gl, name, compiled.info, compiled.fragment, previous)
        : [];
    });
    return [...fallbacks.keys()];
  }

  /** Whether a program that is drawn was made from this file. */
  uses(path: string): boolean {
    return [...this.compiled.values()].some(({ vertex, fragment }) =>
      [...vertex.paths, ...fragment.paths].includes(path),
    );
  }

  /** Throws the error of an effect that is off, if it has one. */
  checkEffect(files: AssetFiles, fragment: ShaderSource): void {
    this.gl.deleteProgram(this.link(assembleShader(files, 'screen.vert.glsl'), fragment).info.program);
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

  private build(name: string, files: AssetFiles, vertexName: string, fragment: ShaderSource): void {
    const vertex = assembleShader(files, `${vertexName}.vert.glsl`);
    const old = this.compiled.get(name);
    const isSame = old?.vertex.text === vertex.text && old.fragment.text === fragment.text;
    this.install(name, isSame ? { vertex, fragment, info: old.info } : this.link(vertex, fragment));
    this.standIns.delete(name);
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
