// Makes an expedition's floor from a seed, by generate and test. The biome carves a cave; a vault, rich gems, traps,
// torches and a hatch are placed in it; mines are laid round each rich gem; and a solver then proves that every gem can
// be reached with no guess. A floor that fails any step is thrown away, and the next is tried.

import { percentOf } from '../../../../core/numbers.ts';
import { chance, createRandom, type Random, shuffle } from '../../../../core/random.ts';
import { cellsWhere, type Grid, kingDistance } from '../../../../grid/grid.ts';
import { amountIn } from '../tables/biomes.ts';
import { createNamed } from '../tables/fields.ts';
import { Tile } from '../tables/tiles.ts';
import type { VaultKind } from '../tables/vaults.ts';
import type { Tables } from '../world.ts';
import { bedrockBlobs, raiseBedrock } from './carve.ts';
import { CARVERS } from './carvers.ts';
import { placeHiddenRoom } from './hidden-room.ts';
import { type Flaw, type Level, quotaOf, type Room } from './level.ts';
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
  scatter,
} from './placement.ts';
import type { FloorPlan } from './plan.ts';
import { placeMonsters } from './populate.ts';
import { placeRollers } from './rollers.ts';
import { placeSealedVault } from './sealed-vault.ts';
import { buryRichGems, layMines, marginsOf, SEAM_RADIUS, squareAround } from './seams.ts';
import { placeVault } from './vaults.ts';

/** A pack may be let in although few of its caves pass, and no seed may then be left without a floor. */
const MOST_TRIES = { own: 200, pack: 3000 };
/** How many tries a floor gives to the vaults that it was dealt. */
const DEALT_TRIES = 40;
const LEAST_OPEN_PERCENT = 30;
const HATCH_DISTANCE = 14;
const RING_SPACING = 12;

/**
 * The same tables, plan and seed always give the same floor. No floor needs a guess, and as a rule every one needs
 * thought. Undefined if changed rules ask for more than a cave has room for.
 */
export function findFloor(
  tables: Tables,
  plan: FloorPlan,
  seed: string,
  mostTries = MOST_TRIES[tables.pack ? 'pack' : 'own'],
): Level | undefined {
  const random = createRandom(seed);
  const dealt = plan.vaults.filter((vault) => plan.needsVault || (plan.dealtVaults?.includes(vault) ?? true));
  for (let tries = 0; tries < mostTries; tries++) {
    const level = tryFloor(tables, tries < DEALT_TRIES ? { ...plan, vaults: dealt } : plan, random);
    if (typeof level !== 'string') return level;
  }
  return undefined;
}

