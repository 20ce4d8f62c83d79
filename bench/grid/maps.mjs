import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { RNG } from 'rot-js';
import { check } from '../measure.mjs';
import { IS_OPEN, readMap, readScenario, toolkit } from './toolkit.mjs';

const { createGrid, DijkstraMap, keepLargestRegion, mapCells, setCell, xOf, yOf } = toolkit;
const LARGE_MAPS = ['64room_000', 'maze512-32-9'];
const ROOM = 64;
const DOOR_CHANCE = 0.8;
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** `count` items, evenly spaced. Scenarios go from short to long, so this takes in every length. */
export function spread(items, count) {
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)],
  );
}

export function openCells(grid) {
  return [...grid.cells.keys()].filter((cell) => grid.cells[cell] === 0);
}

/** Peers take x and y, and should not pay for working them out. */
function site(name, grid, queries) {
  const placed = queries.map((query) => ({
    ...query,
    startX: xOf(grid, query.start),
    startY: yOf(grid, query.start),
    goalX: xOf(grid, query.goal),
    goalY: yOf(grid, query.goal),
  }));
  const rows = Array.from({ length: grid.height }, (_, y) => [
    ...grid.cells.subarray(y * grid.width, (y + 1) * grid.width),
  ]);
  const isOpen = (x, y) =>
    x >= 0 && y >= 0 && x < grid.width && y < grid.height && grid.cells[y * grid.width + x] === 0;
  return { name, grid, rows, isOpen, queries: placed };
}

export function caveSite() {
  const path = pathOf('../../tests/grid/data/cave80x24.map');
  const grid = readMap(path);
  return site('cave', grid, readScenario(`${path}.scen`, grid));
}

/** A stand-in for the rooms map: walls every 64 cells, most with a door somewhere. */
function generatedSite(queryCount) {
  const grid = createGrid(512, 512);
  mapCells(grid, (_, x, y) => (x % ROOM === 0 || y % ROOM === 0 ? 1 : 0));
  RNG.setSeed(1);
  for (let y = 0; y < grid.height; y += ROOM) {
    for (let x = 0; x < grid.width; x += ROOM) {
      if (RNG.getUniform() < DOOR_CHANCE) setCell(grid, x + RNG.getUniformInt(1, ROOM - 1), y, 0);
      if (RNG.getUniform() < DOOR_CHANCE) setCell(grid, x, y + RNG.getUniformInt(1, ROOM - 1), 0);
    }
  }
  keepLargestRegion(grid, IS_OPEN, 1);
  const ends = spread(openCells(grid), queryCount);
  const map = new DijkstraMap(grid, { diagonals: true });
  const queries = ends.map((goal, index) => {
    const { reached, reachedCount, costs } = map.clear().addSource(goal).spread(grid, IS_OPEN);
    const start = reached[Math.floor(((index + 0.5) * reachedCount) / queryCount)];
    return { start, goal, length: costs[start] };
  });
  return site('generated', grid, queries);
}

/** The two 512×512 Moving AI maps, or a seeded map of that size where they are absent. */
export function largeSites(queryCount, say) {
  const paths = LARGE_MAPS.map((name) => pathOf(`../../../shared/grid/movingai/${name}.map`));
  if (!paths.every(existsSync)) {
    say('../shared/grid/movingai is absent, so this uses a generated 512×512 map of rooms');
    return [generatedSite(queryCount)];
  }
  return paths.map((path, index) => {
    const grid = readMap(path);
    return site(LARGE_MAPS[index], grid, spread(readScenario(`${path}.scen`, grid), queryCount));
  });
}

/** Checks that `points` are a legal walk between the query's ends, either way round, and returns its length. */
export function walkedLength({ isOpen }, query, points, who) {
  const ends = [points[0], points.at(-1)].map(String);
  const wanted = [`${query.startX},${query.startY}`, `${query.goalX},${query.goalY}`];
  check(
    wanted.every((end) => ends.includes(end)),
    `${who} did not join ${wanted.join(' to ')}`,
  );
  let length = 0;
  for (let index = 1; index < points.length; index++) {
    const [[fromX, fromY], [x, y]] = [points[index - 1], points[index]];
    const isStep = Math.max(Math.abs(x - fromX), Math.abs(y - fromY)) === 1;
    check(
      isStep && isOpen(x, y) && isOpen(fromX, y) && isOpen(x, fromY),
      `${who} made an illegal step to ${x},${y}`,
    );
    length += Math.hypot(x - fromX, y - fromY);
  }
  return length;
}

export function pointsOf(grid, { cells, count }) {
  return Array.from(cells.subarray(0, count), (cell) => [xOf(grid, cell), yOf(grid, cell)]);
}
