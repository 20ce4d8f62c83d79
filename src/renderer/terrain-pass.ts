import { setUniforms } from 'twgl.js';
import { hashPlace } from '../core/hash.ts';
import type { Pane, Scene } from '../scene/scene.ts';
import { SpriteList } from '../scene/sprite-list.ts';
import {
  type Box,
  Fog,
  HAZARD_MATERIALS,
  MATERIALS,
  PAINT_REACH,
  pixelX,
  pixelY,
  TILE_PIXELS,
  type TileLayer,
} from '../scene/tile-layer.ts';
import { NO_SHAPE } from '../systems/autotile.ts';
import type { Atlas } from './atlas.ts';
import type { Programs } from './programs.ts';
import { SpriteBatch } from './sprite-batch.ts';
import { createTexture, drawOverTarget, sizeTexture, Target } from './target.ts';

/** Walls and bedrock have a channel of the mask each. The rest never share a cell, and are levels of blue. */
const PLANE_TINTS = [0xff0000, 0x00ff00, 0x000040, 0x000080, 0x0000c0, 0x0000ff];
/**
 * In cells: how far an auto-tile piece overhangs its cell, and how far off the view a wall can still cast a
 * shadow.
 */
const PIECE_REACH = 1;
const VIEW_MARGIN = 5;

/**
 * Caches the map in one texture. Auto-tile pieces are stamped into a mask, and a shader paints the materials
 * through it. It paints what comes into view, and repaints only around the cells that changed.
 */
