// What miners do to each other: a blast stuns a friend, and a defusal helps to bring a fallen one back.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { directionOf, NO_CELL, opposite, xOf, yOf } from '../../../../grid/grid.ts';
import { cellOf, placeAt } from '../../../../systems/position.ts';
import { spreadingBlasts } from '../../../../systems/spread-blasts.ts';
import type { DescentEvents } from '../events.ts';
import { allMiners } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { hasFlameOn } from './blast-area.ts';
import { defineHarm } from './damage.ts';

/** A cell records what kind of blast burns it, but not whose, so this asks the blasts. NO_ENTITY if there is none. */
export function findBlastOn(world: DescentWorld, cell: number, isOwner: (miner: number) => boolean): number {
  const { owner } = world.components.Blast;
  const isOnCell = (blast: number): boolean =>
    owner[blast] !== NO_ENTITY && isOwner(owner[blast]) && hasFlameOn(world, blast, cell);
  return spreadingBlasts(world).find(isOnCell) ?? NO_ENTITY;
}

/** Throws him away from the blast, or backwards if he stands on it. */
export const stunMiner = defineHarm((world, miner, blast, events) => {
  const { Walker, Blast, Stunned } = world.components;
  if (world.entities.has(miner, Stunned)) return;
  const [cell, centre] = [cellOf(world, miner), cellOf(world, blast)];
  const dx = Math.sign(xOf(world, cell) - xOf(world, centre));
  const dy = dx === 0 ? Math.sign(yOf(world, cell) - yOf(world, centre)) : 0;
  world.entities.add(miner, Stunned);
  Stunned.ticks[miner] = world.rules.stunTicks;
  Stunned.direction[miner] = cell === centre ? opposite(Walker.facing[miner]) : directionOf(dx, dy);
  events.emit('minerStunned', miner, cell, Blast.owner[blast]);
});

/** Puts a miner who is down on his feet, with one heart, at a place where a friend has safely stood. */
export function reviveMiner(world: DescentWorld, miner: number, friend: number): void {
  const { Health, Footing, Steering, Digging, Down, Lantern } = world.components;
  const cell = Footing.safeCell[friend];
  world.entities.remove(miner, Down);
  world.entities.remove(miner, Lantern);
  placeAt(world, miner, cell);
  Footing.lastCell[miner] = Footing.safeCell[miner] = cell;
  Digging.confirmedCell[miner] = NO_CELL;
  // The key that flew the lantern must not walk him into a mine.
  Steering.isHalted[miner] = 1;
  Health.hearts[miner] = 1;
  Health.safeTicks[miner] = world.rules.safeTicks;
}

/** Each defusal counts for every lantern. */
export function countDefusal(world: DescentWorld, defuser: number, events: DescentEvents): void {
  if (world.isPrediction) return;
  const { Lantern } = world.components;
  for (const miner of allMiners(world)) {
    if (!world.entities.has(miner, Lantern)) continue;
    if (Lantern.defusalsLeft[miner] > 1) {
      events.emit('lanternBrightened', miner, cellOf(world, miner), --Lantern.defusalsLeft[miner]);
      continue;
    }
    reviveMiner(world, miner, defuser);
    events.emit('minerRevived', miner, cellOf(world, miner), defuser);
  }
}
