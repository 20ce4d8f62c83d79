// Places a floor's fixtures, and the way on to the hoard.

import type { Random } from '../../../../core/random.ts';
import { kingDistance } from '../../../../grid/grid.ts';
import { type HeistRules, hoardFloorAt } from '../rules.ts';
import type { HeistTables } from '../tables.ts';
import { Tile } from '../tiles.ts';
import { dealtAt, drawRow } from './deal.ts';
import type { Level } from './level.ts';
import { isFree, isInTheOpen } from './open-ground.ts';

/** From the start, and from each other. */
const FIXTURE_SPACING = 7;
/** The gilded stairs are near the cage, but not so near that they hem in the jailer. */
const CAGE_CLEARANCE = 3;

/** No two on a floor are alike. */
export function placeFixtures(
  level: Level,
  { fixtures }: HeistTables,
  random: Random,
  rules: HeistRules,
  depth: number,
  spots: readonly number[],
): void {
  const { map } = level;
  const taken = [level.start];
  let rows = dealtAt(fixtures, depth);
  while (taken.length <= rules.fixtures) {
    const row = drawRow(random, fixtures, rows);
    const cell = spots.find(
      (spot) =>
        taken.every((other) => kingDistance(map, spot, other) >= FIXTURE_SPACING) &&
        isFree(level, spot) &&
        isInTheOpen(map, spot),
    );
    if (row === undefined || cell === undefined) return;
    map.cells[cell] = Tile.pedestal;
    level.fixtures[cell] = row + 1;
    taken.push(cell);
    rows = rows.filter((other) => other !== row);
  }
}

/** What greed wants on a floor: the gilded stairs, the hoard, or nothing. */
export function greedTileAt(rules: HeistRules, depth: number): number | undefined {
  const hoardFloor = hoardFloorAt(rules, depth);
  if (rules.hoardFloors === 0 || (hoardFloor === 0 && depth !== rules.floors)) return undefined;
  return hoardFloor === rules.hoardFloors ? Tile.hoard : Tile.gildedStairs;
}

/**
 * On the cage's floor it is near the cage. Below that it is as far as can be from the start and the stairs up.
 * Returns its cell, if it is to be guarded.
 */
export function placeGreed(
  level: Level,
  rules: HeistRules,
  depth: number,
  stairs: number,
  spots: readonly number[],
): number[] {
  const { map, start } = level;
  const tile = greedTileAt(rules, depth);
  if (tile === undefined) return [];
  const cage = depth === rules.floors ? map.cells.indexOf(Tile.cage) : undefined;
  const meritOf = (cell: number): number => {
    if (cage === undefined) return Math.min(kingDistance(map, cell, start), kingDistance(map, cell, stairs));
    const distance = kingDistance(map, cell, cage);
    return distance < CAGE_CLEARANCE ? -map.width : -distance;
  };
  const [cell] = spots
    .filter((spot) => isFree(level, spot) && isInTheOpen(map, spot))
    .sort((a, b) => meritOf(b) - meritOf(a));
  if (cell === undefined) return [];
  map.cells[cell] = tile;
  return cage === undefined ? [cell] : [];
}
