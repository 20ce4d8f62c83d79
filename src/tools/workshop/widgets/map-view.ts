import { STACK_PATH } from '../../../assets/asset-bundle.ts';
import { clamp } from '../../../core/numbers.ts';
import { Display } from '../../../drivers/browser/graphics/display.ts';
import { MessageBanner } from '../../../drivers/browser/message-banner.ts';
import { blobShape } from '../../../grid/blob-shapes.ts';
import { createGrid, type Size } from '../../../grid/grid.ts';
import type { Brush, Painter } from '../../../modes/workshop.ts';
import type { Assets } from '../../../renderer/assets.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { Scene } from '../../../scene/scene.ts';
import { HAZARD_MATERIALS, type TerrainStyle, TileLayer } from '../../../scene/tile-layer.ts';
import { NO_SHAPE } from '../../../systems/autotile.ts';
import { element } from '../../dom.ts';
import type { WorkshopHost } from '../host.ts';

export const CELL_PIXELS = 16;
/** The top of a wall is drawn this far above its cell. */
const WALL_RISE = 4;
const LONGEST_CANVAS = 2048;

export type MapPicture = Pick<Painter, 'brushes' | 'terrain' | 'fixtures'> & {
  readonly rows: readonly string[];
};

/** A whole map in full light, drawn by the game's own renderer with the player's sheets and shaders. */
export class MapView {
  readonly canvas = element('canvas', { className: 'map' });
  private readonly host: WorkshopHost;
  private readonly scene: Scene;
  private display: Display | undefined;
  private shown: Assets | undefined;
  private layer: TileLayer | undefined;
  private wanted: { picture: MapPicture; scale: number } | undefined;
  private isStale = false;

  constructor(host: WorkshopHost) {
    this.host = host;
    this.scene = new Scene();
    this.canvas.addEventListener('webglcontextrestored', () => (this.isStale = true));
  }

  /**
   * The map is drawn at the next `animate`, as large as fits `room` unless there is a `cellSize`. Returns the size
   * of a cell. All are in CSS pixels.
   */
  show(picture: MapPicture, room: Size, cellSize?: number): number {
    const [columns, rows] = [picture.rows[0].length, picture.rows.length];
    const toScale = devicePixelRatio / CELL_PIXELS;
    const fitting = Math.min(room.width / columns, room.height / rows) * toScale;
    const scale = cellSize ? cellSize * toScale : Math.max(0.1, fitting >= 2 ? Math.floor(fitting) : fitting);
    this.wanted = { picture, scale };
    this.isStale = true;
    return scale / toScale;
  }

  animate(): void {
    if (!this.wanted || !this.isStale) return;
    const { picture, scale } = this.wanted;
    const display = this.currentDisplay();
    if (!display.canDraw) return;
    this.isStale = false;
    const { scene } = this;
    const [width, height] = [picture.rows[0].length * CELL_PIXELS, picture.rows.length * CELL_PIXELS];
    // It is drawn at a whole zoom and then scaled down, so that all pixels look the same size. A large map that is
    // zoomed in would need too large a canvas, so the browser enlarges that.
    const zoom = clamp(Math.floor(LONGEST_CANVAS / Math.max(width, height)), 1, Math.ceil(scale));
    this.canvas.style.imageRendering = zoom < scale ? 'pixelated' : '';
    const pixelRatio = (devicePixelRatio * zoom) / scale;
    display.overrideFit(() => ({
      deviceWidth: width * zoom,
      deviceHeight: height * zoom,
      pixelRatio,
      cssPerPixel: zoom / pixelRatio,
      zoom,
      width,
      height,
    }));
    display.fitWindow();
    scene.clear();
    Object.assign(scene, { width, height, zoom });
    this.fill(picture);
    display.draw(scene);
  }

  private currentDisplay(): Display {
    const { assets } = this.host.art.display;
    const withoutEffects = { ...assets, files: { ...assets.files, [STACK_PATH]: '[]' } };
    if (this.shown !== assets) this.display?.setAssets(withoutEffects);
    this.display ??= new Display(this.canvas, new MessageBanner(document.createElement('p')), withoutEffects);
    this.shown = assets;
    return this.display;
  }

  private fill({ rows, brushes, terrain, fixtures = [] }: MapPicture): void {
    const { scene } = this;
    const size = { width: rows[0].length, height: rows.length };
    const bySymbol = new Map(brushes.map((brush) => [brush.symbol, brush]));
    const cells = [...rows.join('')].map((symbol) => bySymbol.get(symbol) ?? brushes[0]);
    const put = (ref: AnimationRef, cell: number, depth: number, rise = 0) =>
      scene.sprites
        .add(
          ref,
          ((cell % size.width) + 0.5) * CELL_PIXELS,
          (Math.floor(cell / size.width) + 0.5) * CELL_PIXELS - rise,
          depth,
        )
        .glow(1);
    if (terrain) scene.tiles = this.tile(size, cells, terrain);
    const [{ picture: ground }] = brushes;
    for (const [cell, { picture, direction, planes }] of cells.entries()) {
      const tinted = cells[cell].ground ?? brushes[0].ground;
      if (tinted) put(tinted.picture, cell, 0).tint(tinted.tint);
      if (ground) put(ground, cell, 0);
      if (!picture || picture === ground) continue;
      put(picture, cell, 1, planes ? WALL_RISE : 0);
      if (direction !== undefined) scene.sprites.turnTo(direction);
    }
    for (const { cell, picture } of fixtures) put(picture, cell, 2);
  }

  private tile({ width, height }: Size, cells: readonly Brush[], style: TerrainStyle): TileLayer {
    const old = this.layer;
    const isAlike = old?.width === width && old.height === height && old.style === style;
    const layer = isAlike ? old : new TileLayer(width, height, style);
    const grid = createGrid(width, height);
    for (let plane = 0; plane < style.pieces.length; plane++) {
      grid.cells.set(cells.map(({ planes }) => Number(planes?.includes(plane) ?? false)));
      for (let cell = 0; cell < cells.length; cell++)
        layer.setShape(plane, cell, grid.cells[cell] ? blobShape(grid, cell, Uint8Array.of(0, 1)) : NO_SHAPE);
    }
    this.layer = layer;
    return layer;
  }
}

/** The material that stands for an auto-tile plane or, without a plane, for the floor. */
export function materialOf({ materials }: TerrainStyle, plane = -1): AnimationRef {
  const [ice, lava, , pitWall] = HAZARD_MATERIALS;
  return (
    [materials.dirt, materials['rock-edge'], materials.water, ice, lava, pitWall][plane] ?? materials.floor
  );
}