export class TerrainPass {
  readonly uniforms;
  /** What the last `update` did: the cells that it painted, and whether it changed anything at all. */
  readonly painted: Box[] = [];
  hasChanged = false;
  /** Whether any of those cells is in the view, and not only in its margin. */
  hasPaintedView = false;
  private readonly gl: WebGL2RenderingContext;
  private readonly mask: Target;
  private readonly paint: Target;
  private readonly pieces = new SpriteList();
  private readonly batch: SpriteBatch;
  private layer: TileLayer | undefined;
  private isAllStale = false;
  /** The atlas in which `u_materials` was looked up. */
  private atlas: Atlas | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.mask = new Target(gl);
    this.paint = new Target(gl);
    this.batch = new SpriteBatch(gl);
    this.uniforms = {
      u_terrain: this.paint.texture,
      u_fog: sizeTexture(gl, createTexture(gl, gl.LINEAR), 1, 1),
      u_mapSize: new Float32Array([1, 1]),
      u_materials: new Int32Array((MATERIALS.length + HAZARD_MATERIALS.length) * 4),
    };
    this.forgetMap();
  }

  /** Call when the shaders or the sheets have changed. */
  repaintAll(): void {
    this.layer?.markAllChanged();
    this.isAllStale = true;
  }

  /** Whether the present map is painted with any of these sheets. */
  usesAny(sheets: readonly string[]): boolean {
    if (!this.layer) return false;
    const { pieces, materials } = this.layer.style;
    const animations = [...pieces.flat(), ...Object.values(materials), ...HAZARD_MATERIALS];
    return animations.some(({ sheet }) => sheets.includes(sheet));
  }

  update(scene: Scene, programs: Programs, atlas: Atlas): void {
    const layer = scene.tiles;
    this.painted.length = 0;
    this.hasPaintedView = false;
    this.hasChanged = layer !== this.layer || layer?.fogChanged === true;
    if (layer !== this.layer) {
      this.layer = layer;
      this.atlas = undefined;
      if (layer) this.repaintAll();
      else this.forgetMap();
    }
    if (!layer) return;
    if (atlas !== this.atlas) this.findMaterials(layer, atlas);
    if (layer.fogChanged) this.uploadFog(layer.fog, layer.width, layer.height);
    layer.fogChanged = false;
    if (scene.panes.length === 0) this.paintStale(layer, scene, programs, atlas);
    for (let index = 0; index < scene.panes.length; index++)
      this.paintStale(layer, scene.panes[index], programs, atlas);
  }

  private paintStale(layer: TileLayer, pane: Pane, programs: Programs, atlas: Atlas): void {
    const box = this.takeStale(layer, pane);
    if (!box) return;

    const { gl } = this;
    this.painted.push({ ...box });
    this.hasChanged = true;
    this.uniforms.u_mapSize.set([layer.width * TILE_PIXELS, layer.height * TILE_PIXELS]);
    gl.enable(gl.SCISSOR_TEST);
    this.stampMask(layer, box, programs, atlas);
    this.paintGround(box, programs, atlas);
    gl.disable(gl.SCISSOR_TEST);
  }

  /**
   * The view comes first, and the four sides of its margin wait for frames of their own. One box round both a dug cell
   * and a strip that has scrolled in would hold most of the view.
   */
  private takeStale(layer: TileLayer, { cameraX, cameraY, width, height }: Pane): Box | undefined {
    const left = Math.floor(cameraX / TILE_PIXELS);
    const top = Math.floor(cameraY / TILE_PIXELS);
    const right = left + Math.ceil(width / TILE_PIXELS);
    const bottom = top + Math.ceil(height / TILE_PIXELS);
    const margin = this.isAllStale ? VIEW_MARGIN : 0;
    this.isAllStale = false;
    const inView = layer.takeStale(left - margin, top - margin, right + margin, bottom + margin);
    this.hasPaintedView = inView !== undefined;
    return (
      inView ??
      layer.takeStale(left - VIEW_MARGIN, top, left, bottom) ??
      layer.takeStale(right, top, right + VIEW_MARGIN, bottom) ??
      layer.takeStale(left - VIEW_MARGIN, top - VIEW_MARGIN, right + VIEW_MARGIN, top) ??
      layer.takeStale(left - VIEW_MARGIN, bottom, right + VIEW_MARGIN, bottom + VIEW_MARGIN)
    );
  }

  /** With no tiles, nothing is fogged and nothing casts a shadow. */
  private forgetMap(): void {
    this.uploadFog(Uint8Array.of(Fog.clear), 1, 1);
    this.paint.bind(1, 1).clear();
  }

  private uploadFog(fog: Uint8Array, width: number, height: number): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.uniforms.u_fog);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, width, height, 0, gl.RED, gl.UNSIGNED_BYTE, fog);
  }

  private bindAround(target: Target, { left, top, right, bottom }: Box, reach: number): Target {
    const [width, height] = this.uniforms.u_mapSize;
    this.gl.scissor(
      (left - reach) * TILE_PIXELS,
      (top - reach) * TILE_PIXELS,
      (right - left + 2 * reach) * TILE_PIXELS,
      (bottom - top + 2 * reach) * TILE_PIXELS,
    );
    return target.bind(width, height);
  }

  private stampMask(layer: TileLayer, box: Box, programs: Programs, atlas: Atlas): void {
    const { gl, pieces } = this;
    const { left, top, right, bottom } = box;
    const reach = PAINT_REACH + PIECE_REACH;
    pieces.clear();
    for (let y = Math.max(0, top - reach); y < Math.min(layer.height, bottom + reach); y++) {
      for (let x = Math.max(0, left - reach); x < Math.min(layer.width, right + reach); x++) {
        addPieces(pieces, layer, y * layer.width + x);
      }
    }
    this.bindAround(this.mask, box, PAINT_REACH).clear();
    const [width, height] = this.uniforms.u_mapSize;
    gl.blendEquation(gl.MAX);
    this.batch.upload(pieces);
    this.batch.setTarget(width, height, false).draw(programs.use('overlay'), atlas);
    gl.blendEquation(gl.FUNC_ADD);
  }

  private findMaterials({ style }: TileLayer, atlas: Atlas): void {
    this.atlas = atlas;
    const materials = [...MATERIALS.map((name) => style.materials[name]), ...HAZARD_MATERIALS];
    for (const [index, animation] of materials.entries()) {
      const [{ x, y, width, height }] = atlas.framesOf(animation);
      this.uniforms.u_materials.set([x, y, width, height], index * 4);
    }
  }

  private paintGround(box: Box, programs: Programs, atlas: Atlas): void {
    const { u_materials } = this.uniforms;
    this.bindAround(this.paint, box, 0);
    setUniforms(programs.use('terrain'), { ...atlas.uniforms, u_materials, u_mask: this.mask.texture });
    drawOverTarget(this.gl);
  }
}

function addPieces(pieces: SpriteList, layer: TileLayer, cell: number): void {
  for (let plane = 0; plane < layer.shapes.length; plane++) {
    const variants = layer.style.pieces[plane];
    const shape = layer.shapes[plane][cell];
    if (shape === NO_SHAPE) continue;
    // The same variant in every plane, so that bedrock covers its own wall exactly.
    const animation = variants[hashPlace(cell, 0) % variants.length];
    pieces.add(animation, pixelX(layer, cell), pixelY(layer, cell)).frame(shape).tint(PLANE_TINTS[plane]);
  }
}
