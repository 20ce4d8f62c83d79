import { chance, type Random, randomBetween } from '../../../../core/random.ts';
import { cellAt, createGrid, type Grid, type Size, xOf, yOf } from '../../../../grid/grid.ts';
import { fillArea, slice } from '../../../../grid/slice.ts';
import { Tile } from '../tables/tiles.ts';
import { walledIn } from './carve.ts';

/** The floor is split into bays of about this size, each with one room. */
const BAY = { width: 14, height: 12 };
const SMALLEST_ROOM = { width: 7, height: 6 };

/** Square halls, joined by corridors two cells wide. Some corridors carry rails. */
export function carveHalls(
  size: Size,
  random: Random,
  shape: { loopPercent: number; railPercent: number },
): Grid {
  const map = createGrid(size.width, size.height);
  map.cells.fill(1);
  walledIn(map);
  const columns = Math.max(2, Math.round(size.width / BAY.width));
  const rows = Math.max(2, Math.round(size.height / BAY.height));
  const bay = { width: Math.floor((size.width - 2) / columns), height: Math.floor((size.height - 2) / rows) };
  const doors: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const width = randomBetween(random, SMALLEST_ROOM.width, Math.max(SMALLEST_ROOM.width, bay.width - 3));
      const height = randomBetween(
        random,
        SMALLEST_ROOM.height,
        Math.max(SMALLEST_ROOM.height, bay.height - 3),
      );
      const left = 1 + column * bay.width + randomBetween(random, 1, Math.max(1, bay.width - width - 1));
      const top = 1 + row * bay.height + randomBetween(random, 1, Math.max(1, bay.height - height - 1));
      fillArea(slice(map, left, top, width, height), Tile.floor);
      // Off the middle, which leaves the room space for a pool.
      doors.push(
        cellAt(map, left + (chance(random, 50) ? 1 : width - 3), top + (chance(random, 50) ? 1 : height - 3)),
      );
    }
  }
  for (const [index, door] of doors.entries()) {
    // Each room is joined to the one on its left or above it, and some to both.
    const left = index % columns > 0 ? [doors[index - 1]] : [];
    const above = index >= columns ? [doors[index - columns]] : [];
    const others = chance(random, 50) ? [...left, ...above] : [...above, ...left];
    for (const other of others.slice(0, chance(random, shape.loopPercent) ? 2 : 1))
      digCorridor(map, door, other, chance(random, shape.railPercent));
  }
  return map;
}

function digCorridor(map: Grid, from: number, to: number, hasRails: boolean): void {
  for (let cell = from; ; ) {
    for (const part of [cell, cell + 1, cell + map.width, cell + map.width + 1]) {
      if (map.cells[part] === Tile.dirt) map.cells[part] = Tile.floor;
    }
    if (hasRails) map.cells[cell] = Tile.rails;
    if (cell === to) return;
    cell += Math.sign(xOf(map, to) - xOf(map, cell)) || Math.sign(yOf(map, to) - yOf(map, cell)) * map.width;
  }
}
