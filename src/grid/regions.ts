import { checkCell, checkGrid, checkTable, checkWhole } from './checks.ts';
import { DistanceMap, UNREACHED } from './distance-map.ts';
import type { CellTest, Grid, Size } from './grid.ts';
import { type Area, cloneArea, mapCells } from './slice.ts';

const NO_REGION = -1;

/** Connected groups of passable cells. As no step cuts a corner, they are the same with diagonals or without. */
export class RegionMap {
  /** For each cell, the number of its region, or -1 if it is blocked. */
  readonly labels: Int32Array;
  count = 0;
  /** Region `n` lies in `flood.reached`, from `bounds[n]` up to `bounds[n + 1]`. */
  private readonly bounds = [0];
  private readonly flood: DistanceMap;
  private readonly size: Size;

  constructor(size: Size) {
    this.flood = new DistanceMap(size);
    this.size = { width: size.width, height: size.height };
    this.labels = new Int32Array(size.width * size.height).fill(NO_REGION);
  }

  /** Numbers the regions from 0, in the reading order of their first cells. */
  label(grid: Grid, passable: CellTest): this {
    checkGrid(grid, this.size);
    checkTable('passable', passable);
    const { labels, flood, bounds } = this;
    labels.fill(NO_REGION);
    flood.clear();
    this.count = 0;
    for (let cell = 0; cell < labels.length; cell++) {
      if (labels[cell] !== NO_REGION || !passable[grid.cells[cell]]) continue;
      const first = flood.reachedCount;
      flood.addSource(cell).spreadFrom(first, grid, passable, UNREACHED);
      for (let index = first; index < flood.reachedCount; index++) labels[flood.reached[index]] = this.count;
      bounds[++this.count] = flood.reachedCount;
    }
    return this;
  }

  connects(from: number, to: number): boolean {
    checkCell('from', this.size, from);
    checkCell('to', this.size, to);
    return this.labels[from] !== NO_REGION && this.labels[from] === this.labels[to];
  }

  /** A view that the next call of `label` overwrites. */
  cellsOf(region: number): Int32Array {
    checkWhole('region', region, 0, this.count - 1);
    return this.flood.reached.subarray(this.bounds[region], this.bounds[region + 1]);
  }
}

/** The cells of each region, largest region first. */
export function findRegions(grid: Grid, passable: CellTest): number[][] {
  const map = new RegionMap(grid).label(grid, passable);
  const regions = Array.from({ length: map.count }, (_, region) => Array.from(map.cellsOf(region)));
  return regions.sort((a, b) => b.length - a.length);
}

/** Fills every region but the largest with `value`, and returns how many cells that one has. */
export function keepLargestRegion(area: Area, passable: CellTest, value: number): number {
  checkWhole('value', value, 0, 255);
  const map = new RegionMap(area).label(cloneArea(area), passable);
  let largest = NO_REGION;
  let mostCells = 0;
  for (let region = 0; region < map.count; region++) {
    const { length } = map.cellsOf(region);
    if (length > mostCells) [largest, mostCells] = [region, length];
  }
  mapCells(area, (old, x, y) => (passable[old] && map.labels[y * area.width + x] !== largest ? value : old));
  return mostCells;
}
