// The traits that meddle with what the numbers tell: one buries fresh mines, and one smudges the digits.

import { randomBelow } from '../../../../core/random.ts';
import { type DistanceMap, UNREACHED } from '../../../../grid/distance-map.ts';
import { isWithin, kingDistance, NO_CELL, neighbour, shifted } from '../../../../grid/grid.ts';
import { cellOf } from '../../../../systems/position.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { AiState, Stain } from '../components.ts';
import { canProveMine } from '../mechanics/burial-proof.ts';
import { renumberAround } from '../mechanics/mines.ts';
import { isInSealedVault } from '../mechanics/sealed-vaults.ts';
import { isSmudged, setStain } from '../mechanics/stains.ts';
import { sureGroundFrom } from '../mechanics/sure-ground.ts';
import { hasStandingMiner, nearestMinerCell, standingMiners } from '../queries.ts';
import { MAY_HIDE_MINE } from '../tables/tiles.ts';
import type { DescentWorld, MonsterKind, Trait } from '../world.ts';
import { searchMapOf, stepTowards } from './pathing.ts';
import { startReloading } from './reloading.ts';

/** It works only with a miner this near, so that there is a chance to see it happen, and to stop it. */
const WITNESS_DISTANCE = 11;
/** A mine is never put nearer to a miner than this, where he may have made up his mind to dig. */
const LEAST_MINE_DISTANCE = 4;
/** How far it goes to find work, in steps. */
const WORK_STEPS = 6;
const WORK_TICKS = 50;
/** The wait after a place has failed the proof, in which it moves on. */
const RETRY_TICKS = 90;

function isFreeToWork(world: DescentWorld, monster: number): boolean {
  const cell = cellOf(world, monster);
  return (
    world.rules.isExpedition &&
    !world.entities.has(monster, world.components.Reloading) &&
    isWithin(world, cell, nearestMinerCell(world, cell), WITNESS_DISTANCE)
  );
}

/** The nearest cell within a short walk that passes a test, or NO_CELL. */
function findWork(
  world: DescentWorld,
  from: number,
  kind: MonsterKind,
  suits: (world: DescentWorld, cell: number) => boolean,
): number {
  const search = searchMapOf(world).clear().addSource(from).spread(mapOf(world), kind.terrain, WORK_STEPS);
  for (let index = 0; index < search.reachedCount; index++)
    if (suits(world, search.reached[index])) return search.reached[index];
  return NO_CELL;
}

function mayTakeMine(world: DescentWorld, cell: number): boolean {
  if (cell === NO_CELL || !MAY_HIDE_MINE[world.cells.tile[cell]] || world.cells.stain[cell] === Stain.turned)
    return false;
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++)
    if (kingDistance(world, cell, cellOf(world, miners[index])) < LEAST_MINE_DISTANCE) return false;
  return true;
}

/** The direction of dirt that it could dig into from this cell, or -1. */
function faceToDig(world: DescentWorld, cell: number): number {
  for (let direction = 0; direction < 4; direction++)
    if (mayTakeMine(world, neighbour(world, cell, direction))) return direction;
  return -1;
}

const hasFaceToDig = (world: DescentWorld, cell: number): boolean => faceToDig(world, cell) >= 0;

const cellOfPatch = (world: DescentWorld, middle: number, part: number): number =>
  shifted(world, middle, (part % 3) - 1, ((part / 3) | 0) - 1);

/** The ground that every miner can walk to, or undefined if they are apart: a proof for one must hold for all. */
function commonGround(world: DescentWorld): DistanceMap | undefined {
  const miners = standingMiners(world);
  const ground = sureGroundFrom(world, cellOf(world, miners[0]));
  for (let index = 1; index < miners.length; index++)
    if (ground.steps[cellOf(world, miners[index])] === UNREACHED) return undefined;
  return ground;
}

/** A cell of the 3×3 patch where a mine passes the proof, or NO_CELL. */
function chooseGrave(world: DescentWorld, middle: number): number {
  const ground = commonGround(world);
  const first = randomBelow(world.random, 9);
  for (let turn = 0; ground && turn < 9; turn++) {
    const cell = cellOfPatch(world, middle, (first + turn) % 9);
    // In a sealed vault's seam, one more mine could spoil the puzzle.
    if (!mayTakeMine(world, cell) || world.secretCells.mine[cell] || isInSealedVault(world, cell)) continue;
    if (canProveMine(world, cell, ground)) return cell;
  }
  return NO_CELL;
}

/** The whole patch is marked, so the mark warns that the dirt has changed, and only the numbers tell where. */
function bury(world: DescentWorld, middle: number, grave: number): void {
  for (let part = 0; part < 9; part++) {
    const cell = cellOfPatch(world, middle, part);
    if (cell !== NO_CELL && MAY_HIDE_MINE[world.cells.tile[cell]]) setStain(world, cell, Stain.turned);
  }
  world.secretCells.mine[grave] = 1;
  renumberAround(world, grave);
}

export const buriesMines =
  ({ mines, restTicks }: { mines: number; restTicks: number }): Trait =>
  (world, monster, kind, events) => {
    const { Monster, Strider, Burials } = world.components;
    // A mine that was shown and then taken back would make the numbers lie, so only the server buries one.
    if (world.isPrediction || Burials.count[monster] >= mines || !isFreeToWork(world, monster)) return false;
    const from = cellOf(world, monster);
    const direction = faceToDig(world, from);
    if (direction < 0) {
      const place = findWork(world, from, kind, hasFaceToDig);
      return place !== NO_CELL && stepTowards(world, monster, kind, place, WORK_STEPS);
    }
    const middle = neighbour(world, from, direction);
    const grave = chooseGrave(world, middle);
    startReloading(world, monster, grave === NO_CELL ? RETRY_TICKS : restTicks);
    if (grave === NO_CELL) return false;
    bury(world, middle, grave);
    world.entities.add(monster, Burials);
    Burials.count[monster]++;
    Strider.facing[monster] = direction;
    Monster.pauseTicks[monster] = WORK_TICKS;
    events.emit('mineBuried', monster, middle, Monster.kind[monster]);
    return true;
  };

function isCleanNumber(world: DescentWorld, cell: number): boolean {
  return (
    cell !== NO_CELL &&
    world.cells.number[cell] > 0 &&
    !isSmudged(world, cell) &&
    !hasStandingMiner(world, cell)
  );
}

/** Returns whether there was a number to smudge. */
function smudgeAround(world: DescentWorld, centre: number, radius: number): boolean {
  let hasSmudged = false;
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      const cell = shifted(world, centre, dx, dy);
      if (!isCleanNumber(world, cell) || !isWithin(world, centre, cell, radius)) continue;
      setStain(world, cell, Stain.ink);
      hasSmudged = true;
    }
  }
  return hasSmudged;
}

/** The proof of a floor reads only the numbers that it stands on, and a step wipes one clean, so the proof still holds. */
export const smudgesNumbers =
  ({ radius, restTicks }: { radius: number; restTicks: number }): Trait =>
  (world, monster, kind, events) => {
    const { Monster } = world.components;
    if (!isFreeToWork(world, monster)) return false;
    const from = cellOf(world, monster);
    if (smudgeAround(world, from, radius)) {
      startReloading(world, monster, restTicks);
      Monster.pauseTicks[monster] = WORK_TICKS;
      events.emit('numbersSmudged', monster, from, Monster.kind[monster]);
      return true;
    }
    if (Monster.aiState[monster] === AiState.hunting) return false;
    const place = findWork(world, from, kind, isCleanNumber);
    return place !== NO_CELL && stepTowards(world, monster, kind, place, WORK_STEPS);
  };
