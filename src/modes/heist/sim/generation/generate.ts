// Generates a floor from a seed. terrain.ts digs a cave and stamps rooms into it. This file then
// places the stairs, the start, furniture, loot and guards on the cells that can be reached on foot. The result is a
// Level, the same as a level file gives. It must pass the same checks, and run.ts then loads it into the world.

import { type Fault, fault } from '../../../../core/fault.ts';
import { InputError } from '../../../../core/input-error.ts';
import { chance, createRandom, type Random, randomBelow, shuffle } from '../../../../core/random.ts';
import { DistanceMap, UNREACHED } from '../../../../grid/distance-map.ts';
import {
  type CellTest,
  cellTest,
  type Grid,
  isWithin,
  kingDistance,
  type Size,
} from '../../../../grid/grid.ts';
import { adjacentCell } from '../geometry.ts';
import { Locomotion } from '../guards/kinds.ts';
import { type HeistRules, hoardFloorAt } from '../rules.ts';
import type { HeistTables } from '../tables.ts';
import { IS_GROUND, IS_PASSABLE, Item, Tile } from '../tiles.ts';
import { applyCondition, dealCondition } from './conditions.ts';
import { dealtAt, drawRow } from './deal.ts';
import { castSpecialists, dealGear } from './extras.ts';
import { greedTileAt, placeFixtures, placeGreed } from './features.ts';
import { firstFloor } from './first-floor.ts';
import { createLevel, type Level, MOST_GUARDS } from './level.ts';
import { findLevelFault } from './level-file.ts';
import { IS_BARE, IS_CLEARING, isFree, isInTheOpen } from './open-ground.ts';
import { buildTerrain } from './terrain.ts';

export const LARGEST_FLOOR: Size = { width: 48, height: 30 };

const CELLS_A_ROOM = 220;
const CELLS_A_BRAZIER = 200;
const CELLS_A_BARREL = 260;
const GADGETS_A_FLOOR = 2;
const CHESTS_A_FLOOR = 2;
/** No two guards start nearer than this. */
const GUARD_SPACING = 3;
const BRAZIER_SPACING = 6;
const PRIZE_RADIUS = 4;
const KEEPER_PERCENT = 35;
/** The game's own rooms pass at the first try. A pack's may leave a floor too little cave. */
const MOST_TRIES = 40;
/** No guard's row lets it see farther. */
const LONGEST_SIGHT = 9;

const IS_ROCK = cellTest((tile) => tile === Tile.rock);
const IS_WATER = cellTest((tile) => tile === Tile.water);

/** A floor that can be finished without a gadget. Throws an InputError if the tables give none. */
export function generateFloor(tables: HeistTables, rules: HeistRules, depth: number, seed: string): Level {
  if (depth === 1 && rules.teaches) return firstFloor(tables, rules);
  const hasJail = depth === rules.floors;
  if (!tables.rooms.some(({ isJail }) => isJail === hasJail))
    throw new InputError(
      fault('level-heist.no-floor', {
        depth,
        cause: fault(hasJail ? 'level-heist.no-jail' : 'level-heist.no-room'),
      }),
    );
  const condition = dealCondition(tables, rules, depth, seed);
  for (let tries = 0; ; tries++) {
    const level = draftFloor(tables, rules, depth, condition, tries === 0 ? seed : `${seed} try ${tries}`);
    const cause = findFloorFault(tables, rules, depth, level);
    if (!cause) return level;
    if (tries === MOST_TRIES) throw new InputError(fault('level-heist.no-floor', { depth, cause }));
  }
}

function findFloorFault(
  tables: HeistTables,
  rules: HeistRules,
  depth: number,
  level: Level,
): Fault | undefined {
  const { map, start, guards } = level;
  const greed = greedTileAt(rules, depth);
  const isCramped =
    (greed !== undefined && !map.cells.includes(greed)) ||
    !IS_BARE[map.cells[start]] ||
    guards.some(({ cell }) => isWithin(map, cell, start, Math.min(rules.sight, LONGEST_SIGHT)));
  return isCramped ? fault('level-heist.cramped') : findLevelFault(tables, level)?.cause;
}

