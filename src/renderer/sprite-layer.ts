import { type ProgramInfo, setUniforms } from 'twgl.js';
import { SPRITE_WORDS, type SpriteList, Word } from '../scene/sprite-list.ts';
import type { Atlas } from './atlas.ts';
import { MOST_PLAIN_QUADS } from './instances.ts';
import { SpriteBatch } from './sprite-batch.ts';
import { emptyBox } from './sprite-box.ts';
import { SpriteSplitter } from './sprite-splitter.ts';
import { drawOverTarget, Target } from './target.ts';

/** A list of sprites under one camera, drawn in two parts: see sprite-splitter.ts. */
export class SpriteLayer {
  readonly batch: SpriteBatch;
  /** The part of the world that the coarse picture covers. */
  readonly view = emptyBox();
  coarseCount = 0;
  private readonly gl: WebGL2RenderingContext;
  private readonly picture: Target;
  private readonly splitter = new SpriteSplitter();
  /** What `shaders/upscale.glsl` needs. */
  private readonly uniforms;
  private count = 0;
  /** The canvas's top left corner, in its own pixels from the world's. */
  private originX = 0;
  private originY = 0;
  private zoom = 1;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.batch = new SpriteBatch(gl);
    this.picture = new Target(gl, gl.NEAREST);
    this.uniforms = {
      u_source: this.picture.texture,
      u_sourceBox: new Float32Array(4),
      // For a shader that works from `gl_FragCoord` instead.
      u_offset: new Int32Array(2),
      u_zoom: 1,
      u_windowHeight: 0,
    };
  }

  get hasCoarseSprites(): boolean {
    return this.coarseCount > 0;
  }

  /** `zoom` is the number of canvas pixels to one of the world's. */
  aim(cameraX: number, cameraY: number, zoom: number): void {
    const { gl, view } = this;
    this.originX = Math.round(cameraX * zoom);
    this.originY = Math.round(cameraY * zoom);
    this.zoom = zoom;
    view.left = Math.floor(this.originX / zoom);
    view.top = Math.floor(this.originY / zoom);
    view.right = view.left + Math.ceil(gl.drawingBufferWidth / zoom) + 1;
    view.bottom = view.top + Math.ceil(gl.drawingBufferHeight / zoom) + 1;
  }

  /** Unless it `maySplit`, every sprite is fine. */
  upload(list: SpriteList, atlas: Atlas, maySplit: boolean): void {
    const { batch, splitter, zoom } = this;
    const splits = maySplit && zoom > 1 && Number.isInteger(zoom) && list.count <= MOST_PLAIN_QUADS;
    if (splits)
      batch.uploadInOrder(splitter.split(batch.sort(list), list.count, atlas, this.view), list.count);
    else batch.upload(list);
    this.count = list.count;
    this.coarseCount = splits ? splitter.coarseCount : 0;
  }

  /** Makes the coarse picture the target of the draws that follow. */
  bindPicture(): Target {
    const { left, top, right, bottom } = this.view;
    return this.picture.bind(right - left, bottom - top);
  }

  /** Call after `bindPicture`. */
  drawCoarse(program: ProgramInfo, atlas: Atlas): void {
    const { left, top, right, bottom } = this.view;
    this.batch
      .setTarget(right - left, bottom - top, false)
      .setView(left, top, 1)
      .drawRange(program, atlas, 0, this.coarseCount);
  }

  /** Enlarges the whole coarse picture, in place of what the canvas holds. */
  upscale(program: ProgramInfo): void {
    this.setUpscaleUniforms(program, 0, 0, this.gl.drawingBufferWidth, this.gl.drawingBufferHeight);
    drawOverTarget(this.gl);
  }

  /** Enlarges the part of it that holds sprites, over what the canvas holds. */
  upscaleOver(program: ProgramInfo): void {
    const { gl, zoom, originX, originY } = this;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const box = this.splitter.coarseBox;
    const left = Math.max(0, box.left * zoom - originX);
    const top = Math.max(0, box.top * zoom - originY);
    const right = Math.min(width, box.right * zoom - originX);
    const bottom = Math.min(height, box.bottom * zoom - originY);
    if (left >= right || top >= bottom) return;
    this.setUpscaleUniforms(program, left, top, right, bottom);
    gl.viewport(left, height - bottom, right - left, bottom - top);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.viewport(0, 0, width, height);
  }

  /** How many of the first sprites to be drawn keep all their own colour, as a backdrop does. */
  countSelfLit(list: SpriteList): number {
    if (this.coarseCount > 0 || list.count > MOST_PLAIN_QUADS) return 0;
    let count = 0;
    // Sprites at depth 0 are drawn first, in the order that they were added.
    while (
      count < list.count &&
      list.depths[count] === 0 &&
      (list.words[count * SPRITE_WORDS + Word.glow] & 0xff) === 0xff
    )
      count++;
    return count;
  }

  drawFine(program: ProgramInfo, atlas: Atlas, first = this.coarseCount, end = this.count): void {
    this.batch
      .setTarget(this.gl.drawingBufferWidth, this.gl.drawingBufferHeight, true)
      .setView(this.originX, this.originY, this.zoom)
      .drawRange(program, atlas, first, end);
  }

  /** The box is the viewport, in the canvas's pixels from its top left corner. */
  private setUpscaleUniforms(
    program: ProgramInfo,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): void {
    const { uniforms, view, zoom } = this;
    uniforms.u_offset[0] = this.originX - view.left * zoom;
    uniforms.u_offset[1] = this.originY - view.top * zoom;
    const pictureWidth = (view.right - view.left) * zoom;
    const pictureHeight = (view.bottom - view.top) * zoom;
    uniforms.u_sourceBox[0] = (this.originX + left - view.left * zoom) / pictureWidth;
    uniforms.u_sourceBox[1] = (this.originY + bottom - view.top * zoom) / pictureHeight;
    uniforms.u_sourceBox[2] = (right - left) / pictureWidth;
    uniforms.u_sourceBox[3] = (top - bottom) / pictureHeight;
    uniforms.u_zoom = zoom;
    uniforms.u_windowHeight = this.gl.drawingBufferHeight;
    setUniforms(program, uniforms);
  }
}
