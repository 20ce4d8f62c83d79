import {
  bindFramebufferInfo,
  createFramebufferInfo,
  type FramebufferInfo,
  resizeFramebufferInfo,
} from 'twgl.js';

/** A texture to draw into. */
export class Target {
  private readonly gl: WebGL2RenderingContext;
  private readonly attachments;
  private readonly info: FramebufferInfo;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.attachments = [{ minMag: gl.LINEAR, wrap: gl.CLAMP_TO_EDGE }];
    this.info = createFramebufferInfo(gl, this.attachments, 1, 1);
  }

  get texture(): WebGLTexture {
    return this.info.attachments[0];
  }

  /** Makes it the target of the draws that follow. A change of size loses what it held. */
  bind(width: number, height: number): this {
    const { gl, info } = this;
    if (info.width !== width || info.height !== height)
      resizeFramebufferInfo(gl, info, this.attachments, width, height);
    bindFramebufferInfo(gl, info);
    return this;
  }

  clear(): void {
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
  }
}

/** Runs the current program, which must use `screen.vert.glsl`, on every pixel of the target. */
export function drawOverTarget(gl: WebGL2RenderingContext): void {
  gl.disable(gl.BLEND);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.enable(gl.BLEND);
}
