// Makes an expedition's floor from a seed, by generate and test. The biome carves a cave; a vault, rich gems, traps,
// torches and a hatch are placed in it; mines are laid round each rich gem; and a solver then proves that every gem can
// be reached with no guess. A floor that fails any step is thrown away, and the next is tried.

import { fault } from '../../../../core/fault.ts';
import { InputError } from '../../../../core/input-error.ts';
import { percentOf } from '../../../../core/numbers.ts';
import { createRandom, type Random, shuffle } from '../../../../core/random.ts';
import { cellsWhere, type Grid, kingDistance } from '../../../../grid/grid.ts';
import { atDepth, type FloorRules, type Ramp } from '../rule-types.ts';
import { biomeAt, biomeRowAt } from '../tables/biomes.ts';
import { MONSTERS } from '../tables/monsters.ts';
import { IS_OPEN, RINGS, TILES, Tile } from '../tables/tiles.ts';
import { bedrockBlobs, raiseBedrock } from './carve.ts';
import { type Level, type MonsterSpawn, quotaOf } from './level.ts';
import {
  isClearing,
  isFar,
  pick,
  place,
  placeGems,
  placePool,
  placeTorches,
  type Site,
  SPACING,
} from './placement.ts';
import { buryRichGems, layMines, marginsOf, SEAM_RADIUS, squareAround } from './seams.ts';
import { placeVault } from './vaults.ts';

const MOST_TRIES = 200;
const LEAST_OPEN_PERCENT = 30;
const HATCH_DISTANCE = 14;
const RING_SPACING = 12;

/**
 * The same rules, depth and seed always give the same floor. No floor needs a guess, and every one needs thought.
 * Undefined if changed rules ask for more than a cave has room for.
 */
export function findFloor(rules: FloorRules, depth: number, seed: string): Level | undefined {
  const random = createRandom(seed);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const level = tryFloor(rules, depth, random);
    if (level) return level;
  }
  return undefined;
}

export function generateFloor(rules: FloorRules, depth: number, seed: string): Level {
  const level = findFloor(rules, depth, seed);
  if (level) return level;
  throw new InputError(fault('setup-no-cave.floor', { depth }));
}

/** Undefined if the cave is too cramped, or fails the proof. */
function tryFloor(rules: FloorRules, depth: number, random: Random): Level | undefined {
  const count = (ramp: Ramp): number => atDepth(rules, ramp, depth);
  const biome = biomeAt(depth);
  const map = biome.carve({ width: count(rules.width), height: count(rules.height) }, random);
  const vaultSpawns = placeVault(map, biome.name, random);
  const openCount = cellsWhere(map, (cell) => IS_OPEN[map.cells[cell]] === 1).length;
  const isClearOfMonsters = (cell: number): boolean =>
    vaultSpawns.every((spawn) => kingDistance(map, cell, spawn) >= rules.monsterStartDistance);
  const clearings = cellsWhere(map, (cell) => isClearing(map, cell));
  const start = shuffle(random, clearings).find(
    (cell) => isClearOfMonsters(cell) && isClearOfTraps(map, cell),
  );
  if (openCount < percentOf(map.cells.length, LEAST_OPEN_PERCENT) || start === undefined) return undefined;
  const site = { map, random, start };

  const richGems = buryRichGems(site, count(rules.seams));
  if (richGems.length < count(rules.seams)) return undefined;
  // Bedrock keeps clear of the seams, so that there is a way round each to read it from.
  const outcrops = bedrockBlobs(map, random);
  for (const cell of richGems.flatMap((gem) => squareAround(map, gem, SEAM_RADIUS + 1)))
    outcrops.cells[cell] = 0;
  raiseBedrock(map, outcrops);

  if (!furnish({ ...site, reserved: marginsOf(map, richGems) }, rules, depth)) return undefined;
  const mines = layMines(site, richGems, rules.minePercent, quotaOf(map, rules));
  const monsters =
    mines && placeMonsters(site, rules, depth, vaultSpawns, monsterCount(rules, depth, openCount));
  return monsters && { map, start, mines, monsters };
}

/** No trap of the vault is within two cells. */
function isClearOfTraps(map: Grid, cell: number): boolean {
  return squareAround(map, cell, 2).every((near) => !TILES.kinds[map.cells[near]].harmful);
}

function furnish(site: Site, rules: FloorRules, depth: number): boolean {
  const { map } = site;
  const count = (ramp: Ramp): number => atDepth(rules, ramp, depth);
  const inClearing = (cell: number): boolean => isClearing(map, cell);
  const { pools, ringPairs } = biomeAt(depth);
  if (!place(site, Tile.hatch, 1, 1, (cell) => inClearing(cell) && isFar(site, cell, HATCH_DISTANCE)))
    return false;
  const rings = pick(site, 2 * ringPairs, RING_SPACING, inClearing);
  for (let index = 0; index < rings.length - (rings.length % 2); index++)
    map.cells[rings[index]] = RINGS[index >> 1];
  for (const pool of pools) {
    for (const centre of pick(site, pool.count, SPACING.pool, inClearing))
      placePool(site, centre, Tile[pool.tile], pool.size);
  }
  place(site, Tile.spikes, count(rules.traps), SPACING.trap, inClearing);
  place(site, Tile.rock, count(rules.boulders), SPACING.boulder, inClearing);
  placeTorches(site, count(rules.torches));
  return placeGems(site, count(rules.gems), rules.buriedGemPercent);
}

/** Interpolates the count, not the cells per monster, which would put nearly all of the rise on the last floor. */
function monsterCount(rules: FloorRules, depth: number, openCount: number): number {
  const [first, last] = rules.openCellsPerMonster;
  return atDepth(rules, [Math.round(openCount / first), Math.round(openCount / last)], depth);
}

function placeMonsters(
  site: Site,
  rules: FloorRules,
  depth: number,
  vaultSpawns: readonly number[],
  count: number,
): MonsterSpawn[] | undefined {
  const { map } = site;
  const hatch = map.cells.indexOf(Tile.hatch);
  const guardian = MONSTERS.findIndex((monster) => monster.guards);
  // The hatch stood in a clearing, so the cell above it is floor unless a gem has fallen there since.
  const guardCells = depth === rules.floors ? [hatch - map.width] : [];
  const taken = [...guardCells, ...vaultSpawns];
  const isFloor = (cell: number): boolean => map.cells[cell] === Tile.floor;
  const canSpawn = (cell: number): boolean =>
    isFloor(cell) && isFar(site, cell, rules.monsterStartDistance) && !taken.includes(cell);
  const spawns = [
    ...vaultSpawns,
    ...pick(site, Math.max(0, count - vaultSpawns.length), SPACING.monster, canSpawn),
  ];
  if (!taken.every(isFloor) || new Set(taken).size < taken.length) return undefined;
  const kinds = kindRotation(depth);
  return [
    ...guardCells.map((cell) => ({ cell, kind: guardian })),
    ...spawns.map((cell, index) => ({ cell, kind: kinds[index % kinds.length] })),
  ];
}

/** The kinds in a fixed, evenly mixed order, so that even a floor with few monsters has some of every kind. */
function kindRotation(depth: number): number[] {
  const turns = MONSTERS.flatMap(({ frequency, firstDepth }, kind) => {
    const copies = depth < firstDepth ? 0 : frequency[biomeRowAt(depth)];
    return Array.from({ length: copies }, (_, copy) => ({ kind, turn: copy / copies }));
  });
  return turns.sort((a, b) => a.turn - b.turn).map(({ kind }) => kind);
}
