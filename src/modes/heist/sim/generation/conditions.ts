// Deals a floor its condition, and makes the changes to its map and its guards that the condition's traits ask for.

import { chance, createRandom, type Random } from '../../../../core/random.ts';
import { DistanceMap } from '../../../../grid/distance-map.ts';
import { EAST, isWithin, kingDistance, NORTH, opposite } from '../../../../grid/grid.ts';
import { adjacentCell } from '../geometry.ts';
import { Locomotion } from '../guards/kinds.ts';
import type { HeistRules } from '../rules.ts';
import type { HeistTables } from '../tables.ts';
import { IS_GROUND, Item, Tile } from '../tiles.ts';
import { dealtAt, drawRow } from './deal.ts';
import { type Level, Marker } from './level.ts';
import { isFree, isInTheOpen } from './open-ground.ts';

/** From a table to each of its two guests. */
const SEAT_DISTANCE = 2;
/** No other guard stands this near a table. */
const TABLE_CLEARANCE = 4;
const FLOOD_SPRINGS = 4;

/**
 * A value of `state.condition`. It has a random stream of its own, so a floor that is drafted again keeps it. The
 * escape has none, since the alarm is its character.
 */
export function dealCondition(
  { conditions }: HeistTables,
  rules: HeistRules,
  depth: number,
  seed: string,
): number {
  const random = createRandom(`condition ${seed}`);
  if (depth === rules.floors + 1 || !chance(random, rules.conditionPercent)) return 0;
  return (drawRow(random, conditions, dealtAt(conditions, depth)) ?? -1) + 1;
}

/** Call once the guards are placed. `spots` are the floor's bare cells, in a random order. */
export function applyCondition(
  level: Level,
  tables: HeistTables,
  random: Random,
  rules: HeistRules,
  spots: readonly number[],
): void {
  const { banquet, flood } = tables.conditions[level.condition - 1]?.row.traits ?? {};
  // The first guards are the jailer and those who keep the prizes, so the last are the ones to spare.
  const spare = [...level.guards.keys()]
    .slice(level.guards.length >> 1)
    .filter((index) => !tables.guards[level.guards[index].kind].holdsKey);
  if (banquet) layTables(level, banquet.tables, rules, spare, spots);
  if (flood) {
    const springs = addSwimmers(level, tables, random, spare.slice(0, flood.swimmers));
    floodGround(level, flood.percent, [...springs, ...spots.slice(0, FLOOD_SPRINGS)], spots.length);
  }
}

/** Takes the guests of each table out of `spare`. */
function layTables(
  level: Level,
  count: number,
  { sight }: HeistRules,
  spare: number[],
  spots: readonly number[],
): void {
  const { map, guards, markers, items } = level;
  let laid = 0;
  for (const table of spots) {
    if (laid === count || spare.length < 2) return;
    if (!isFree(level, table) || !isInTheOpen(map, table)) continue;
    if (isWithin(map, table, level.start, sight + SEAT_DISTANCE)) continue;
    const guests = spare.slice(-2);
    const isCrowded = guards.some(
      ({ cell }, index) => !guests.includes(index) && kingDistance(map, cell, table) < TABLE_CLEARANCE,
    );
    const sides = [EAST, opposite(EAST)].map((direction) => adjacentCell(map, table, direction));
    const seats = sides.map((side) => table + SEAT_DISTANCE * (side - table));
    const pie = adjacentCell(map, table, NORTH);
    if (isCrowded || ![...sides, ...seats, pie].every((cell) => isFree(level, cell))) continue;
    map.cells[table] = Tile.table;
    items[pie] = Item.food;
    for (const [place, guest] of spare.splice(-2).entries()) {
      guards[guest] = { cell: seats[place], kind: guards[guest].kind };
      markers[sides[place]] = Marker.gaze;
    }
    laid++;
  }
}

/** Returns their cells. */
function addSwimmers(
  { guards }: Level,
  tables: HeistTables,
  random: Random,
  replaced: readonly number[],
): number[] {
  const swimmers = tables.guards.flatMap(({ locomotion, holdsKey, row }, kind) =>
    locomotion === Locomotion.swims && !holdsKey && !row.off && row.firstDepth > 0 ? kind : [],
  );
  return replaced.map((index) => {
    const { cell, kind } = guards[index];
    guards[index] = { cell, kind: drawRow(random, tables.guards, swimmers) ?? kind };
    return cell;
  });
}

/** The water spreads evenly from its springs. The start, the guards and the cage keep dry ground round them. */
function floodGround(level: Level, percent: number, springs: readonly number[], bareCount: number): void {
  const { map, guards, markers, start } = level;
  const cage = map.cells.indexOf(Tile.cage);
  const islands = [start, ...guards.map(({ cell }) => cell), ...(cage < 0 ? [] : [cage])];
  const spread = new DistanceMap(map);
  for (const spring of new Set(springs)) spread.addSource(spring);
  const { reached, reachedCount } = spread.spread(map, IS_GROUND);
  let left = Math.floor((bareCount * percent) / 100);
  for (let index = 0; index < reachedCount && left > 0; index++) {
    const cell = reached[index];
    if (!isFree(level, cell) || markers[cell] !== Marker.none) continue;
    if (islands.some((island) => kingDistance(map, island, cell) <= 1)) continue;
    map.cells[cell] = Tile.water;
    left--;
  }
}
