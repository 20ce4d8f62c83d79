// Between the picture and the world: what a click has hit, and where to mark an entity or a cell.

import { NO_ENTITY } from '../../ecs/entities.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { cellAt, NO_CELL } from '../../grid/grid.ts';
import { Colour } from '../../scene/palette.ts';
import { drawRectangle } from '../../scene/panel.ts';
import type { Scene } from '../../scene/scene.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../scene/tile-layer.ts';
import type { CellLocator, View } from '../../scene/view.ts';
import { CELL } from '../../systems/position.ts';
import { componentsOf } from './describe-world.ts';

/** How far from its middle a click still hits an entity, in world pixels. Sprites stand taller than their cell. */
const REACH = 14;
const MARK = { radius: 10, arm: 4 };

type Point = readonly [x: number, y: number];

export interface Picked {
  /** NO_ENTITY if only a cell is picked. */
  readonly entity: number;
  readonly cell: number;
}

export class Picker {
  private readonly world: AnyWorld;
  private readonly scene: Scene;
  private readonly cells: CellLocator;

  constructor(world: AnyWorld, view: View, scene: Scene) {
    this.world = world;
    this.scene = scene;
    this.cells = view.cellLocator ?? {
      cellAt: (x, y) => this.cellAtPixel([scene.cameraX + x / this.scale, scene.cameraY + y / this.scale]),
      viewX: (cell) => (pixelX(world, cell) - scene.cameraX) * this.scale,
      viewY: (cell) => (pixelY(world, cell) - scene.cameraY) * this.scale,
    };
  }

  /** The nearest entity to a point of the view, and the cell there. Another click picks the next one within reach. */
  pickAt(x: number, y: number, lastEntity: number): Picked {
    const near: { eid: number; distance: number }[] = [];
    for (let eid = 1; eid < this.world.entities.slots; eid++) {
      const place = this.placeInView(eid);
      const distance = place ? Math.hypot(place[0] - x, place[1] - y) / this.scale : Infinity;
      if (distance <= REACH) near.push({ eid, distance });
    }
    near.sort((a, b) => a.distance - b.distance);
    const next = near[(near.findIndex(({ eid }) => eid === lastEntity) + 1) % near.length];
    return { entity: next?.eid ?? NO_ENTITY, cell: this.cells.cellAt(x, y) };
  }

  /** NO_CELL for an entity that is nowhere. */
  cellOf(eid: number): number {
    const place = this.placeInWorld(eid);
    return place ? this.cellAtPixel(place) : NO_CELL;
  }

  markEntity(eid: number, colour: number): void {
    const place = this.placeInView(eid);
    if (place) this.mark(place, colour);
  }

  markCell(cell: number, colour: number): void {
    if (cell !== NO_CELL) this.mark([this.cells.viewX(cell), this.cells.viewY(cell)], colour);
  }

  /** The view's pixels to one of the world's. */
  private get scale(): number {
    const { worldZoom, zoom } = this.scene;
    return (worldZoom ?? zoom) / zoom;
  }

  private cellAtPixel([x, y]: Point): number {
    return cellAt(this.world, Math.floor(x / TILE_PIXELS), Math.floor(y / TILE_PIXELS));
  }

  /** An entity is at its Position, or else on the cell that a field called `cell` names, as Heist's GridPosition does. */
  private placeInWorld(eid: number): Point | undefined {
    const { world } = this;
    if (!world.entities.exists(eid)) return undefined;
    const components = componentsOf(world);
    const { Position } = components;
    if (Position && world.entities.has(eid, Position))
      return [(Position.x[eid] * TILE_PIXELS) / CELL, (Position.y[eid] * TILE_PIXELS) / CELL];
    const placed = Object.values(components).find((each) => 'cell' in each && world.entities.has(eid, each));
    return placed && [pixelX(world, placed.cell[eid]), pixelY(world, placed.cell[eid])];
  }

  private placeInView(eid: number): Point | undefined {
    const { scene, scale } = this;
    const place = this.placeInWorld(eid);
    return place && [(place[0] - scene.cameraX) * scale, (place[1] - scene.cameraY) * scale];
  }

  /** Four corners, which leave what is inside them clear. Their dark edge shows on any ground. */
  private mark([x, y]: Point, colour: number): void {
    const { overlay } = this.scene;
    const { arm } = MARK;
    const radius = Math.round(MARK.radius * Math.max(0.6, this.scale));
    for (const edge of [1, 0]) {
      const bar = (left: number, top: number, width: number, height: number): void =>
        void drawRectangle(overlay, left - edge, top - edge, width + 2 * edge, height + 2 * edge).tint(
          edge ? Colour.ink : colour,
        );
      for (const cornerX of [x - radius, x + radius - 1])
        for (const cornerY of [y - radius, y + radius - 1]) {
          bar(cornerX > x ? cornerX - arm + 1 : cornerX, cornerY, arm, 1);
          bar(cornerX, cornerY > y ? cornerY - arm + 1 : cornerY, 1, arm);
        }
    }
  }
}
