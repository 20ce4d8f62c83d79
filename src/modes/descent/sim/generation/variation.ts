// Makes a floor as its mood, its reward and the run's rank want it. Their modifiers change the plan. All else is laid
// on the proved floor afterwards, where the miner can already walk, and in ways that bar nothing.

import { clamp, percentOf } from '../../../../core/numbers.ts';
import { createRandom } from '../../../../core/random.ts';
import { ringMask, WHOLE_RING } from '../../../../grid/blob-shapes.ts';
import { distancesFrom, UNREACHED } from '../../../../grid/distance-map.ts';
import { cellsWhere, cellTest, kingDistance, NO_CELL } from '../../../../grid/grid.ts';
import type { Modifiers } from '../tables/modifiers.ts';
import type { Mood } from '../tables/moods.ts';
import { Tile } from '../tables/tiles.ts';
import type { Tables } from '../world.ts';
import { blobs } from './carve.ts';
import { findFloor } from './generate.ts';
import type { Level, MonsterSpawn } from './level.ts';
import { isClearing, isFar, pick, type Site, SPACING } from './placement.ts';
import type { FloorPlan } from './plan.ts';
import { marginsOf, squareAround } from './seams.ts';

export interface Variation {
  readonly modifiers: Modifiers;
  /** It has a risky hatch as well as the usual one. */
  readonly hasTwoHatches: boolean;
  readonly cover: Mood['cover'];
  /** By the name of a tile, in the order in which they are placed. */
  readonly scatter: readonly (readonly [tile: string, count: number])[];
  /** How many miners play it. */
  readonly seats: number;
}

/** Proved floors that may lack room for all of a variation, and the caves that each may take. */
const ATTEMPTS = { floors: 24, withEverySeam: 4, caves: 120 };
const RISKY_HATCH = { fromStart: 10, fromOther: 14 };
const SCATTER = { fromStart: 6, spacing: 5 };
/** No modifier takes a floor past this, which leaves the world room for its bombs and blasts. */
const MOST_MONSTERS = { alone: 60, aFriend: 36 };

export const variedQuota = (percent: number, { quotaPercent }: Modifiers): number =>
  quotaPercent ? clamp(percent + quotaPercent, 10, 100) : percent;

const mostMonstersFor = (seats: number): number => MOST_MONSTERS.alone + MOST_MONSTERS.aFriend * (seats - 1);

export function variedPlan(plan: FloorPlan, modifiers: Modifiers, seats: number): FloorPlan {
  return {
    ...plan,
    // A floor that was given no seams has none, and any other keeps some.
    seams: plan.seams && Math.max(Math.min(plan.seams, 3), plan.seams + modifiers.seams),
    minePercent: plan.minePercent + modifiers.minePercent,
    quotaPercent: variedQuota(plan.quotaPercent, modifiers),
    buriedGemPercent: clamp(plan.buriedGemPercent + modifiers.buriedGemPercent, 0, 100),
    monsterCount(openCells) {
      const usual = plan.monsterCount(openCells);
      return Math.min(
        percentOf(usual, 100 + modifiers.monsterPercent),
        Math.max(usual, mostMonstersFor(seats)),
      );
    },
  };
}

/**
 * A small cave may have room for only some of the added seams, beside its hatches. Where a pack's modifiers still
 * ask for too much, the floor is made by the usual plan. Undefined if that makes none either.
 */
export function findVariedFloor(
  tables: Tables,
  plan: FloorPlan,
  variation: Variation,
  seed: string,
): Level | undefined {
  let varied = variedPlan(plan, variation.modifiers, variation.seats);
  for (let attempt = 0; attempt < ATTEMPTS.floors; attempt++) {
    const floorSeed = attempt === 0 ? seed : `${seed} ${attempt}`;
    const level = findFloor(tables, varied, floorSeed, ATTEMPTS.caves);
    const made = level && dress(tables, varied, level, variation, floorSeed);
    if (made?.isWhole) return made.dressed;
    const hasAddedSeams = varied.seams > plan.seams;
    if (!made && !hasAddedSeams) break;
    if (hasAddedSeams && (!made || attempt >= ATTEMPTS.withEverySeam))
      varied = { ...varied, seams: varied.seams - 1 };
  }
  const level = findFloor(tables, plan, seed);
  return level && dress(tables, plan, level, variation, seed).dressed;
}

