import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { createRandom, randomBelow } from '../../src/core/random.ts';
import { cellCosts, cellTest, createGrid } from '../../src/grid/index.ts';

export const MOVING_AI = fileURLToPath(new URL('../../../shared/grid/movingai', import.meta.url));
export const hasMovingAi = existsSync(MOVING_AI);

// 0 is floor, 1 is wall, and 2 and 3 are rough ground.
export const OPEN = cellTest((value) => value !== 1);
export const WALL = cellTest((value) => value === 1);
export const TERRAIN = cellCosts((value) => [2, 0, 3, 9][value] ?? 0);

export const rows = (...lines) => lines.join('\n');

export function holds(runs, ...parts) {
  fc.assert(fc.property(...parts), { seed: 4, numRuns: process.env.SOAK ? runs * 50 : runs });
}

/** Maps with open edges, often of a size near a whole number of words. `roll(n)` is seeded, and below n. */
export const maps = fc
  .record({
    long: fc.oneof(
      fc.integer({ min: 1, max: 20 }),
      fc.constantFrom(26, 27, 28, 29, 31, 32, 33, 55, 56, 63, 64, 65, 96, 97),
    ),
    short: fc.integer({ min: 1, max: 14 }),
    isTall: fc.boolean(),
    wallPercent: fc.constantFrom(0, 3, 10, 20, 30, 45),
    seed: fc.nat(),
  })
  .map(({ long, short, isTall, wallPercent, seed }) => {
    const random = createRandom(String(seed));
    const roll = (limit) => randomBelow(random, limit);
    const grid = isTall ? createGrid(short, long) : createGrid(long, short);
    for (const cell of grid.cells.keys())
      grid.cells[cell] = roll(100) < wallPercent ? 1 : [0, 0, 2, 3][roll(4)];
    return { grid, roll, anyCell: () => roll(grid.cells.length) };
  });

/** What the step costs by the rules as the manual gives them, or Infinity if it is not allowed. */
export function stepCost({ width, cells }, costs, diagonals, from, to) {
  const dx = (to % width) - (from % width);
  const dy = Math.floor(to / width) - Math.floor(from / width);
  const isOpen = [from, to, from + dx, from + dy * width].every((cell) => costs[cells[cell]]);
  if (!isOpen || Math.max(Math.abs(dx), Math.abs(dy)) !== 1 || (dx && dy && !diagonals)) return Infinity;
  return costs[cells[to]] * Math.hypot(dx, dy);
}

/** The cost from each cell to the nearest open goal, by relaxing every step until nothing changes. */
export function plainCosts(grid, costs, diagonals, goals) {
  const { width, cells } = grid;
  const best = Array.from(cells, (_, cell) => (goals.includes(cell) ? 0 : Infinity));
  const changed = [...goals];
  for (const to of changed) {
    for (const from of [-width, 0, width].flatMap((row) => [to + row - 1, to + row, to + row + 1])) {
      const cost = best[to] + stepCost(grid, costs, diagonals, from, to);
      if (!(cost < best[from] - 1e-9)) continue;
      best[from] = cost;
      changed.push(from);
    }
  }
  return best;
}