function draftFloor(
  tables: HeistTables,
  rules: HeistRules,
  depth: number,
  condition: number,
  seed: string,
): Level {
  const random = createRandom(seed);
  const shrinkage = Math.min(4, Math.abs(rules.floors - depth));
  const level = createLevel(LARGEST_FLOOR.width - 2 * shrinkage, LARGEST_FLOOR.height - shrinkage);
  const { map } = level;
  const hasJail = depth === rules.floors;
  const { nooks, doorsteps } = buildTerrain(
    map,
    random,
    tables.rooms,
    map.cells.length / CELLS_A_ROOM,
    hasJail,
  );

  const flood = new DistanceMap(map).addSource(doorsteps[0]).spread(map, IS_GROUND);
  const spots = shuffle(random, bareCells(map, flood, nooks));
  if (spots.length === 0) return level;
  // Stairs never stand where only a hole leads, so that they can be guarded.
  const stairsNook = shuffle(random, nooks).findIndex((nook) => flood.steps[nook] !== UNREACHED);
  const stairs =
    stairsNook >= 0
      ? nooks.splice(stairsNook, 1)[0]
      : (spots.find((cell) => isInTheOpen(map, cell)) ?? spots[0]);
  const cage = map.cells.indexOf(Tile.cage);
  level.start = farthestFrom(map, flood, hasJail ? [stairs, cage] : [stairs], spots, rules.sight);
  map.cells[stairs] = depth < rules.floors ? Tile.stairsDown : Tile.stairsUp;

  const greed = placeGreed(level, rules, depth, stairs, spots);
  placeFixtures(level, tables, random, rules, depth, spots);
  placeFurniture(level, spots);
  const items = [...dealItems(tables, random, rules, depth), ...dealGear(tables, random, rules, depth)];
  const chests = placeLoot(level, items, nooks, spots);
  if (hasJail) placeJailer(level, tables, random, cage);
  placeGuards(level, tables, random, rules, depth, [stairs, ...greed, ...chests], spots);
  level.condition = condition;
  applyCondition(level, tables, random, rules, spots);
  castSpecialists(level, tables, random, rules, depth);
  return level;
}

/** The floor cells that a flood fill reached, except the nooks. */
function bareCells(map: Grid, { steps }: DistanceMap, nooks: readonly number[]): number[] {
  const tiles = map.cells.slice();
  for (const nook of nooks) tiles[nook] = Tile.chest;
  const bare: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++)
    if (IS_BARE[tiles[cell]] && steps[cell] !== UNREACHED) bare.push(cell);
  return bare;
}

function countNeighbours({ cells, width }: Grid, cell: number, test: CellTest): number {
  return (
    test[cells[cell - width]] + test[cells[cell + 1]] + test[cells[cell + width]] + test[cells[cell - 1]]
  );
}

/** The spot that is the most steps from the nearest of `goals`, and out of sight range of them all. */
function farthestFrom(
  map: Grid,
  flood: DistanceMap,
  goals: readonly number[],
  spots: readonly number[],
  sight: number,
): number {
  flood.clear();
  for (const goal of goals) flood.addSource(goal);
  const { steps } = flood.spread(map, IS_PASSABLE);
  let [best, most] = [spots[0], 0];
  for (const cell of spots) {
    if (steps[cell] <= most || goals.some((goal) => kingDistance(map, goal, cell) <= sight + 1)) continue;
    [best, most] = [cell, steps[cell]];
  }
  return best;
}

/** Camp fires in the caves, and barrels in their alcoves. */
function placeFurniture({ map, start }: Level, spots: readonly number[]): void {
  const isCave = (cell: number): boolean =>
    map.cells[cell] === Tile.floor && kingDistance(map, cell, start) > 4;
  const braziers: number[] = [];
  for (const cell of spots) {
    if (braziers.length >= map.cells.length / CELLS_A_BRAZIER) break;
    if (countNeighbours(map, cell, IS_CLEARING) < 4 || !isCave(cell) || !isInTheOpen(map, cell)) continue;
    if (braziers.some((other) => isWithin(map, cell, other, BRAZIER_SPACING))) continue;
    braziers.push(cell);
    map.cells[cell] = Tile.brazier;
  }
  const alcoves = spots.filter((cell) => countNeighbours(map, cell, IS_ROCK) === 3 && isCave(cell));
  for (const cell of alcoves.slice(0, map.cells.length / CELLS_A_BARREL)) map.cells[cell] = Tile.barrel;
}

