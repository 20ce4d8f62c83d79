import { chance, type Random, randomBelow, shuffle } from '../../../../core/random.ts';
import { reflectVault, rotateVault } from '../../../../grid/generation/vault.ts';
import { cellsWhere, type Grid, shifted, xOf, yOf } from '../../../../grid/grid.ts';
import { Tile } from '../tables/tiles.ts';
import { ANY_MONSTER, FIRST_KIND, type VaultRow } from '../tables/vaults.ts';

/** Where a monster sleeps in a vault. */
export interface VaultSpawn {
  readonly cell: number;
  /** Undefined for any of the floor's own. */
  readonly kind: number | undefined;
}

/** Lays one of the vaults over some of the floor. Undefined if there is none, or no room for it. */
export function placeVault(map: Grid, vaults: readonly VaultRow[], random: Random): VaultSpawn[] | undefined {
  if (vaults.length === 0) return undefined;
  const turned = rotateVault(vaults[randomBelow(random, vaults.length)], randomBelow(random, 4));
  const vault = chance(random, 50) ? reflectVault(turned) : turned;
  // Its top left corner is on the floor, so it is joined to the cave.
  const fits = (cell: number): boolean =>
    map.cells[cell] === Tile.floor &&
    xOf(map, cell) + vault.width < map.width - 1 &&
    yOf(map, cell) + vault.height < map.height - 1;
  const [corner] = shuffle(random, cellsWhere(map, fits));
  if (corner === undefined) return undefined;
  const spawns: VaultSpawn[] = [];
  for (const [part, value] of (vault.values as readonly number[]).entries()) {
    const cell = shifted(map, corner, xOf(vault, part), yOf(vault, part));
    map.cells[cell] = value >= ANY_MONSTER ? Tile.floor : value;
    if (value >= ANY_MONSTER)
      spawns.push({ cell, kind: value >= FIRST_KIND ? value - FIRST_KIND : undefined });
  }
  return spawns;
}
