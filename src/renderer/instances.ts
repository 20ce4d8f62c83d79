export interface Attribute {
  readonly size: number;
  readonly type: 'float' | 'u16' | 'unorm8';
  readonly byteOffset: number;
}

/** An instance buffer. Each record is drawn as one quad, whose corners the vertex shader computes. */
export class Instances {
  private readonly gl: WebGL2RenderingContext;
  private readonly buffer: WebGLBuffer;
  private readonly layout: WebGLVertexArrayObject;
  private readonly wordsEach: number;
  private count = 0;

  /** An attribute's place in the list is its location in the shader. */
  constructor(gl: WebGL2RenderingContext, wordsEach: number, attributes: readonly Attribute[]) {
    this.gl = gl;
    this.wordsEach = wordsEach;
    this.buffer = gl.createBuffer();
    this.layout = gl.createVertexArray();
    gl.bindVertexArray(this.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    const stride = wordsEach * 4;
    for (const [location, { size, type, byteOffset }] of attributes.entries()) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribDivisor(location, 1);
      if (type === 'u16') gl.vertexAttribIPointer(location, size, gl.UNSIGNED_SHORT, stride, byteOffset);
      else if (type === 'float') gl.vertexAttribPointer(location, size, gl.FLOAT, false, stride, byteOffset);
      else gl.vertexAttribPointer(location, size, gl.UNSIGNED_BYTE, true, stride, byteOffset);
    }
    gl.bindVertexArray(null);
  }

  upload(words: Int32Array | Float32Array, count: number): void {
    const { gl } = this;
    this.count = count;
    if (count === 0) return;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    // Orphans the old storage, so that the upload never waits for the last frame to be drawn.
    gl.bufferData(gl.ARRAY_BUFFER, words, gl.STREAM_DRAW, 0, count * this.wordsEach);
  }

  /** One draw call, whatever the count. */
  draw(): void {
    const { gl } = this;
    if (this.count === 0) return;
    gl.bindVertexArray(this.layout);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.count);
    gl.bindVertexArray(null);
  }
}
