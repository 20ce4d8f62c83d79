import { cellAt, type Grid, NO_CELL } from './grid.ts';

function countBlock(grid: Grid, cells: Uint8Array, x: number, y: number): number {
  let count = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const cell = cellAt(grid, x + dx, y + dy);
      count += cell === NO_CELL ? 1 : cells[cell];
    }
  }
  return count;
}

/**
 * Turns noise of 0s and 1s into caves: in each pass, a cell becomes 1 when at least five of its 3×3 block
 * are. Cells off the map count as 1.
 */
export function smoothByMajority(grid: Grid, passes: number): void {
  const before = new Uint8Array(grid.cells.length);
  for (let pass = 0; pass < passes; pass++) {
    before.set(grid.cells);
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) {
        grid.cells[y * grid.width + x] = countBlock(grid, before, x, y) >= 5 ? 1 : 0;
      }
    }
  }
}
