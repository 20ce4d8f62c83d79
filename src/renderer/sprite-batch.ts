import { type ProgramInfo, setUniforms } from 'twgl.js';
import { DepthSorter } from '../scene/depth-sort.ts';
import { SPRITE_WORDS, type SpriteList, Word } from '../scene/sprite-list.ts';
import type { Atlas } from './atlas.ts';
import { GpuReorder, MOST_REORDERED_SPRITES } from './gpu-reorder.ts';
import { Instances, MOST_PLAIN_QUADS } from './instances.ts';

/**
 * The sprite batcher. A SpriteList is already laid out as GPU instances, so drawing one takes a sort by depth,
 * one upload and one draw call.
 */
export class SpriteBatch {
  private readonly gl: WebGL2RenderingContext;
  private readonly instances: Instances;
  private reorder: GpuReorder | undefined;
  private readonly sorter = new DepthSorter();
  private readonly uniforms = {
    u_origin: new Float32Array(2),
    u_clipScale: new Float32Array(2),
    u_scale: 1,
    u_onlyBloom: false,
  };

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.instances = new Instances(gl, SPRITE_WORDS, [
      { size: 3, type: 'float', byteOffset: Word.x * 4 },
      { size: 2, type: 'u16', byteOffset: Word.animationAndFlags * 4 },
      { size: 4, type: 'unorm8', byteOffset: Word.tint * 4 },
      { size: 2, type: 'u16', byteOffset: Word.size * 4 },
      { size: 2, type: 'unorm8', byteOffset: Word.glow * 4 },
      { size: 4, type: 'unorm8', byteOffset: Word.clipBox * 4 },
    ]);
  }

  upload(list: SpriteList): void {
    const { count } = list;
    if (!list.isInDepthOrder && count > MOST_PLAIN_QUADS && count <= MOST_REORDERED_SPRITES) {
      this.reorder ??= new GpuReorder(this.gl);
      this.reorder.copy(list, this.sorter.orderOf(list), this.instances.reserve(count));
    } else this.uploadInOrder(this.sort(list), count);
  }

  /** The list's words in drawing order. */
  sort(list: SpriteList): Int32Array {
    return this.sorter.sort(list);
  }

  uploadInOrder(words: Int32Array, count: number): void {
    this.instances.upload(words, count);
  }

  /** Sets the size of the target. The canvas, unlike our textures, counts rows from the bottom. */
  setTarget(width: number, height: number, isCanvas: boolean): this {
    this.uniforms.u_clipScale[0] = 2 / width;
    this.uniforms.u_clipScale[1] = (isCanvas ? -2 : 2) / height;
    return this;
  }

  /** Sets the target's top left corner, in its own pixels, and how many of them make a game pixel. */
  setView(originX: number, originY: number, scale: number): this {
    this.uniforms.u_origin[0] = originX;
    this.uniforms.u_origin[1] = originY;
    this.uniforms.u_scale = scale;
    return this;
  }

  draw(program: ProgramInfo, atlas: Atlas, onlyBloom = false): void {
    this.prepare(program, atlas, onlyBloom);
    this.instances.draw();
  }

  drawRange(program: ProgramInfo, atlas: Atlas, first: number, end: number): void {
    this.prepare(program, atlas, false);
    this.instances.draw(first, end);
  }

  private prepare(program: ProgramInfo, atlas: Atlas, onlyBloom: boolean): void {
    this.uniforms.u_onlyBloom = onlyBloom;
    setUniforms(program, atlas.uniforms);
    setUniforms(program, this.uniforms);
  }
}
