// Helpers that pick cells of a carved cave, and put gems, torches, traps and pools there.

import { percentOf } from '../../../../core/numbers.ts';
import { type Random, randomBetween, shuffle } from '../../../../core/random.ts';
import { ringMask, WHOLE_RING } from '../../../../grid/blob-shapes.ts';
import { distancesFrom } from '../../../../grid/distance-map.ts';
import {
  type CellTest,
  cellsWhere,
  cellTest,
  type Grid,
  kingDistance,
  NO_CELL,
  shifted,
} from '../../../../grid/grid.ts';
import { Tile, WALL_PLANE } from '../tables/tiles.ts';
import type { Tables } from '../world.ts';
import { IS_FLOOR } from './carve.ts';

/** A floor that is being built. */
export interface Site {
  readonly tables: Tables;
  readonly map: Grid;
  readonly random: Random;
  readonly start: number;
  /** 1 for each cell that must be left as it is. */
  readonly reserved?: Uint8Array;
}

export const SPACING = { gem: 3, torch: 6, trap: 3, boulder: 2, monster: 2, pool: 7 };
const IS_BARE_WALL = cellTest((tile) => tile === Tile.dirt || tile === Tile.bedrock);
/** Nothing is placed this near the start. */
const START_CLEARANCE = 2;
/** Plain gems lie no deeper than a lamp shows. */
const DEEPEST_GEM = 2;

function isAmid(map: Grid, cell: number, test: CellTest): boolean {
  return cell !== NO_CELL && test[map.cells[cell]] === 1 && ringMask(map, cell, test) === WHOLE_RING;
}

/** What stands in a clearing has floor all round it, so it can never cut the cave in two. */
export function isClearing(map: Grid, cell: number): boolean {
  return isAmid(map, cell, IS_FLOOR);
}

export function isFar({ map, start }: Site, cell: number, distance: number): boolean {
  return kingDistance(map, cell, start) >= distance;
}

export function isFree(site: Site, cell: number): boolean {
  return !site.reserved?.[cell] && isFar(site, cell, START_CLEARANCE + 1);
}

/** Up to `count` random cells that suit, at least `spacing` apart and clear of the start. */
export function pick(site: Site, count: number, spacing: number, suits: (cell: number) => boolean): number[] {
  const { map, random } = site;
  const picked: number[] = [];
  const candidates = cellsWhere(map, (cell) => suits(cell) && isFree(site, cell));
  for (const cell of shuffle(random, candidates)) {
    if (picked.length === count) break;
    if (picked.every((other) => kingDistance(map, cell, other) >= spacing)) picked.push(cell);
  }
  return picked;
}

/** Returns whether there was room for all of them. A tile that is off is left out. */
export function place(
  site: Site,
  tile: number,
  count: number,
  spacing: number,
  suits: (cell: number) => boolean,
): boolean {
  if (site.tables.tiles.kinds[tile].off) return true;
  const cells = pick(site, count, spacing, suits);
  for (const cell of cells) site.map.cells[cell] = tile;
  return cells.length === count;
}

/** For each cell, the digs that it takes to open it from the nearest floor. */
export function depthsOf({ tables, map }: Site): Int32Array {
  const floor = cellsWhere(map, (cell) => map.cells[cell] === Tile.floor);
  return distancesFrom(map, floor, tables.tiles.workable).steps;
}

function shallowDirtTest(site: Site): (cell: number) => boolean {
  const depth = depthsOf(site);
  return (cell) => site.map.cells[cell] === Tile.dirt && depth[cell] <= DEEPEST_GEM;
}

/** A tile that looks like a wall goes into the dirt, and any other into clearings. */
export function scatter(site: Site, tile: number, count: number): void {
  const isWall = site.tables.tiles.kinds[tile].joins.includes(WALL_PLANE);
  place(
    site,
    tile,
    count,
    SPACING.trap,
    isWall ? shallowDirtTest(site) : (cell) => isClearing(site.map, cell),
  );
}

export function placeGems(site: Site, count: number, buriedPercent: number): boolean {
  const { map } = site;
  const buried = percentOf(count, buriedPercent);
  return (
    place(site, Tile.buriedGem, buried, SPACING.gem, shallowDirtTest(site)) &&
    place(site, Tile.gem, count - buried, SPACING.gem, (cell) => map.cells[cell] === Tile.floor)
  );
}

/** Each hangs on the wall to its north. */
export function placeTorches(site: Site, count: number): void {
  const { cells, width } = site.map;
  place(
    site,
    Tile.torch,
    count,
    SPACING.torch,
    (cell) => cells[cell] === Tile.floor && IS_BARE_WALL[cells[cell - width]] === 1,
  );
}

/** Fills an oval with a tile, in blocks of 2×2 so that it has no thin parts, and keeps a shore all round. */
export function placePool(site: Site, centre: number, tile: number, size: number): void {
  const { map, random } = site;
  const isBed = IS_FLOOR.slice().fill(1, tile, tile + 1);
  const reachX = randomBetween(random, size, size + 1);
  const reachY = randomBetween(random, Math.max(1, size - 1), size);
  for (let dy = -reachY; dy < reachY; dy++) {
    for (let dx = -reachX; dx < reachX; dx++) {
      const isCorner = Math.abs(2 * dx + 1) + Math.abs(2 * dy + 1) > 2 * Math.max(reachX, reachY);
      const block = [0, 1, 2, 3].map((part) => shifted(map, centre, dx + (part & 1), dy + (part >> 1)));
      const fits = (cell: number): boolean => isAmid(map, cell, isBed) && isFree(site, cell);
      if (!isCorner && block.every(fits)) for (const cell of block) map.cells[cell] = tile;
    }
  }
}
