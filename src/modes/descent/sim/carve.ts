import { chance, type Random } from '../../../core/random.ts';
import { smoothByMajority } from '../../../grid/automaton.ts';
import { distancesFrom } from '../../../grid/distance-map.ts';
import { cellTest, createGrid, edgeDistance, type Grid, type Size } from '../../../grid/grid.ts';
import { findRegions } from '../../../grid/regions.ts';
import { IS_BEDROCK, IS_OPEN, Tile } from './tiles.ts';

const SOLID_PERCENT = 50;
const PASSES = 4;
/** The chance of bedrock by distance from the edge, so that it makes a ragged rim and a few outcrops. */
const BEDROCK_PERCENT = [100, 62, 45, 40];
const SMALLEST_POCKET = 8;
const SMALLEST_OUTCROP = 4;
const IS_NOT_BEDROCK = cellTest((tile) => tile !== Tile.bedrock);

function blobs(size: Size, random: Random, percentAt: (cell: number) => number): Grid {
  const grid = createGrid(size.width, size.height);
  for (let cell = 0; cell < grid.cells.length; cell++)
    grid.cells[cell] = chance(random, percentAt(cell)) ? 1 : 0;
  smoothByMajority(grid, PASSES);
  return grid;
}

/** A Loam cave of floor, dirt and bedrock, whose floor is all of a piece. */
export function carveCave(size: Size, random: Random): Grid {
  const map = blobs(size, random, () => SOLID_PERCENT);
  const lastRing = BEDROCK_PERCENT.length - 1;
  const bedrock = blobs(
    size,
    random,
    (cell) => BEDROCK_PERCENT[Math.min(edgeDistance(size, cell), lastRing)],
  );
  for (let cell = 0; cell < map.cells.length; cell++) {
    if (edgeDistance(map, cell) === 0) map.cells[cell] = Tile.bedrock;
    else map.cells[cell] = map.cells[cell] ? Tile.dirt : Tile.floor;
  }
  // Tunnels are dug before the outcrops rise, so nothing can be in their way.
  joinPockets(map);
  for (let cell = 0; cell < map.cells.length; cell++) {
    if (bedrock.cells[cell] && map.cells[cell] === Tile.dirt) map.cells[cell] = Tile.bedrock;
  }
  // A speck of bedrock would look like a boulder, which can be dug.
  const specks = findRegions(map, IS_BEDROCK).filter(({ length }) => length < SMALLEST_OUTCROP);
  for (const cell of specks.flat()) map.cells[cell] = Tile.dirt;
  return map;
}

function joinPockets(map: Grid): void {
  const [cave, ...pockets] = findRegions(map, IS_OPEN);
  for (const pocket of pockets) {
    if (pocket.length < SMALLEST_POCKET) for (const cell of pocket) map.cells[cell] = Tile.dirt;
  }
  for (const pocket of pockets.filter(({ length }) => length >= SMALLEST_POCKET)) {
    const toCave = distancesFrom(map, cave, IS_NOT_BEDROCK);
    const nearest = pocket.reduce((best, cell) => (toCave.steps[cell] < toCave.steps[best] ? cell : best));
    const tunnel = toCave.pathFrom(nearest);
    for (const cell of tunnel) map.cells[cell] = Tile.floor;
    cave.push(...tunnel, ...pocket);
  }
}
