import { percentOf } from '../../../core/numbers.ts';
import { createRandom, type Random, randomBetween, shuffle } from '../../../core/random.ts';
import { ringMask, WHOLE_RING } from '../../../grid/blob-shapes.ts';
import { distancesFrom } from '../../../grid/distance-map.ts';
import {
  type CellTest,
  cellsWhere,
  cellTest,
  type Grid,
  kingDistance,
  NORTH,
  neighbour,
  shifted,
} from '../../../grid/grid.ts';
import { carveCave } from './carve.ts';
import type { Level } from './level.ts';
import { MONSTERS } from './monsters.ts';
import type { DescentRules } from './rules.ts';
import { IS_OPEN, IS_WORKABLE, Tile } from './tiles.ts';

const MOST_TRIES = 100;
const LEAST_OPEN_PERCENT = 35;
/** Nothing is placed this near the start. */
const START_CLEARANCE = 2;
/** Gems lie no deeper than a lamp shows. */
const DEEPEST_GEM = 2;
const HATCH_DISTANCE = 12;
const SPACING = { gem: 3, torch: 6, trap: 3, boulder: 2, monster: 2, pool: 12 };
const IS_BARE_WALL = cellTest((tile) => tile === Tile.dirt || tile === Tile.bedrock);
const IS_FLOOR = cellTest((tile) => tile === Tile.floor);

interface Site {
  readonly map: Grid;
  readonly random: Random;
  readonly start: number;
}

/** The same rules and seed always give the same floor. Every gem, and the hatch, can be reached. */
export function generateLevel(rules: DescentRules, seed: string): Level {
  const random = createRandom(seed);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const level = furnish(carveCave(rules, random), rules, random);
    if (level) return level;
  }
  throw new Error(`No ${rules.width}×${rules.height} cave has room for what these rules ask for`);
}

/** Undefined if the cave is too cramped. */
function furnish(map: Grid, rules: DescentRules, random: Random): Level | undefined {
  const openCount = cellsWhere(map, (cell) => IS_OPEN[map.cells[cell]] === 1).length;
  const clearings = cellsWhere(map, (cell) => isAmid(map, cell, IS_FLOOR));
  if (openCount < percentOf(map.cells.length, LEAST_OPEN_PERCENT) || clearings.length === 0) return undefined;
  const site = { map, random, start: shuffle(random, clearings)[0] };

  // What stands in a clearing has floor all round it, so it can never cut the cave in two.
  const inClearing = (cell: number): boolean => isAmid(map, cell, IS_FLOOR);
  const isFar = (cell: number, distance: number): boolean => kingDistance(map, cell, site.start) >= distance;
  const hatches = rules.hasHatch ? 1 : 0;
  for (const centre of pick(site, rules.pools, SPACING.pool, (cell) => inClearing(cell) && isFar(cell, 5))) {
    flood(site, centre);
  }
  const isFurnished =
    place(site, Tile.hatch, hatches, 1, (cell) => inClearing(cell) && isFar(cell, HATCH_DISTANCE)) &&
    place(site, Tile.spikes, rules.traps, SPACING.trap, inClearing) &&
    place(site, Tile.rock, rules.boulders, SPACING.boulder, inClearing) &&
    placeGems(site, rules);
  if (!isFurnished) return undefined;
  const isUnderWall = (cell: number): boolean => IS_BARE_WALL[map.cells[neighbour(map, cell, NORTH)]] === 1;
  place(
    site,
    Tile.torch,
    rules.torches,
    SPACING.torch,
    (cell) => map.cells[cell] === Tile.floor && isUnderWall(cell),
  );

  const monsterCount = Math.round(openCount / rules.openCellsPerMonster);
  const isLair = (cell: number): boolean =>
    map.cells[cell] === Tile.floor && isFar(cell, rules.monsterStartDistance);
  const lairs = pick(site, monsterCount, SPACING.monster, isLair);
  if (lairs.length < monsterCount) return undefined;
  // Dealt in turn, not drawn by chance, so that every cave has every kind.
  const kinds = rules.mixedMonsters
    ? MONSTERS.flatMap(({ frequency }, kind) => Array(frequency).fill(kind))
    : [0];
  const monsters = lairs.map((cell, index) => ({ cell, kind: kinds[index % kinds.length] }));
  return { map, start: site.start, monsters };
}

function isAmid(map: Grid, cell: number, test: CellTest): boolean {
  return test[map.cells[cell]] === 1 && ringMask(map, cell, test) === WHOLE_RING;
}

/** Up to `count` random cells that suit, at least `spacing` apart and clear of the start. */
function pick(site: Site, count: number, spacing: number, suits: (cell: number) => boolean): number[] {
  const { map, random, start } = site;
  const picked: number[] = [];
  const candidates = cellsWhere(
    map,
    (cell) => suits(cell) && kingDistance(map, cell, start) > START_CLEARANCE,
  );
  for (const cell of shuffle(random, candidates)) {
    if (picked.length === count) break;
    if (picked.every((other) => kingDistance(map, cell, other) >= spacing)) picked.push(cell);
  }
  return picked;
}

/** Returns whether there was room for all of them. */
function place(
  site: Site,
  tile: number,
  count: number,
  spacing: number,
  suits: (cell: number) => boolean,
): boolean {
  const cells = pick(site, count, spacing, suits);
  for (const cell of cells) site.map.cells[cell] = tile;
  return cells.length === count;
}

function placeGems(site: Site, rules: DescentRules): boolean {
  const { map } = site;
  const floor = cellsWhere(map, (cell) => map.cells[cell] === Tile.floor);
  const depth = distancesFrom(map, floor, IS_WORKABLE).steps;
  const isShallowDirt = (cell: number): boolean =>
    map.cells[cell] === Tile.dirt && depth[cell] <= DEEPEST_GEM;
  const buried = percentOf(rules.gems, rules.buriedGemPercent);
  return (
    place(site, Tile.buriedGem, buried, SPACING.gem, isShallowDirt) &&
    place(site, Tile.gem, rules.gems - buried, SPACING.gem, (cell) => map.cells[cell] === Tile.floor)
  );
}

/** Fills an oval with water, in blocks of 2×2 so that it has no thin parts, and keeps a shore all round. */
function flood({ map, random }: Site, centre: number): void {
  const reachX = randomBetween(random, 2, 3);
  const reachY = randomBetween(random, 1, 2);
  for (let dy = -reachY; dy < reachY; dy++) {
    for (let dx = -reachX; dx < reachX; dx++) {
      const isCorner = Math.abs(2 * dx + 1) + Math.abs(2 * dy + 1) > 2 * Math.max(reachX, reachY);
      const block = [0, 1, 2, 3].map((part) => shifted(map, centre, dx + (part & 1), dy + (part >> 1)));
      if (isCorner || !block.every((cell) => isAmid(map, cell, IS_OPEN))) continue;
      for (const cell of block) map.cells[cell] = Tile.water;
    }
  }
}
