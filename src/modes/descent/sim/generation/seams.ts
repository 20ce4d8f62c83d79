// A seam is a rich gem and the mined dirt round it.

import { percentOf } from '../../../../core/numbers.ts';
import { shuffle } from '../../../../core/random.ts';
import { cellsWhere, cellTest, edgeDistance, type Grid, NO_CELL, shifted } from '../../../../grid/grid.ts';
import { Tile } from '../tables/tiles.ts';
import type { Flaw } from './level.ts';
import { depthsOf, isFar, pick, type Site } from './placement.ts';
import { FloorSolver } from './proof.ts';

/** Mines lie within this of a rich gem. */
export const SEAM_RADIUS = 2;
const DEPTH = { least: 3, most: 4 };
const SPACING = 6;
/** Keeps the start clear of every mine's blast. */
const START_DISTANCE = 6;
const MOST_DEALS = 12;
/** Nothing is put within this of dirt that may be mined, where it would hide a digit or a suspect. */
const MARGIN = 2;
const IS_BARE = cellTest((tile) => tile === Tile.floor || tile === Tile.dirt || tile === Tile.rails);

export function squareAround(map: Grid, centre: number, radius: number): number[] {
  const cells: number[] = [];
  for (let dy = -radius; dy <= radius; dy++)
    for (let dx = -radius; dx <= radius; dx++) cells.push(shifted(map, centre, dx, dy));
  return cells;
}

/** Buries up to `count` rich gems, and returns their cells. */
export function buryRichGems(site: Site, count: number): number[] {
  const { map } = site;
  const depth = depthsOf(site);
  const suits = (cell: number): boolean =>
    depth[cell] >= DEPTH.least &&
    depth[cell] <= DEPTH.most &&
    map.cells[cell] === Tile.dirt &&
    edgeDistance(map, cell) > SEAM_RADIUS + 1 &&
    isFar(site, cell, START_DISTANCE) &&
    squareAround(map, cell, SEAM_RADIUS + 1).every((near) => IS_BARE[map.cells[near]]);
  const gems = pick(site, count, SPACING, suits);
  for (const gem of gems) map.cells[gem] = Tile.buriedRichGem;
  return gems;
}

const dirtAround = (map: Grid, gem: number): number[] =>
  squareAround(map, gem, SEAM_RADIUS).filter((cell) => map.cells[cell] === Tile.dirt);

/** 1 for each cell in or beside a seam. */
export function marginsOf(map: Grid, richGems: readonly number[]): Uint8Array {
  const margins = new Uint8Array(map.cells.length);
  for (const dirt of richGems.flatMap((gem) => dirtAround(map, gem))) {
    for (const cell of squareAround(map, dirt, MARGIN)) if (cell !== NO_CELL) margins[cell] = 1;
  }
  return margins;
}

/**
 * Deals the mines round each rich gem, and deals a seam again while its gem can be had with no thought, or cannot
 * be had with no guess. A flaw if that does not settle, or if anything else that matters is out of reach,
 * or if what needs no thought is worth `quota`.
 */
export function layMines(
  site: Site,
  richGems: readonly number[],
  percent: number,
  quota: number,
): number[] | Flaw {
  const { map, random, start } = site;
  const { tiles } = site.tables;
  const deal = (gem: number): number[] => {
    const dirt = dirtAround(map, gem);
    return shuffle(random, dirt).slice(0, percentOf(dirt.length, percent));
  };
  const prizes = cellsWhere(
    map,
    (cell) => tiles.hasGem[map.cells[cell]] === 1 || map.cells[cell] === Tile.hatch,
  );
  const seams = richGems.map(deal);
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const solver = new FloorSolver(tiles, map, seams.flat(), start);
    const { reached } = solver;
    let faulty = richGems.filter((gem) => reached[gem]);
    if (faulty.length === 0) {
      const inTheOpen = prizes.reduce((sum, cell) => sum + reached[cell] * tiles.worth[map.cells[cell]], 0);
      if (inTheOpen >= quota) return 'needsNoThought';
      solver.solve();
      if (prizes.every((cell) => reached[cell])) return seams.flat();
      faulty = richGems.filter((gem) => !reached[gem]);
      if (faulty.length === 0) return 'cutOff';
    }
    for (const gem of faulty) seams[richGems.indexOf(gem)] = deal(gem);
  }
  return 'needsGuess';
}
