import { createGrid, type Grid, type Size, xOf, yOf } from '../grid/grid.ts';
import { NO_SHAPE } from '../systems/autotile.ts';
import { type AnimationRef, defineAnimations } from './animation-ref.ts';

export const TILE_PIXELS = 16;
/** How many cells away a shape can change the paint, through shadows, depth shading and moss. */
export const PAINT_REACH = 3;
/** Walls are the plane that digging changes, and they reach only by their faces and shadows. */
const WALLS = { plane: 0, reach: 2 };
const CHUNK_CELLS = 2;

/** The pictures that `shaders/terrain.glsl` paints the ground with, in the order that it numbers them. */
export const MATERIALS = [
  'floor',
  'moss',
  'dirt',
  'stone-centres',
  'rock-edge',
  'rock-near',
  'rock-far',
  'rock-deep',
  'dirt-face',
  'rock-face',
  'dirt-rim',
  'rock-rim',
  'water',
] as const;

/** Those that follow them. A hazard looks the same in every style, so that a player learns it once. */
export const HAZARD_MATERIALS: readonly AnimationRef[] = Object.values(
  defineAnimations('terrain/hazards', ['ice', 'lava', 'cracks', 'pit-wall', 'rims']),
);

export interface TerrainStyle {
  /** For each plane (walls, bedrock, water, ice, lava, pit): the sets of 47 shapes to choose among. */
  readonly pieces: readonly (readonly AnimationRef[])[];
  readonly materials: Readonly<Record<(typeof MATERIALS)[number], AnimationRef>>;
}

/** `right` and `bottom` lie just outside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const Fog = { unknown: 0, remembered: 128, clear: 255 } as const;

/** The ground of a scene. It lasts from frame to frame, so that a driver need redraw only what changed. */
export class TileLayer {
  readonly width: number;
  readonly height: number;
  readonly style: TerrainStyle;
  /** For each plane, each cell's shape. */
  readonly shapes: readonly Uint8Array[];
  /** For each cell, a value of Fog or one in between. */
  readonly fog: Uint8Array;
  fogChanged = true;
  /** 1 for each chunk whose paint is out of date. */
  private readonly stale: Grid;
  private readonly box: Box = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(width: number, height: number, style: TerrainStyle) {
    this.width = width;
    this.height = height;
    this.style = style;
    this.shapes = style.pieces.map(() => new Uint8Array(width * height).fill(NO_SHAPE));
    this.fog = new Uint8Array(width * height).fill(Fog.clear);
    this.stale = createGrid(Math.ceil(width / CHUNK_CELLS), Math.ceil(height / CHUNK_CELLS));
    this.markAllChanged();
  }

  setShape(plane: number, cell: number, shape: number): void {
    if (this.shapes[plane][cell] === shape) return;
    this.shapes[plane][cell] = shape;
    const x = xOf(this, cell);
    const y = yOf(this, cell);
    const reach = plane === WALLS.plane ? WALLS.reach : PAINT_REACH;
    const { left, top, right, bottom } = this.chunksOver(x - reach, y - reach, x + reach, y + reach);
    for (let row = top; row < bottom; row++)
      this.stale.cells.fill(1, row * this.stale.width + left, row * this.stale.width + right);
  }

  markAllChanged(): void {
    this.stale.cells.fill(1);
    this.fogChanged = true;
  }

  /**
   * The least box of cells that holds all that is stale between two corners, or undefined if nothing is. The
   * caller must draw it: it counts as drawn from now on. The box is good until the next call on this layer.
   */
  takeStale(firstX: number, firstY: number, lastX: number, lastY: number): Box | undefined {
    const { stale, box } = this;
    const { left, top, right, bottom } = this.chunksOver(firstX, firstY, lastX, lastY);
    box.left = this.width;
    box.top = this.height;
    box.right = box.bottom = 0;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        if (!stale.cells[row * stale.width + column]) continue;
        stale.cells[row * stale.width + column] = 0;
        box.left = Math.min(box.left, column * CHUNK_CELLS);
        box.top = Math.min(box.top, row * CHUNK_CELLS);
        box.right = Math.max(box.right, (column + 1) * CHUNK_CELLS);
        box.bottom = Math.max(box.bottom, (row + 1) * CHUNK_CELLS);
      }
    }
    return box.right > box.left ? box : undefined;
  }

  private chunksOver(firstX: number, firstY: number, lastX: number, lastY: number): Box {
    const { stale, box } = this;
    box.left = Math.max(0, Math.floor(firstX / CHUNK_CELLS));
    box.top = Math.max(0, Math.floor(firstY / CHUNK_CELLS));
    box.right = Math.min(stale.width, Math.floor(lastX / CHUNK_CELLS) + 1);
    box.bottom = Math.min(stale.height, Math.floor(lastY / CHUNK_CELLS) + 1);
    return box;
  }
}

/** The pixel at the middle of a cell. */
export function pixelX(size: Size, cell: number): number {
  return xOf(size, cell) * TILE_PIXELS + TILE_PIXELS / 2;
}

export function pixelY(size: Size, cell: number): number {
  return yOf(size, cell) * TILE_PIXELS + TILE_PIXELS / 2;
}
