// Under a still camera, most of a frame is like the last. So the last picture is kept, and only its dirty rectangles
// are drawn again. Each sprite that touches one is cut to it by the vertex shader. A stencil would be simpler, but a
// software renderer shades a pixel before it tests it.
import type { Scene } from '../scene/scene.ts';
import { SPRITE_WORDS, SpriteList, Word } from '../scene/sprite-list.ts';
import type { Box } from '../scene/tile-layer.ts';
import type { Atlas } from './atlas.ts';
import { CELL_PIXELS, DirtyCells, mixHash } from './dirty-cells.ts';
import { MOST_PLAIN_QUADS } from './instances.ts';
import { emptyBox, measureSprite } from './sprite-box.ts';

export type SpriteLists = Pick<Scene, 'backdrop' | 'sprites' | 'overlay'>;
type PlannedAtlas = Pick<Atlas, 'frameAt' | 'cacheWrites'>;

/** Each side of a sprite's clip box is a byte. */
const MOST_PIXELS_ACROSS = 0xff * CELL_PIXELS;
/** With more of the canvas dirty than this, it is quicker to draw straight on it. */
const MOST_DIRTY_SHARE = 0.75;
/** In the world's pixels: how far filtering carries a light past its radius. */
const LIGHT_BLUR = 4;
/** A fraction is hashed to this many steps. */
const STEPS = 4096;

/** Plans frames with no tiles and no bloom, which the game's own shaders draw. */
export class PatchPlanner {
  readonly cells = new DirtyCells();
  private readonly backdrop = new PatchedList(this.cells);
  private readonly world = new PatchedList(this.cells);
  private readonly overlay = new PatchedList(this.cells);
  private readonly patches: SpriteLists = {
    backdrop: this.backdrop.patches,
    sprites: this.world.patches,
    overlay: this.overlay.patches,
  };
  private version = 0;
  private hasPicture = false;

  /** Call when the kept picture is out of date for a reason that no scene shows. */
  forget(): void {
    this.version++;
  }

  /**
   * Returns the sprites to draw on the kept picture, once `cells.boxes` are cleared in it. Undefined if the whole scene
   * should be drawn on the canvas instead.
   */
  plan(
    scene: Scene,
    atlas: PlannedAtlas,
    { drawingBufferWidth: width, drawingBufferHeight: height }: CanvasSize,
    zoom: number,
    worldZoom: number,
  ): SpriteLists | undefined {
    const { cells, backdrop, world, overlay } = this;
    const spriteCount = scene.backdrop.count + scene.sprites.count + scene.overlay.count;
    if (spriteCount > MOST_PLAIN_QUADS || Math.max(width, height) > MOST_PIXELS_ACROSS) {
      this.forget();
      return undefined;
    }
    const isLit = scene.worldZoom === undefined;
    const seed = mixHash(mixHash(mixHash(1, this.version), atlas.cacheWrites), isLit ? scene.ambient : -1);
    cells.beginFrame(width, height, seed);
    backdrop.aim(0, 0, zoom).note(scene.backdrop, atlas, false);
    world.aim(Math.round(scene.cameraX * worldZoom), Math.round(scene.cameraY * worldZoom), worldZoom);
    world.note(scene.sprites, atlas, isLit);
    world.noteLights(scene);
    overlay.aim(0, 0, zoom).note(scene.overlay, atlas, false);

    const hadPicture = this.hasPicture;
    this.hasPicture = cells.endFrame() <= MOST_DIRTY_SHARE * cells.columns * cells.rows;
    if (!this.hasPicture) return undefined;
    if (!hadPicture) cells.markAll();
    backdrop.cut(scene.backdrop);
    world.cut(scene.sprites);
    overlay.cut(scene.overlay);
    return this.patches;
  }
}

type CanvasSize = Pick<WebGL2RenderingContext, 'drawingBufferWidth' | 'drawingBufferHeight'>;

/** One list of a scene, under its camera. */
class PatchedList {
  readonly patches = new SpriteList();
  private readonly cells: DirtyCells;
  private readonly view = emptyBox();
  private readonly box = emptyBox();
  /** By sprite: the box of cells that it touches, packed as a clip box. */
  private readonly touched = new Int32Array(MOST_PLAIN_QUADS);
  private originX = 0;
  private originY = 0;
  private zoom = 1;
  private cameraHash = 0;

  constructor(cells: DirtyCells) {
    this.cells = cells;
  }

