// The queries that several systems share. bitECS keeps each query up to date at every change of its components, so
// sharing one is cheaper than writing another that is nearly the same. They leave out Position, which every
// miner and monster has: bombs gain and lose it all the time, and each query that named it would be checked again.

import { defineQuery, Not } from '../../../ecs/query.ts';
import { squaredDistance } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import type { DescentComponents, DescentWorld } from './world.ts';

export const allMiners = defineQuery(({ Player, Miner }: DescentComponents) => [Player, Miner]);

/** While a run goes on, there is at least one. */
export const standingMiners = defineQuery(
  ({ Player, Miner, Health, Walker, Steering, Footing, Down }: DescentComponents) => [
    Player,
    Miner,
    Health,
    Walker,
    Steering,
    Footing,
    Not(Down),
  ],
);

export const allMonsters = defineQuery(({ Health, Strider, Monster, Awareness }: DescentComponents) => [
  Health,
  Strider,
  Monster,
  Awareness,
]);

export const awakeMonsters = defineQuery(({ Strider, Chaser, Monster, Asleep }: DescentComponents) => [
  Strider,
  Chaser,
  Monster,
  Not(Asleep),
]);

export const placedBlocks = defineQuery(({ Block, Lifetime }: DescentComponents) => [Block, Lifetime]);

export const thrownDecoys = defineQuery(({ Decoy, Lifetime }: DescentComponents) => [Decoy, Lifetime]);

export const allRollers = defineQuery(({ Roller }: DescentComponents) => [Roller]);

/** Miners are spawned first, in the order of their seats, and are never despawned. */
export function minerInSeat(world: DescentWorld, seat: number): number {
  return allMiners(world)[seat];
}

/** Among those that stand, by straight distance. A tie goes to the lower seat. */
export function nearestMiner(world: DescentWorld, cell: number): number {
  const miners = standingMiners(world);
  let nearest = miners[0];
  for (let index = 1; index < miners.length; index++) {
    const distance = squaredDistance(world, cell, cellOf(world, miners[index]));
    if (distance < squaredDistance(world, cell, cellOf(world, nearest))) nearest = miners[index];
  }
  return nearest;
}

export function nearestMinerCell(world: DescentWorld, cell: number): number {
  return cellOf(world, nearestMiner(world, cell));
}

export function hasStandingMiner(world: DescentWorld, cell: number): boolean {
  return nearestMinerCell(world, cell) === cell;
}
