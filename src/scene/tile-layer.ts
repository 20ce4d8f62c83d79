import { type Size, xOf, yOf } from '../grid/grid.ts';
import { NO_SHAPE } from '../systems/autotile.ts';
import type { Look } from './look.ts';

export const TILE_PIXELS = 16;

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

export interface TerrainStyle {
  /** For each plane (walls, bedrock, water): the sets of 47 shapes to choose among. */
  readonly pieces: readonly (readonly Look[])[];
  readonly materials: Readonly<Record<(typeof MATERIALS)[number], Look>>;
}

/** In cells. It is empty when `right` is not past `left`. */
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
  readonly changed: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** For each cell, a value of Fog or one in between. */
  readonly fog: Uint8Array;
  fogChanged = true;

  constructor(width: number, height: number, style: TerrainStyle) {
    this.width = width;
    this.height = height;
    this.style = style;
    this.shapes = style.pieces.map(() => new Uint8Array(width * height).fill(NO_SHAPE));
    this.fog = new Uint8Array(width * height).fill(Fog.clear);
    this.markAllChanged();
  }

  setShape(plane: number, cell: number, shape: number): void {
    if (this.shapes[plane][cell] === shape) return;
    this.shapes[plane][cell] = shape;
    const { changed } = this;
    changed.left = Math.min(changed.left, xOf(this, cell));
    changed.top = Math.min(changed.top, yOf(this, cell));
    changed.right = Math.max(changed.right, xOf(this, cell) + 1);
    changed.bottom = Math.max(changed.bottom, yOf(this, cell) + 1);
  }

  markAllChanged(): void {
    Object.assign(this.changed, { left: 0, top: 0, right: this.width, bottom: this.height });
    this.fogChanged = true;
  }

  markDrawn(): void {
    Object.assign(this.changed, { left: this.width, top: this.height, right: 0, bottom: 0 });
  }
}

/** The pixel at the middle of a cell. */
export function pixelX(size: Size, cell: number): number {
  return xOf(size, cell) * TILE_PIXELS + TILE_PIXELS / 2;
}

export function pixelY(size: Size, cell: number): number {
  return yOf(size, cell) * TILE_PIXELS + TILE_PIXELS / 2;
}
