// To copy a great many sprites into depth order takes the CPU longer than all else in the frame. So it sorts only their
// indices, and the GPU does the copying: the sprites go up unsorted, as a texture, and transform feedback writes them
// in order into the buffer that is then drawn. No sprite shader need know.
import { createProgram } from 'twgl.js';
import { SPRITE_WORDS, type SpriteList } from '../scene/sprite-list.ts';
import { createTexture } from './target.ts';

/** A sprite is two texels, and no GPU is promised a row of more than 2048. */
const SPRITES_A_ROW = 1024;
export const MOST_REORDERED_SPRITES = SPRITES_A_ROW * 2048;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in int a_index;
uniform highp isampler2D u_sprites;
flat out ivec4 firstHalf;
flat out ivec4 secondHalf;
void main() {
  ivec2 texel = ivec2(a_index % ${SPRITES_A_ROW} * 2, a_index / ${SPRITES_A_ROW});
  firstHalf = texelFetch(u_sprites, texel, 0);
  secondHalf = texelFetch(u_sprites, texel + ivec2(1, 0), 0);
}`;
const FRAGMENT_SHADER = '#version 300 es\nvoid main() {}';

export class GpuReorder {
  private readonly gl: WebGL2RenderingContext;
  private readonly program: WebGLProgram;
  private readonly texture: WebGLTexture;
  private readonly indices: WebGLBuffer;
  private readonly layout: WebGLVertexArrayObject;
  private rows = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.program = createProgram(gl, [VERTEX_SHADER, FRAGMENT_SHADER], {
      transformFeedbackVaryings: ['firstHalf', 'secondHalf'],
      transformFeedbackMode: gl.INTERLEAVED_ATTRIBS,
    });
    this.texture = createTexture(gl, gl.NEAREST);
    this.indices = gl.createBuffer();
    this.layout = gl.createVertexArray();
    gl.bindVertexArray(this.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.indices);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribIPointer(0, 1, gl.INT, 0, 0);
    gl.bindVertexArray(null);
  }

  /** Fills `target`, which must have room, with the list's sprites in the given order. */
  copy({ words, count }: SpriteList, order: Int32Array, target: WebGLBuffer): void {
    const { gl } = this;
    this.uploadSprites(words, count);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.indices);
    gl.bufferData(gl.ARRAY_BUFFER, order, gl.STREAM_DRAW, 0, count);
    gl.useProgram(this.program);
    gl.bindVertexArray(this.layout);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, target);
    gl.enable(gl.RASTERIZER_DISCARD);
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArrays(gl.POINTS, 0, count);
    gl.endTransformFeedback();
    gl.disable(gl.RASTERIZER_DISCARD);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
    gl.bindVertexArray(null);
  }

  /** A list grows by doubling, so a long one holds whole rows. */
  private uploadSprites(words: Int32Array, count: number): void {
    const { gl } = this;
    const width = (SPRITES_A_ROW * SPRITE_WORDS) / 4;
    const rows = Math.ceil(count / SPRITES_A_ROW);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    if (rows > this.rows) {
      this.rows = words.length / (SPRITES_A_ROW * SPRITE_WORDS);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32I, width, this.rows, 0, gl.RGBA_INTEGER, gl.INT, null);
    }
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA_INTEGER, gl.INT, words, 0);
  }
}