/** `isWhole` is false if the risky hatch, or a tile that was promised, has found no place. */
function dress(
  tables: Tables,
  plan: FloorPlan,
  level: Level,
  variation: Variation,
  seed: string,
): { dressed: Level; isWhole: boolean } {
  const { map, start } = level;
  const { kinds, id } = tables.tiles;
  const { modifiers, cover, hasTwoHatches } = variation;
  const reserved = reservedCells(tables, level);
  const site = { tables, map, start, reserved, random: createRandom(`variation ${seed}`) };
  const inClearing = (cell: number, fromStart: number): boolean =>
    isClearing(map, cell) && isFar(site, cell, fromStart);

  const hatch = map.cells.indexOf(Tile.hatch);
  const suitsHatch = (cell: number): boolean =>
    inClearing(cell, RISKY_HATCH.fromStart) && kingDistance(map, cell, hatch) >= RISKY_HATCH.fromOther;
  const riskyHatch = hasTwoHatches ? pick(site, 1, 1, suitsHatch).at(0) : undefined;
  if (riskyHatch) map.cells[riskyHatch] = Tile.hatch;
  let isWhole = !hasTwoHatches || riskyHatch !== undefined;

  for (const [name, count] of variation.scatter) {
    if (kinds[id[name]].off || count === 0) continue;
    const cells = pick(site, count, SCATTER.spacing, (cell) => inClearing(cell, SCATTER.fromStart));
    for (const cell of cells) map.cells[cell] = id[name];
    isWhole &&= cells.length > 0;
  }
  const swarm = placeSwarm(site, plan, level.monsters, variation);
  for (const { cell } of swarm) reserved[cell] = 1;
  if (cover && !kinds[id[cover.tile]].off) spreadCover(site, id[cover.tile], cover.percent);
  if (modifiers.snuffsTorches && !kinds[Tile.snuffedTorch].off)
    map.cells.set(map.cells.map((tile) => (tile === Tile.torch ? Tile.snuffedTorch : tile)));
  const monsters = [...level.monsters, ...swarm];
  return { dressed: { ...level, monsters, riskyHatch, quotaPercent: plan.quotaPercent }, isWhole };
}

/** 1 where nothing may be added: off the ground that he can walk to, where it would hide a digit, or under a monster. */
function reservedCells({ tiles }: Tables, { map, start, mines, monsters }: Level): Uint8Array {
  const reserved = marginsOf(
    map,
    cellsWhere(map, (cell) => map.cells[cell] === Tile.buriedRichGem),
  );
  const isWalkable = cellTest((tile) => tiles.safe[tile] === 1 && !tiles.ring[tile]);
  const { steps } = distancesFrom(map, [start], isWalkable);
  for (let cell = 0; cell < steps.length; cell++) if (steps[cell] === UNREACHED) reserved[cell] = 1;
  for (const mine of mines)
    for (const cell of squareAround(map, mine, 2)) if (cell !== NO_CELL) reserved[cell] = 1;
  for (const { cell } of monsters) reserved[cell] = 1;
  return reserved;
}

/** More of whichever monster of one heart the floor has most of. */
function placeSwarm(
  site: Site,
  plan: FloorPlan,
  monsters: readonly MonsterSpawn[],
  { modifiers, seats }: Variation,
): MonsterSpawn[] {
  const wanted = percentOf(monsters.length, modifiers.swarmPercent);
  const count = Math.min(wanted, mostMonstersFor(seats) - monsters.length);
  if (count <= 0) return [];
  const weak = monsters.filter(({ kind }) => {
    const { hearts, isDisguised, isArmoured, guards, drops } = site.tables.monsters[kind];
    return hearts === 1 && !isDisguised && !isArmoured && !guards && !drops;
  });
  const shareOf = ({ kind }: MonsterSpawn): number => weak.filter((other) => other.kind === kind).length;
  const [commonest] = weak.toSorted((a, b) => shareOf(b) - shareOf(a));
  const suits = (cell: number): boolean =>
    site.map.cells[cell] === Tile.floor && isFar(site, cell, plan.monsterStartDistance);
  return commonest
    ? pick(site, count, SPACING.monster, suits).map((cell) => ({ cell, kind: commonest.kind }))
    : [];
}

/** In blocks of 2×2, so that it has no thin parts. It keeps off whatever nobody should slide into. */
function spreadCover(site: Site, tile: number, percent: number): void {
  const { map, reserved } = site;
  const { tiles } = site.tables;
  const patches = blobs(map, site.random, () => percent);
  const isHarmless = cellTest((near) => !tiles.harmful[near] && !tiles.ring[near] && near !== Tile.hatch);
  const fits = (cell: number): boolean =>
    (map.cells[cell] === Tile.floor || map.cells[cell] === tile) &&
    patches.cells[cell] === 1 &&
    !reserved?.[cell] &&
    isFar(site, cell, 2) &&
    ringMask(map, cell, isHarmless) === WHOLE_RING;
  for (const corner of cellsWhere(map, fits)) {
    const block = [corner, corner + 1, corner + map.width, corner + map.width + 1];
    if (block.every(fits)) for (const cell of block) map.cells[cell] = tile;
  }
}