/** Values of `Item`. Each gadget is sure to appear on its first floor. */
function dealItems({ gadgets }: HeistTables, random: Random, rules: HeistRules, depth: number): number[] {
  const rows = dealtAt(gadgets, depth);
  const newcomers = rows.filter((gadget) => depth > 1 && gadgets[gadget].row.firstDepth === depth);
  const dealt = Array.from(
    { length: Math.max(GADGETS_A_FLOOR, newcomers.length) },
    () => newcomers.pop() ?? drawRow(random, gadgets, rows),
  );
  const items = dealt.flatMap((row) => (row === undefined ? [] : Item.gadget + row));
  return chance(random, rules.foodPercent) ? [...items, Item.food] : items;
}

/** Fills the nooks with chests, and then with items. Returns the cells of the chests. */
function placeLoot(
  level: Level,
  items: readonly number[],
  nooks: number[],
  spots: readonly number[],
): number[] {
  const chests = nooks.splice(0, CHESTS_A_FLOOR);
  for (const chest of chests) level.map.cells[chest] = Tile.chest;
  for (const item of items) {
    const cell = nooks.shift() ?? spots.find((spot) => isFree(level, spot));
    if (cell !== undefined) level.items[cell] = item;
  }
  return chests;
}

function placeJailer({ map, guards }: Level, tables: HeistTables, random: Random, cage: number): void {
  const holders = tables.guards.flatMap(({ holdsKey, row }, kind) => (holdsKey && !row.off ? kind : []));
  const kind = drawRow(random, tables.guards, holders);
  if (kind !== undefined) guards.push({ cell: adjacentCell(map, cage, randomBelow(random, 4)), kind });
}

/** Puts a keeper near each prize, and the other guards anywhere out of sight range of the start. */
function placeGuards(
  level: Level,
  { guards: table }: HeistTables,
  random: Random,
  rules: HeistRules,
  depth: number,
  prizes: readonly number[],
  spots: readonly number[],
): void {
  const { map, guards } = level;
  // The miner makes the hoard's floors hard enough, so their guards grow from the second floor's number again.
  const count = Math.min(
    MOST_GUARDS,
    rules.guards + rules.moreGuards * (hoardFloorAt(rules, depth) || depth - 2),
  );
  const kinds = dealtAt(table, depth).filter(
    (kind) => !table[kind].holdsKey && !table[kind].row.isSpecialist,
  );
  const keepers = kinds.filter((kind) => table[kind].keepsPrizes);
  // Each kind of guard is sure to appear on its first floor.
  const newcomers = kinds.filter((kind) => table[kind].row.firstDepth === depth);
  const isGuardSpot = (cell: number): boolean =>
    countNeighbours(map, cell, IS_GROUND) >= 3 &&
    isFree(level, cell) &&
    !isWithin(map, cell, level.start, rules.sight) &&
    guards.every((guard) => kingDistance(map, guard.cell, cell) >= GUARD_SPACING);

  for (let index = 0; guards.length < count; index++) {
    const isKeeper =
      keepers.length > 0 &&
      (index < prizes.length || (newcomers.length === 0 && chance(random, KEEPER_PERCENT)));
    const kind = isKeeper
      ? drawRow(random, table, keepers)
      : (newcomers.pop() ?? drawRow(random, table, kinds));
    if (kind === undefined) return;
    const suits = (cell: number): boolean => {
      if (index < prizes.length) return isWithin(map, cell, prizes[index], PRIZE_RADIUS);
      return table[kind].locomotion !== Locomotion.swims || countNeighbours(map, cell, IS_WATER) > 0;
    };
    const cell = spots.find((spot) => suits(spot) && isGuardSpot(spot)) ?? spots.find(isGuardSpot);
    if (cell === undefined) return;
    guards.push({ cell, kind });
  }
}
