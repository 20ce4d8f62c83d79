import { chance, type Random } from '../../../../core/random.ts';
import { DistanceMap } from '../../../../grid/distance-map.ts';
import { smoothByMajority } from '../../../../grid/generation/automaton.ts';
import { walkCave } from '../../../../grid/generation/random-walk.ts';
import { cellTest, createGrid, edgeDistance, type Grid, type Size } from '../../../../grid/grid.ts';
import { findRegions } from '../../../../grid/regions.ts';
import { IS_BEDROCK, Tile } from '../tables/tiles.ts';

const PASSES = 4;
/** The chance of solid ground and of bedrock by distance from the edge, so that both make a ragged rim. */
const RIM_PERCENT = [100, 60, 54];
const BEDROCK_PERCENT = [100, 62, 45, 40];
const GALLERIES = { walkers: 3, cellsAStep: 2 };
const SMALLEST_POCKET = 8;
const SMALLEST_OUTCROP = 4;
export const IS_FLOOR = cellTest((tile) => tile === Tile.floor);
const IS_NOT_BEDROCK = cellTest((tile) => tile !== Tile.bedrock);

/** Noise, smoothed into blobs of 1 and 0. */
export function blobs(size: Size, random: Random, percentAt: (cell: number) => number): Grid {
  const grid = createGrid(size.width, size.height);
  for (let cell = 0; cell < grid.cells.length; cell++)
    grid.cells[cell] = chance(random, percentAt(cell)) ? 1 : 0;
  smoothByMajority(grid, PASSES);
  return grid;
}

function rimmedBlobs(size: Size, random: Random, percents: readonly number[]): Grid {
  return blobs(size, random, (cell) => percents[Math.min(edgeDistance(size, cell), percents.length - 1)]);
}

export function bedrockBlobs(size: Size, random: Random): Grid {
  return rimmedBlobs(size, random, BEDROCK_PERCENT);
}

/** Turns 1 into dirt and 0 into floor, inside an edge of bedrock. */
export function walledIn(map: Grid): Grid {
  for (let cell = 0; cell < map.cells.length; cell++) {
    if (edgeDistance(map, cell) === 0) map.cells[cell] = Tile.bedrock;
    else map.cells[cell] = map.cells[cell] ? Tile.dirt : Tile.floor;
  }
  return map;
}

/** Rounded caverns, from a cellular automaton. */
export function carveCaverns(size: Size, random: Random, shape: { dirtPercent: number }): Grid {
  const map = walledIn(rimmedBlobs(size, random, [...RIM_PERCENT, shape.dirtPercent]));
  joinPockets(map);
  return map;
}

/** Winding galleries, from a random walk at half scale, so that none is too narrow to dodge in. */
export function carveGalleries(
  size: Size,
  random: Random,
  shape: { floorPercent: number; straightPercent: number },
): Grid {
  const { cellsAStep } = GALLERIES;
  const coarse = createGrid(
    Math.floor(size.width / cellsAStep) - 2,
    Math.floor(size.height / cellsAStep) - 2,
  );
  walkCave(coarse, random, { ...GALLERIES, ...shape });
  const map = createGrid(size.width, size.height);
  map.cells.fill(1);
  for (let cell = 0; cell < coarse.cells.length; cell++) {
    if (coarse.cells[cell]) continue;
    const corner =
      (Math.floor(cell / coarse.width) + 1) * cellsAStep * size.width +
      ((cell % coarse.width) + 1) * cellsAStep;
    for (let part = 0; part < 9; part++) {
      const isCore = part % 3 < cellsAStep && part < 3 * cellsAStep;
      if (isCore || chance(random, 60))
        map.cells[corner + (part % 3) + Math.floor(part / 3) * size.width] = 0;
    }
  }
  smoothByMajority(map, 1);
  joinPockets(walledIn(map));
  return map;
}

/** Turns dirt to bedrock wherever `outcrops` has a 1. */
export function raiseBedrock(map: Grid, outcrops: Grid): void {
  for (let cell = 0; cell < map.cells.length; cell++) {
    if (outcrops.cells[cell] && map.cells[cell] === Tile.dirt) map.cells[cell] = Tile.bedrock;
  }
  // A speck of bedrock would look like a boulder, which can be dug.
  const specks = findRegions(map, IS_BEDROCK).filter(({ length }) => length < SMALLEST_OUTCROP);
  for (const cell of specks.flat()) map.cells[cell] = Tile.dirt;
}

/** Fills the small pockets of floor, and tunnels to the rest. */
export function joinPockets(map: Grid): void {
  const [cave, ...pockets] = findRegions(map, IS_FLOOR);
  const toCave = new DistanceMap(map);
  for (const pocket of pockets) {
    if (pocket.length < SMALLEST_POCKET) for (const cell of pocket) map.cells[cell] = Tile.dirt;
  }
  for (const pocket of pockets.filter(({ length }) => length >= SMALLEST_POCKET)) {
    toCave.clear();
    for (const cell of cave) toCave.addSource(cell);
    toCave.spread(map, IS_NOT_BEDROCK);
    const nearest = pocket.reduce((best, cell) => (toCave.steps[cell] < toCave.steps[best] ? cell : best));
    const tunnel = toCave.pathFrom(nearest);
    for (const cell of tunnel) map.cells[cell] = Tile.floor;
    cave.push(...tunnel, ...pocket);
  }
}
