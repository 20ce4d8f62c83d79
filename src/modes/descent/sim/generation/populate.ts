// Chooses a floor's monsters, and where they sleep.

import { shuffle } from '../../../../core/random.ts';
import { amountIn, type Biome } from '../tables/biomes.ts';
import { Tile } from '../tables/tiles.ts';
import type { Tables } from '../world.ts';
import type { MonsterSpawn } from './level.ts';
import { isFar, pick, type Site, SPACING } from './placement.ts';
import type { FloorPlan } from './plan.ts';
import type { VaultSpawn } from './vaults.ts';

/** With more kinds than this, a floor too small for them all has a random few. Otherwise late rows would never come. */
const MOST_KINDS_IN_ORDER = 7;

/** By kind: its share of the monsters of a floor. A biome that lists its monsters has them in every run. */
export function frequenciesAt(
  { monsters, biomes }: Tables,
  biome: Biome,
  depth: number,
  absentKinds: readonly number[] = [],
): number[] {
  const listed = biome.monsters && new Map(Object.entries(biome.monsters));
  return monsters.map(({ name, off, frequency, firstDepth, fight }, kind) => {
    if (off || fight || depth < firstDepth) return 0;
    if (listed) return listed.get(name) ?? 0;
    return absentKinds.includes(kind) ? 0 : amountIn(biomes, biome, frequency);
  });
}

/** The kinds in a fixed, evenly mixed order, so that even a floor with few monsters has some of every kind. */
function kindRotation(site: Site, frequencies: readonly number[], count: number): number[] {
  const turns = frequencies.flatMap((copies, kind) =>
    Array.from({ length: copies }, (_, copy) => ({ kind, turn: copy / copies })),
  );
  const kinds = turns.sort((a, b) => a.turn - b.turn).map(({ kind }) => kind);
  return new Set(kinds).size > Math.max(count, MOST_KINDS_IN_ORDER) ? shuffle(site.random, kinds) : kinds;
}

/** Undefined if something has been put where the guardian or a vault's monster should be. */
export function placeMonsters(
  site: Site,
  plan: FloorPlan,
  inVault: readonly VaultSpawn[],
  count: number,
): MonsterSpawn[] | undefined {
  const { map, tables } = site;
  const guardian = tables.monsters.findLastIndex(({ guards, off }) => guards && !off);
  // The hatch stood in a clearing, so the cell above it is floor unless a gem has fallen there since.
  const guardCell = map.cells.indexOf(Tile.hatch) - map.width;
  const guards = plan.hasGuardian && guardian >= 0 ? [{ cell: guardCell, kind: guardian }] : [];
  const taken = [...guards, ...inVault].map(({ cell }) => cell);
  const isFloor = (cell: number): boolean => map.cells[cell] === Tile.floor;
  const canSpawn = (cell: number): boolean =>
    isFloor(cell) && isFar(site, cell, plan.monsterStartDistance) && !taken.includes(cell);
  const cells = [
    ...inVault.filter(({ kind }) => kind === undefined).map(({ cell }) => cell),
    ...pick(site, Math.max(0, count - inVault.length), SPACING.monster, canSpawn),
  ];
  if (!taken.every(isFloor) || new Set(taken).size < taken.length) return undefined;
  const kinds = kindRotation(
    site,
    frequenciesAt(tables, plan.biome, plan.depth, plan.absentKinds),
    cells.length,
  );
  return [
    ...guards,
    ...inVault.filter((spawn): spawn is MonsterSpawn => spawn.kind !== undefined),
    ...(kinds.length > 0 ? cells.map((cell, index) => ({ cell, kind: kinds[index % kinds.length] })) : []),
  ];
}
