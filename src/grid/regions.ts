import { DistanceMap } from './distance-map.ts';
import type { CellTest, Grid } from './grid.ts';

/** The cells of each four-way connected group of passable cells, largest group first. */
export function findRegions(grid: Grid, passable: CellTest): number[][] {
  const regions: number[][] = [];
  const flood = new DistanceMap(grid);
  const taken = new Uint8Array(grid.cells.length);
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (taken[cell] || !passable[grid.cells[cell]]) continue;
    flood.clear().addSource(cell).spread(grid, passable);
    const region = Array.from(flood.reached.subarray(0, flood.reachedCount));
    for (const member of region) taken[member] = 1;
    regions.push(region);
  }
  return regions.sort((a, b) => b.length - a.length);
}
