// Makes an expedition's floor from a seed, by generate and test. The biome carves a cave; a vault, rich gems, traps,
// torches and a hatch are placed in it; mines are laid round each rich gem; and a solver then proves that every gem can
// be reached with no guess. A floor that fails any step is thrown away, and the next is tried.

import { percentOf } from '../../../../core/numbers.ts';
import { createRandom, type Random, shuffle } from '../../../../core/random.ts';
import { cellsWhere, kingDistance } from '../../../../grid/grid.ts';
import { amountIn } from '../tables/biomes.ts';
import { createNamed } from '../tables/fields.ts';
import { Tile } from '../tables/tiles.ts';
import type { Tables } from '../world.ts';
import { bedrockBlobs, raiseBedrock } from './carve.ts';
import { CARVERS } from './carvers.ts';
import { type Flaw, type Level, quotaOf } from './level.ts';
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
import { buryRichGems, layMines, marginsOf, SEAM_RADIUS, squareAround } from './seams.ts';
import { placeVault } from './vaults.ts';

/** A pack may be let in although few of its caves pass, and no seed may then be left without a floor. */
const MOST_TRIES = { own: 200, pack: 3000 };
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
  for (let tries = mostTries; tries > 0; tries--) {
    const level = tryFloor(tables, plan, random);
    if (typeof level !== 'string') return level;
  }
  return undefined;
}

export function tryFloor(tables: Tables, plan: FloorPlan, random: Random): Level | Flaw {
  const { tiles } = tables;
  const map = createNamed(CARVERS, plan.biome.carver)(plan, random);
  if (tiles.kinds[Tile.rails].off)
    map.cells.set(map.cells.map((tile) => (tile === Tile.rails ? Tile.floor : tile)));
  const placed = placeVault(map, plan.vaults, random);
  if (!placed && plan.needsVault) return 'noRoomForVault';
  const inVault = placed ?? [];
  const openCount = cellsWhere(map, (cell) => tiles.open[map.cells[cell]] === 1).length;
  const isQuiet = (cell: number): boolean =>
    inVault.every((spawn) => kingDistance(map, cell, spawn.cell) >= plan.monsterStartDistance) &&
    squareAround(map, cell, 2).every((near) => !tiles.harmful[map.cells[near]]);
  const clearings = cellsWhere(map, (cell) => isClearing(map, cell));
  const start = shuffle(random, clearings).find(isQuiet);
  if (openCount < percentOf(map.cells.length, LEAST_OPEN_PERCENT) || start === undefined) return 'cramped';
  const site = { tables, map, random, start };

  const richGems = buryRichGems(site, plan.seams);
  if (richGems.length < plan.seams) return 'noRoomForSeams';
  // Bedrock keeps clear of the seams, so that there is a way round each to read it from.
  const outcrops = bedrockBlobs(map, random);
  for (const cell of richGems.flatMap((gem) => squareAround(map, gem, SEAM_RADIUS + 1)))
    outcrops.cells[cell] = 0;
  raiseBedrock(map, outcrops);

  if (!furnish({ ...site, reserved: marginsOf(map, richGems) }, plan)) return 'noRoomForGems';
  const quota = plan.needsThought ? quotaOf(tiles, map, plan.quotaPercent) : Infinity;
  const mines = layMines(site, richGems, plan.minePercent, quota);
  if (typeof mines === 'string') return mines;
  const monsters = placeMonsters(site, plan, inVault, plan.monsterCount(openCount));
  return monsters ? { map, start, mines, monsters } : 'noRoomForMonsters';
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
    if (count > 0) scatter(site, tile, count);
  }
  place(site, Tile.spikes, plan.traps, SPACING.trap, inClearing);
  place(site, Tile.rock, plan.boulders, SPACING.boulder, inClearing);
  placeTorches(site, plan.torches);
  return placeGems(site, plan.gems, plan.buriedGemPercent);
}
