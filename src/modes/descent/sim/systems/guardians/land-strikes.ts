import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { cellOf } from '../../../../../systems/position.ts';
import type { DescentEvents } from '../../events.ts';
import { guardianOf } from '../../guardians/guardian.ts';
import { Cause } from '../../mechanics/causes.ts';
import { damageMiner } from '../../mechanics/damage.ts';
import { isSlowedTick } from '../../mechanics/powers.ts';
import { standingMiners } from '../../queries.ts';
import type { DescentWorld } from '../../world.ts';

/** Counts down the cells that a guardian has marked. Each hurts whoever is in it at the end of its count. */
export function landStrikes(world: DescentWorld, events: DescentEvents): void {
  const guardian = guardianOf(world);
  if (guardian === NO_ENTITY || isSlowedTick(world)) return;
  const { Guardian, Health } = world.components;
  const { strikeTicks } = world.cells;
  const kind = Guardian.kind[guardian];
  const miners = standingMiners(world);
  for (let cell = 0; cell < world.state.floorHeight * world.width; cell++) {
    if (strikeTicks[cell] === 0 || --strikeTicks[cell] > 0) continue;
    events.emit('cellStruck', guardian, cell, kind);
    for (let index = 0; index < miners.length; index++) {
      const miner = miners[index];
      if (cellOf(world, miner) === cell && Health.safeTicks[miner] === 0)
        damageMiner(world, miner, Cause.monster + kind, events);
    }
  }
}
