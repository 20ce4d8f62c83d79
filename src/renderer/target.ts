/** A texture to draw into. */
export class Target {
  readonly texture: WebGLTexture;
  private readonly gl: WebGL2RenderingContext;
  private readonly framebuffer: WebGLFramebuffer;
  private width = 1;
  private height = 1;

  constructor(gl: WebGL2RenderingContext, filter: GLenum = gl.LINEAR) {
    this.gl = gl;
    this.texture = sizeTexture(gl, createTexture(gl, filter), this.width, this.height);
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
  }

  /** Makes it the target of the draws that follow. A change of size loses what it held. */
  bind(width: number, height: number): this {
    const { gl } = this;
    if (this.width !== width || this.height !== height) sizeTexture(gl, this.texture, width, height);
    this.width = width;
    this.height = height;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.viewport(0, 0, width, height);
    return this;
  }

  clear(): void {
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
  }
}

/** Runs the current program on every pixel of the target. Its vertex shader must make one triangle over it. */
export function drawOverTarget(gl: WebGL2RenderingContext): void {
  gl.disable(gl.BLEND);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.enable(gl.BLEND);
}

/**
 * A texture with no size yet, left bound. twgl's own `createTexture` would add its image loaders and its tables of
 * formats, 7 kB, to the first load.
 */
export function createTexture(gl: WebGL2RenderingContext, filter: GLenum): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, name, filter);
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
  return texture;
}

/** Gives a texture clear RGBA pixels, and leaves it bound. */
export function sizeTexture(
  gl: WebGL2RenderingContext,
  texture: WebGLTexture,
  width: number,
  height: number,
): WebGLTexture {
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  return texture;
}
