// A hidden room is cut into the cave's wall, behind a cracked one. It holds no gem, so the quota never needs it.

import { shuffle } from '../../../../core/random.ts';
import { rotateVault, type Vault } from '../../../../grid/generation/vault.ts';
import {
  cellsWhere,
  cellTest,
  DIRECTIONS,
  edgeDistance,
  kingDistance,
  NO_CELL,
  neighbour,
  opposite,
  shifted,
  xOf,
  yOf,
} from '../../../../grid/grid.ts';
import { Tile } from '../tables/tiles.ts';
import type { VaultRow } from '../tables/vaults.ts';
import type { Room } from './level.ts';
import type { Site } from './placement.ts';
import { squareAround } from './seams.ts';
import { chooseVault } from './vaults.ts';

const IS_PLAIN_WALL = cellTest((tile) => tile === Tile.dirt || tile === Tile.bedrock);

function carve(
  { tables, map, random }: Site,
  vault: Vault,
  spared: Uint8Array,
  kept: Uint8Array,
): Room | undefined {
  const parts = [...vault.values.keys()];
  const hollow = parts.filter((part) => vault.values[part] !== Tile.bedrock);
  const shell = parts.filter((part) => hollow.some((other) => kingDistance(vault, part, other) <= 1));
  const open = hollow.filter((part) => tables.tiles.open[vault.values[part] as number]);
  const [door] = hollow.filter((part) => edgeDistance(vault, part) === 0);
  const [outward] = DIRECTIONS.filter((direction) => neighbour(vault, door, direction) === NO_CELL);
  const isWall = (cell: number): boolean => IS_PLAIN_WALL[map.cells[cell]] === 1 && !spared[cell];
  const doorsteps = cellsWhere(
    map,
    (cell) => map.cells[cell] === Tile.floor && isWall(neighbour(map, cell, opposite(outward))),
  );
  for (const doorstep of shuffle(random, doorsteps)) {
    const doorCell = neighbour(map, doorstep, opposite(outward));
    const corner = shifted(map, doorCell, -xOf(vault, door), -yOf(vault, door));
    if (corner === NO_CELL || shifted(map, corner, vault.width - 1, vault.height - 1) === NO_CELL) continue;
    const cellOf = (part: number): number => corner + yOf(vault, part) * map.width + xOf(vault, part);
    // Light spills past a wall that is one cell thick, and would give the room away.
    const isDeep = (part: number): boolean =>
      squareAround(map, cellOf(part), 2).every(
        (near) => near === NO_CELL || !tables.tiles.open[map.cells[near]],
      );
    if (!shell.every((part) => isWall(cellOf(part))) || !open.every(isDeep)) continue;
    for (const part of shell) map.cells[cellOf(part)] = Tile.bedrock;
    // Nothing may stand before the crack, or hang on it.
    kept[doorstep] = 1;
    return { tiles: new Map(hollow.map((part) => [cellOf(part), vault.values[part] as number])), mines: [] };
  }
  return undefined;
}

/** Walls one of the hidden rooms off as bedrock, clear of `spared`, and marks its doorstep in `kept`. Undefined if no wall is thick enough. */
export function placeHiddenRoom(
  site: Site,
  vaults: readonly VaultRow[],
  spared: Uint8Array,
  kept: Uint8Array,
): Room | undefined {
  const vault = chooseVault(vaults, 'hidden', site.random);
  for (let turns = 0; vault && turns < 4; turns++) {
    const room = carve(site, rotateVault(vault, turns), spared, kept);
    if (room) return room;
  }
  return undefined;
}
