export interface Attribute {
  readonly size: number;
  readonly type: 'float' | 'u16' | 'unorm8';
  readonly byteOffset: number;
}

/**
 * A software renderer takes as long to start an instance as to fill a few thousand pixels. So up to this many
 * records are sent as plain vertices, each four times over. For more, that copying would cost too much.
 */
export const MOST_PLAIN_QUADS = 8192;
const CORNERS = 4;
/** The two triangles of a quad, as a strip would make them. */
const QUAD_INDICES = [0, 1, 2, 2, 1, 3];

/** However the quads are sent, a vertex shader finds its corner in `gl_VertexID` and its quad in `gl_InstanceID`. */
export function withQuadIds(vertexShader: string): string {
  return vertexShader.replace(/\bgl_(Vertex|Instance)ID\b/g, (_, which) =>
    which === 'Vertex' ? '(gl_VertexID & 3)' : '(gl_InstanceID + (gl_VertexID >> 2))',
  );
}

/** A buffer of records. Each is drawn as one quad, whose corners the vertex shader computes. */
export class Instances {
  private readonly gl: WebGL2RenderingContext;
  private readonly buffer: WebGLBuffer;
  private readonly instancedLayout: WebGLVertexArrayObject;
  private readonly plainLayout: WebGLVertexArrayObject;
  private readonly wordsEach: number;
  private vertices = new Int32Array(0);
  private count = 0;
  /** The records that `reserve` has made room for. */
  private reserved = 0;

  /** An attribute's place in the list is its location in the shader. */
  constructor(gl: WebGL2RenderingContext, wordsEach: number, attributes: readonly Attribute[]) {
    this.gl = gl;
    this.wordsEach = wordsEach;
    this.buffer = gl.createBuffer();
    this.instancedLayout = this.createLayout(attributes, 1);
    this.plainLayout = this.createLayout(attributes, 0);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bindVertexArray(null);
  }

  upload(words: Int32Array, count: number): void {
    const { gl, wordsEach } = this;
    this.count = count;
    if (count === 0) return;
    this.reserved = 0;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    // `bufferData` orphans the old storage, so that the upload never waits for the last frame to be drawn.
    if (count > MOST_PLAIN_QUADS) gl.bufferData(gl.ARRAY_BUFFER, words, gl.STREAM_DRAW, 0, count * wordsEach);
    else
      gl.bufferData(
        gl.ARRAY_BUFFER,
        this.copyToCorners(words),
        gl.STREAM_DRAW,
        0,
        count * wordsEach * CORNERS,
      );
  }

  /** Returns the buffer, for the GPU itself to fill with this many records. There must be more than MOST_PLAIN_QUADS. */
  reserve(count: number): WebGLBuffer {
    const { gl, buffer } = this;
    this.count = count;
    if (count <= this.reserved) return buffer;
    this.reserved = 2 * count;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.reserved * this.wordsEach * 4, gl.DYNAMIC_COPY);
    return buffer;
  }

  /** One draw call, whatever the count. Only plain quads can start from any but the first. */
  draw(first = 0, end = this.count): void {
    const { gl } = this;
    if (first === end) return;
    if (this.count > MOST_PLAIN_QUADS) {
      gl.bindVertexArray(this.instancedLayout);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, CORNERS, end);
    } else {
      const firstByte = first * QUAD_INDICES.length * Uint16Array.BYTES_PER_ELEMENT;
      gl.bindVertexArray(this.plainLayout);
      gl.drawElements(gl.TRIANGLES, (end - first) * QUAD_INDICES.length, gl.UNSIGNED_SHORT, firstByte);
    }
    gl.bindVertexArray(null);
  }

  /** Leaves it bound. */
  private createLayout(attributes: readonly Attribute[], divisor: number): WebGLVertexArrayObject {
    const { gl } = this;
    const layout = gl.createVertexArray();
    gl.bindVertexArray(layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    const stride = this.wordsEach * 4;
    for (const [location, { size, type, byteOffset }] of attributes.entries()) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribDivisor(location, divisor);
      if (type === 'u16') gl.vertexAttribIPointer(location, size, gl.UNSIGNED_SHORT, stride, byteOffset);
      else if (type === 'float') gl.vertexAttribPointer(location, size, gl.FLOAT, false, stride, byteOffset);
      else gl.vertexAttribPointer(location, size, gl.UNSIGNED_BYTE, true, stride, byteOffset);
    }
    return layout;
  }

  private copyToCorners(words: Int32Array): Int32Array {
    const { count, wordsEach } = this;
    if (this.vertices.length < count * wordsEach * CORNERS) this.grow(Math.min(2 * count, MOST_PLAIN_QUADS));
    const { vertices } = this;
    for (let start = 0; start < count * wordsEach; start += wordsEach) {
      for (let word = 0; word < wordsEach; word++) {
        const to = start * CORNERS + word;
        const value = words[start + word];
        vertices[to] = value;
        vertices[to + wordsEach] = value;
        vertices[to + 2 * wordsEach] = value;
        vertices[to + 3 * wordsEach] = value;
      }
    }
    return vertices;
  }

  private grow(quads: number): void {
    const { gl } = this;
    const { length } = QUAD_INDICES;
    const indices = new Uint16Array(quads * length).map(
      (_, index) => Math.floor(index / length) * CORNERS + QUAD_INDICES[index % length],
    );
    this.vertices = new Int32Array(quads * this.wordsEach * CORNERS);
    gl.bindVertexArray(this.plainLayout);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindVertexArray(null);
  }
}
