// How each kind of guardian is beaten. A fight is a series of rounds: the mounds are heaped up and mined, and the
// round lasts until the miners have cost the guardian a heart, or have spoilt their chance to.

import { defineEnum } from '../../../../core/enums.ts';
import { shuffle } from '../../../../core/random.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { kingDistance, NO_CELL, shifted } from '../../../../grid/grid.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { crumblingWalls } from '../../../../systems/crumble-tiles.ts';
import { placeAt } from '../../../../systems/position.ts';
import { isBurning, spreadingBlasts } from '../../../../systems/spread-blasts.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import type { Fight } from '../tables/fights.ts';
import type { DescentWorld } from '../world.ts';
import { moundsOf, phaseOf, placeOf } from './guardian.ts';
import { BODY_RADIUS, canBeRammed, findVeins, isExposed } from './mounds.ts';

export const RoundResult = defineEnum(['undecided', 'hit', 'missed']);

interface Weakness {
  /** Chooses a round's mines among the free cells of the mounds. None means that it must try again later. */
  deal(world: DescentWorld, guardian: number, free: number[]): number[];
  /** Asked in each tick of a round. */
  judge(world: DescentWorld, guardian: number): number;
}

/** Nothing burns or crumbles, and no fuse is lit. */
export function isQuiet(world: DescentWorld): boolean {
  return burningBombs(world).length + spreadingBlasts(world).length + crumblingWalls(world).length === 0;
}

/** The first mine of the mounds from a cell on, or NO_CELL. */
function findMine({ secretCells: { mine }, cells }: DescentWorld, from = 0): number {
  let cell = mine.indexOf(1, from);
  while (cell >= 0 && !cells.isMound[cell]) cell = mine.indexOf(1, cell + 1);
  return cell;
}

/** Up to `count` cells at random, none beside another, so that one mine never sets off the next. */
function pickApart(world: DescentWorld, cells: number[], count: number): number[] {
  const picked: number[] = [];
  for (const cell of shuffle(world.random, cells))
    if (picked.length < count && picked.every((other) => kingDistance(world, cell, other) > 1))
      picked.push(cell);
  return picked;
}

/** It counts as a mine. Among several it slips from one to the next, so it is always the last, and none is a wrong one. */
const defusal: Weakness = {
  deal(world, guardian, free) {
    const exposed = free.filter((cell) => isExposed(world.tiles, mapOf(world), cell));
    const count = phaseOf(world, guardian).amount + world.rules.seats - 1;
    const mines = pickApart(world, exposed.length > 0 ? exposed : free, count);
    world.components.Guardian.target[guardian] = mines[0] ?? placeOf(world, guardian);
    return mines;
  },
  judge(world, guardian) {
    const { Guardian } = world.components;
    const mine = findMine(world);
    if (mine !== NO_CELL) {
      Guardian.target[guardian] = mine;
      return RoundResult.undecided;
    }
    const cell = Guardian.target[guardian];
    Guardian.to[guardian] = cell;
    placeAt(world, guardian, cell);
    // A mine that was dug, or that a flame reached, has become a bomb or a blast.
    return world.cells.hasBomb[cell] || isBurning(world, cell) ? RoundResult.missed : RoundResult.hit;
  },
};

/** The heart is lost at the end of a charge, in `runGuardian`. The round is missed when no mine is left to ram. */
const ramming: Weakness = {
  deal(world, guardian, free) {
    const targets = free.filter((cell) => canBeRammed(world.tiles, mapOf(world), cell));
    return pickApart(world, targets, phaseOf(world, guardian).amount);
  },
  judge(world, guardian) {
    if (world.components.Guardian.ticks[guardian] > 1) return RoundResult.undecided;
    for (let mine = findMine(world); mine !== NO_CELL; mine = findMine(world, mine + 1))
      if (canBeRammed(world.tiles, mapOf(world), mine)) return RoundResult.undecided;
    return RoundResult.missed;
  },
};

function isInFlames(world: DescentWorld, guardian: number): boolean {
  const centre = placeOf(world, guardian);
  for (let dy = -BODY_RADIUS; dy <= BODY_RADIUS; dy++)
    for (let dx = -BODY_RADIUS; dx <= BODY_RADIUS; dx++)
      if (isBurning(world, shifted(world, centre, dx, dy))) return true;
  return false;
}

/** One vein is mined from end to end. It takes a chain of that length, with a flame on the guardian. */
const chain: Weakness = {
  deal(world, guardian, free) {
    const { Guardian } = world.components;
    const mounds = moundsOf(world);
    const veins = shuffle(world.random, findVeins(world, mounds, placeOf(world, guardian)));
    const whole = veins.find((vein) => vein.every((cell) => free.includes(cell)));
    if (!whole) return [];
    Guardian.links[guardian] = Math.min(255, whole.length);
    Guardian.target[guardian] = whole[0];
    Guardian.isScorched[guardian] = Guardian.hasHeardBlast[guardian] = 0;
    return veins.flatMap((vein) => {
      if (vein === whole) return vein;
      const gaps = shuffle(world.random, vein.slice(1, -1)).slice(0, phaseOf(world, guardian).amount);
      return vein.filter((cell) => !gaps.includes(cell) && free.includes(cell));
    });
  },
  judge(world, guardian) {
    const { Guardian } = world.components;
    const { chainLength } = world.state;
    if (isInFlames(world, guardian)) Guardian.isScorched[guardian] = 1;
    if (Guardian.isScorched[guardian] && chainLength >= Guardian.links[guardian]) return RoundResult.hit;
    if (chainLength > 0) Guardian.hasHeardBlast[guardian] = 1;
    else Guardian.isScorched[guardian] = 0;
    if (!isQuiet(world)) return RoundResult.undecided;
    // A miss ends the round, so that the whole vein cannot be found by bombing each in turn.
    return Guardian.hasHeardBlast[guardian] || !isVeinWhole(world, guardian)
      ? RoundResult.missed
      : RoundResult.undecided;
  },
};

/** The cells of the round's whole vein, which are the mounds joined to the guardian's `target`. */
const wholeVeinOf = defineCache((_world: DescentWorld) => ({ first: NO_CELL, cells: [] as number[] }));

function isVeinWhole(world: DescentWorld, guardian: number): boolean {
  const vein = wholeVeinOf(world);
  const first = world.components.Guardian.target[guardian];
  if (vein.first !== first) {
    const mounds = moundsOf(world);
    vein.first = first;
    vein.cells = findVeins(world, mounds, placeOf(world, guardian)).find((cells) => cells[0] === first) ?? [];
  }
  for (let index = 0; index < vein.cells.length; index++)
    if (!world.secretCells.mine[vein.cells[index]]) return false;
  return true;
}

export const WEAKNESSES: Readonly<Record<Fight['weakness'], Weakness>> = { defusal, ramming, chain };