export function tryFloor(tables: Tables, plan: FloorPlan, random: Random): Level | Flaw {
  const { tiles } = tables;
  const map = createNamed(CARVERS, plan.biome.carver)(plan, random);
  if (tiles.kinds[Tile.rails].off)
    map.cells.set(map.cells.map((tile) => (tile === Tile.rails ? Tile.floor : tile)));
  const kept = new Uint8Array(map.cells.length);
  const placed = placeVault(map, plan.vaults, random, plan.keepsVault ? kept : undefined);
  if (!placed && needs(plan, 'open')) return 'noRoomForVault';
  const sealed = wants(plan, 'sealed', plan.sealedVaultPercent, random)
    ? placeSealedVault(tiles, map, plan.vaults, plan.sealedMinePercent, random, kept)
    : undefined;
  if (typeof sealed === 'string' && needs(plan, 'sealed')) return sealed;
  const inVault = placed ?? [];
  const openCount = cellsWhere(map, (cell) => tiles.open[map.cells[cell]] === 1).length;
  const isQuiet = (cell: number): boolean =>
    !kept[cell] &&
    inVault.every((spawn) => kingDistance(map, cell, spawn.cell) >= plan.monsterStartDistance) &&
    squareAround(map, cell, 2).every((near) => !tiles.harmful[map.cells[near]]);
  const clearings = cellsWhere(map, (cell) => isClearing(map, cell));
  const start = shuffle(random, clearings).find(isQuiet);
  if (openCount < percentOf(map.cells.length, LEAST_OPEN_PERCENT) || start === undefined) return 'cramped';
  const site = { tables, map, random, start, reserved: kept };

  const richGems = buryRichGems(site, plan.seams);
  if (richGems.length < plan.seams) return 'noRoomForSeams';
  // Bedrock keeps clear of the seams, so that there is a way round each to read it from.
  const outcrops = bedrockBlobs(map, random);
  const spared = kept.slice();
  for (const cell of richGems.flatMap((gem) => squareAround(map, gem, SEAM_RADIUS + 1))) spared[cell] = 1;
  for (let cell = 0; cell < spared.length; cell++) if (spared[cell]) outcrops.cells[cell] = 0;
  raiseBedrock(map, outcrops);
  const hidden = wants(plan, 'hidden', plan.hiddenRoomPercent, random)
    ? placeHiddenRoom(site, plan.vaults, spared, kept)
    : undefined;
  if (!hidden && needs(plan, 'hidden')) return 'noRoomForVault';

  const reserved = marginsOf(map, richGems).map((isMargin, cell) => isMargin | kept[cell]);
  if (!furnish({ ...site, reserved }, plan)) return 'noRoomForGems';
  const quota = plan.needsThought ? quotaOf(tiles, map, plan.quotaPercent) : Infinity;
  const mines = layMines(site, richGems, plan.minePercent, quota);
  if (typeof mines === 'string') return mines;
  const monsters = placeMonsters(site, plan, inVault, plan.monsterCount(openCount));
  if (!monsters) return 'noRoomForMonsters';
  placeRollers(
    { ...site, reserved: spared.map((isSpared, cell) => isSpared | kept[cell]) },
    plan.biome,
    monsters,
  );
  for (const room of [sealed, hidden]) if (typeof room === 'object') openRoom(map, mines, room);
  return { map, start, mines, monsters, guardianBelow: plan.guardianBelow };
}

const has = (plan: FloorPlan, kind: VaultKind): boolean => plan.vaults.some((vault) => vault.kind === kind);
const needs = (plan: FloorPlan, kind: VaultKind): boolean => plan.needsVault && has(plan, kind);

function wants(plan: FloorPlan, kind: VaultKind, percent: number, random: Random): boolean {
  return needs(plan, kind) || (has(plan, kind) && percent > 0 && chance(random, percent));
}

function openRoom(map: Grid, mines: number[], room: Room): void {
  for (const [cell, tile] of room.tiles) map.cells[cell] = tile;
  mines.push(...room.mines);
}

function furnish(site: Site, plan: FloorPlan): boolean {
  const { map, tables } = site;
  const { kinds, id } = tables.tiles;
  const inClearing = (cell: number): boolean => isClearing(map, cell);
  if (!place(site, Tile.hatch, 1, 1, (cell) => inClearing(cell) && isFar(site, cell, HATCH_DISTANCE)))
    return false;
  const ringKinds = kinds.filter(({ isRing, off }) => isRing && !off).slice(0, plan.biome.ringPairs);
  const rings = pick(site, 2 * ringKinds.length, RING_SPACING, inClearing);
  for (let index = 0; index < rings.length - (rings.length % 2); index++)
    map.cells[rings[index]] = id[ringKinds[index >> 1].name];
  for (const { tile, count, size } of plan.biome.pools.filter(({ tile }) => !kinds[id[tile]].off)) {
    for (const centre of pick(site, count, SPACING.pool, inClearing)) placePool(site, centre, id[tile], size);
  }
  for (const [tile, kind] of kinds.entries()) {
    const count = amountIn(tables.biomes, plan.biome, kind.scatter);
    if (count > 0 && !kind.rolls) scatter(site, tile, count);
  }
  place(site, Tile.spikes, plan.traps, SPACING.trap, inClearing);
  place(site, Tile.rock, plan.boulders, SPACING.boulder, inClearing);
  placeTorches(site, plan.torches);
  return placeGems(site, plan.gems, plan.buriedGemPercent);
}
