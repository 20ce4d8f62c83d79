import { checkWhole } from '../checks.ts';
import { kingDistance, xOf, yOf } from '../grid.ts';
import type { Vision } from './vision.ts';

/** The light of many sources, added up. Each shines where a vision sees from it, and fades in a circle. */
export class LightMap {
  /** For each cell, its light from 0 to 255. */
  readonly levels: Uint8ClampedArray;
  private readonly vision: Vision;

  /** Each light makes `vision` look from it, so give the map one of its own. */
  constructor(vision: Vision) {
    this.vision = vision;
    this.levels = new Uint8ClampedArray(vision.cells.length);
  }

  clear(): this {
    this.levels.fill(0);
    return this;
  }

  addLight(source: number, radius: number, brightness = 255): this {
    checkWhole('brightness', brightness, 0, 255);
    const { vision, levels } = this;
    const { grid, cells, count } = vision.lookFrom(source, radius);
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      const dx = xOf(grid, cell) - xOf(grid, source);
      const dy = yOf(grid, cell) - yOf(grid, source);
      const haze = vision.distanceTo(cell) - kingDistance(grid, source, cell);
      const share = 1 - (Math.sqrt(dx * dx + dy * dy) + haze) / (radius + 1);
      if (share > 0) levels[cell] += Math.round(brightness * share);
    }
    return this;
  }
}
