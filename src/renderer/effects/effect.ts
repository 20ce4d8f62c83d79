import type { ProgramInfo } from 'twgl.js';
import type { ShaderSource } from '../shader-source.ts';

/** An effect that reads none of these makes the same picture from the same frame. */
const MOVING_UNIFORM = /^i((Global)?(Time|Frame|Delta)|Mouse|Date|Blast|ChannelTime|Ch\d\.time)/;

/** A post effect that is on, with its own clock. */
export class Effect {
  readonly name: string;
  readonly info: ProgramInfo;
  readonly isMoving: boolean;
  readonly needsMipmaps: boolean;
  /** Its sampler uniforms. Whatever they are called, they all hold the picture so far. */
  readonly samplers: readonly WebGLActiveInfo[];
  /** As on Shadertoy, it starts at 0 and runs on through an edit. */
  readonly clock: { startMs: number; frame: number };

  constructor(
    gl: WebGL2RenderingContext,
    name: string,
    info: ProgramInfo,
    source: ShaderSource,
    previous?: Effect,
  ) {
    const length = gl.getProgramParameter(info.program, gl.ACTIVE_UNIFORMS) ?? 0;
    const uniforms = Array.from(
      { length },
      (_, index) => gl.getActiveUniform(info.program, index) ?? [],
    ).flat();
    this.name = name;
    this.info = info;
    this.isMoving = uniforms.some((uniform) => MOVING_UNIFORM.test(uniform.name));
    this.needsMipmaps = source.needsMipmaps === true;
    // One that the driver has optimised away may be listed still, but has no location.
    this.samplers = uniforms.filter(
      ({ name, type }) => type === gl.SAMPLER_2D && gl.getUniformLocation(info.program, name),
    );
    this.clock = previous?.clock ?? { startMs: 0, frame: 0 };
  }

  /** If so, it covers the game and its menus. */
  get ignoresPicture(): boolean {
    return this.samplers.length === 0;
  }
}
