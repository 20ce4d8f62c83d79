// What becomes of the things that monsters swallow.

import { defineQuery } from '../../../../ecs/query.ts';
import { cellOf } from '../../../../systems/position.ts';
import type { DescentEvents } from '../events.ts';
import { nearestMinerCell } from '../queries.ts';
import type { DescentComponents, DescentWorld } from '../world.ts';
import { hasFlameOn } from './blast-area.ts';
import { Cause } from './causes.ts';
import { dropLoot } from './gems.ts';
import { sureGroundFrom } from './sure-ground.ts';

const spatBlasts = defineQuery(({ SpatBomb, Blast }: DescentComponents) => [SpatBomb, Blast]);

/** The gem falls only where a miner can get it with no bomb. Failing that, he has it at once. */
export function releaseGem(world: DescentWorld, monster: number, gem: number, events: DescentEvents): void {
  const cell = cellOf(world, monster);
  world.entities.remove(monster, world.components.SwallowedGem);
  dropLoot(world, cell, gem, events, sureGroundFrom(world, nearestMinerCell(world, cell)));
}

/** Whose fault a monster's flames on a cell are: the one that spat the bomb, or else whatever drops bombs. */
export function causeOfMonsterBlast(world: DescentWorld, cell: number): number {
  for (const blast of spatBlasts(world))
    if (hasFlameOn(world, blast, cell)) return Cause.monster + world.components.SpatBomb.kind[blast];
  return Cause.impBomb;
}
