import { defineCache } from '../../../ecs/world.ts';
import { cellCosts, cellTest, createGrid, type Grid } from '../../../grid/grid.ts';
import { TILES, Tile } from './tiles.ts';
import type { HeistWorld } from './world.ts';

/** Stands in for the tile of a cell with smoke over it. */
export const SMOKY = 255;
const SMOKE_HAZE = 5;

export const SIGHT_COSTS = cellCosts((tile) => {
  if (tile === SMOKY) return SMOKE_HAZE;
  return tile >= TILES.kinds.length || TILES.opaque[tile] ? 0 : (TILES.kinds[tile].haze ?? 1);
});
export const BLOCKS_SIGHT = cellTest((tile) => SIGHT_COSTS[tile] === 0);
const IS_LISTED = cellTest(
  (tile) =>
    TILES.kinds[tile]?.lightRadius !== undefined || tile === Tile.coldBrazier || tile === Tile.openDoor,
);

/** Lists of the special cells, rebuilt when the map changes, so that no system has to scan the map. */
export interface MapIndex {
  /** The tiles, with SMOKY where there is smoke. Lines of sight and scents are traced over this. */
  readonly sightMap: Grid;
  readonly lights: number[];
  readonly coldBraziers: number[];
  readonly openDoors: number[];
  readonly smoke: number[];
  readonly barricades: number[];
  mapVersion: number | undefined;
}

const cacheOf = defineCache(
  ({ width, height }: HeistWorld): MapIndex => ({
    sightMap: createGrid(width, height),
    lights: [],
    coldBraziers: [],
    openDoors: [],
    smoke: [],
    barricades: [],
    mapVersion: undefined,
  }),
);

/** Whatever makes or clears smoke must raise `mapVersion`, as an edit does. */
export function mapIndexOf(world: HeistWorld): MapIndex {
  const index = cacheOf(world);
  if (index.mapVersion === world.state.mapVersion) return index;
  index.mapVersion = world.state.mapVersion;
  const { tile, smokeTurns } = world.cells;
  const { sightMap, lights, coldBraziers, openDoors, smoke, barricades } = index;
  lights.length = coldBraziers.length = openDoors.length = smoke.length = barricades.length = 0;
  sightMap.cells.set(tile);
  for (let cell = 0; cell < tile.length; cell++) {
    const here = tile[cell];
    if (IS_LISTED[here])
      (here === Tile.openDoor ? openDoors : here === Tile.coldBrazier ? coldBraziers : lights).push(cell);
    if (here === Tile.barricade) barricades.push(cell);
    if (smokeTurns[cell] === 0) continue;
    smoke.push(cell);
    if (!BLOCKS_SIGHT[here]) sightMap.cells[cell] = SMOKY;
  }
  return index;
}
