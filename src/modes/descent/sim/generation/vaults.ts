// Chooses a floor's vaults, and lays the open one. The other kinds are in sealed-vault.ts and hidden-room.ts.

import { chance, createRandom, type Random, randomBelow, shuffle } from '../../../../core/random.ts';
import { reflectVault, rotateVault, type Vault } from '../../../../grid/generation/vault.ts';
import { cellsWhere, edgeDistance, type Grid, shifted, xOf, yOf } from '../../../../grid/grid.ts';
import { amountIn, type Biome } from '../tables/biomes.ts';
import { Tile } from '../tables/tiles.ts';
import { ANY_MONSTER, FIRST_KIND, VAULT_KINDS, type VaultKind, type VaultRow } from '../tables/vaults.ts';
import type { Tables } from '../world.ts';

/** Where a monster sleeps in a vault. */
export interface VaultSpawn {
  readonly cell: number;
  /** Undefined for any of the floor's own. */
  readonly kind: number | undefined;
}

export function isFoundIn(tables: Tables, { off, biomes }: VaultRow, biome: Biome): boolean {
  return !off && (!biomes || amountIn(tables.biomes, biome, biomes) > 0);
}

/**
 * A vault of each kind for the last of these floors. A run deals them from one shuffled deck, and puts each at the
 * bottom, so that none comes again while another would do.
 */
export function dealVaults(tables: Tables, floors: readonly Biome[], runSeed: string): VaultRow[] {
  let deck = shuffle(createRandom(runSeed), [...tables.vaults]);
  let dealt: VaultRow[] = [];
  for (const biome of floors) {
    dealt = VAULT_KINDS.flatMap(
      (kind) => deck.find((vault) => vault.kind === kind && isFoundIn(tables, vault, biome)) ?? [],
    );
    deck = [...deck.filter((vault) => !dealt.includes(vault)), ...dealt];
  }
  return dealt;
}

/** One of a kind, turned and mirrored at random. */
export function chooseVault(vaults: readonly VaultRow[], kind: VaultKind, random: Random): Vault | undefined {
  const choices = vaults.filter((vault) => vault.kind === kind);
  if (choices.length === 0) return undefined;
  const turned = rotateVault(choices[randomBelow(random, choices.length)], randomBelow(random, 4));
  return chance(random, 50) ? reflectVault(turned) : turned;
}

/** The cell of the map under each of a vault's. */
export function cellsUnder(map: Grid, vault: Vault, corner: number): number[] {
  return vault.values.map((_, part) => shifted(map, corner, xOf(vault, part), yOf(vault, part)));
}

/** Where its top left corner may go, in random order. That is on the floor, so that it is joined to the cave. */
export function cornersFor(map: Grid, vault: Vault, random: Random): number[] {
  const fits = (cell: number): boolean =>
    map.cells[cell] === Tile.floor &&
    xOf(map, cell) + vault.width < map.width - 1 &&
    yOf(map, cell) + vault.height < map.height - 1;
  return shuffle(random, cellsWhere(map, fits));
}

/** Lays an open vault over some of the floor, and marks its inside in `kept`. Undefined if there is none, or no room. */
export function placeVault(
  map: Grid,
  vaults: readonly VaultRow[],
  random: Random,
  kept?: Uint8Array,
): VaultSpawn[] | undefined {
  const vault = chooseVault(vaults, 'open', random);
  const corner = vault && cornersFor(map, vault, random)[0];
  if (!vault || corner === undefined) return undefined;
  const spawns: VaultSpawn[] = [];
  for (const [part, cell] of cellsUnder(map, vault, corner).entries()) {
    const value = vault.values[part] as number;
    map.cells[cell] = value >= ANY_MONSTER ? Tile.floor : value;
    if (kept && edgeDistance(vault, part) > 0) kept[cell] = 1;
    if (value >= ANY_MONSTER)
      spawns.push({ cell, kind: value >= FIRST_KIND ? value - FIRST_KIND : undefined });
  }
  return spawns;
}
