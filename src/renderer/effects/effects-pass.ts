import { bindFramebufferInfo, setUniforms } from 'twgl.js';
import type { Scene } from '../../scene/scene.ts';
import { drawOverTarget, Target } from '../target.ts';
import type { Effect } from './effect.ts';
import { EffectInputs } from './effect-inputs.ts';

/**
 * Runs the post effects over a finished frame, ping-ponging between two targets. It is made only once one is
 * turned on.
 */
export class EffectsPass {
  private readonly gl: WebGL2RenderingContext;
  private readonly targets: readonly Target[];
  private readonly inputs: EffectInputs;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.targets = [new Target(gl), new Target(gl)];
    this.inputs = new EffectInputs(gl.canvas as HTMLCanvasElement);
  }

  /** Sends the frame's drawing to the first effect's input, instead of the canvas. */
  captureFrame(): void {
    this.targets[0].bind(this.gl.drawingBufferWidth, this.gl.drawingBufferHeight);
  }

  draw(effects: readonly Effect[], scene: Scene, zoom: number, nowMs: number): void {
    const { gl, targets, inputs } = this;
    inputs.beginFrame(effects, scene, gl, zoom, nowMs);
    for (let index = 0; index < effects.length; index++) {
      const effect = effects[index];
      if (index === effects.length - 1) bindFramebufferInfo(gl, null);
      else targets[1 - (index % 2)].bind(gl.drawingBufferWidth, gl.drawingBufferHeight);
      inputs.beginEffect(effect);
      gl.useProgram(effect.info.program);
      setUniforms(effect.info, inputs.uniforms);
      this.bindPicture(effect, targets[index % 2].texture);
      drawOverTarget(gl);
    }
    inputs.endFrame();
  }

  private bindPicture({ info, samplers, needsMipmaps }: Effect, picture: WebGLTexture): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, picture);
    gl.texParameteri(
      gl.TEXTURE_2D,
      gl.TEXTURE_MIN_FILTER,
      needsMipmaps ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR,
    );
    if (needsMipmaps) gl.generateMipmap(gl.TEXTURE_2D);
    for (let index = 0; index < samplers.length; index++) {
      const { name, size } = samplers[index];
      if (name.endsWith('[0]')) info.uniformSetters[name.slice(0, -3)](Array(size).fill(picture));
      else info.uniformSetters[name](picture);
    }
  }
}