  /** The origin is the canvas's top left corner, in its own pixels from the world's. */
  aim(originX: number, originY: number, zoom: number): this {
    const { view, cells } = this;
    this.originX = originX;
    this.originY = originY;
    this.zoom = zoom;
    this.cameraHash = mixHash(mixHash(mixHash(1, (zoom * STEPS) | 0), originX), originY);
    view.left = Math.floor(originX / zoom) - 1;
    view.top = Math.floor(originY / zoom) - 1;
    view.right = Math.ceil((originX + cells.columns * CELL_PIXELS) / zoom) + 1;
    view.bottom = Math.ceil((originY + cells.rows * CELL_PIXELS) / zoom) + 1;
    return this;
  }

  /** Light is read at a sprite's exact place. An unlit one's place counts only by the pixel that it snaps to. */
  note(list: SpriteList, atlas: PlannedAtlas, isLit: boolean): void {
    const { words, floats, depths, count } = list;
    const { box, zoom } = this;
    for (let sprite = 0; sprite < count; sprite++) {
      const start = sprite * SPRITE_WORDS;
      const frame = measureSprite(list, start, atlas, this.view, box);
      let hash = mixHash(mixHash(this.cameraHash, depths[sprite]), frame?.endMs ?? words[start + Word.time]);
      for (let word: number = Word.x; word <= Word.y; word++)
        hash = mixHash(hash, isLit ? words[start + word] : Math.round(floats[start + word] * zoom));
      for (let word: number = Word.animationAndFlags; word <= Word.glow; word++)
        hash = mixHash(hash, words[start + word]);
      this.turnBoxToCells();
      this.cells.add(box, hash);
      this.touched[sprite] = packBox(box);
    }
  }

  noteLights({ lights }: Scene): void {
    const { box } = this;
    for (let index = 0; index < lights.count; index++) {
      const { style, x, y, brightness, angle } = lights.items[index];
      const reach = style.radius + LIGHT_BLUR;
      box.left = Math.floor(x - reach);
      box.top = Math.floor(y - reach);
      box.right = Math.ceil(x + reach);
      box.bottom = Math.ceil(y + reach);
      let hash = mixHash(mixHash(this.cameraHash, (x * STEPS) | 0), (y * STEPS) | 0);
      hash = mixHash(mixHash(hash, style.colour), (style.strength * brightness * STEPS) | 0);
      hash = mixHash(mixHash(hash, (style.radius * STEPS) | 0), style.isBeam ? (angle * STEPS) | 1 : 0);
      this.turnBoxToCells();
      this.cells.add(box, hash);
    }
  }

  /** Fills `patches` with a copy of each sprite for each dirty box that it touches. */
  cut(list: SpriteList): void {
    const { patches, touched } = this;
    const { boxes } = this.cells;
    patches.clear();
    for (let sprite = 0; sprite < list.count; sprite++) {
      const left = touched[sprite] & 0xff;
      const top = (touched[sprite] >> 8) & 0xff;
      const right = (touched[sprite] >> 16) & 0xff;
      const bottom = touched[sprite] >>> 24;
      for (let index = 0; index < boxes.count; index++) {
        const dirty = boxes.items[index];
        if (dirty.left >= right || dirty.right <= left || dirty.top >= bottom || dirty.bottom <= top)
          continue;
        patches.addCopy(list, sprite);
        patches.words[(patches.count - 1) * SPRITE_WORDS + Word.clipBox] = packBox(dirty);
      }
    }
  }

  /** From the world's pixels to the cells of the canvas that hold them. */
  private turnBoxToCells(): void {
    const { box, zoom, originX, originY } = this;
    const { columns, rows } = this.cells;
    box.left = Math.max(0, Math.floor((box.left * zoom - originX) / CELL_PIXELS));
    box.top = Math.max(0, Math.floor((box.top * zoom - originY) / CELL_PIXELS));
    box.right = Math.min(columns, Math.ceil((box.right * zoom - originX) / CELL_PIXELS));
    box.bottom = Math.min(rows, Math.ceil((box.bottom * zoom - originY) / CELL_PIXELS));
    if (box.left >= box.right || box.top >= box.bottom) box.left = box.top = box.right = box.bottom = 0;
  }
}

function packBox({ left, top, right, bottom }: Box): number {
  return left | (top << 8) | (right << 16) | (bottom << 24);
}
