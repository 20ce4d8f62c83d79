import { defineQuery } from '../../../../../ecs/query.ts';
import { countDownLifetime } from '../../../../../systems/lifetime.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { setTile } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { makeNoise } from '../../mechanics/noise.ts';
import { POWERS, PowerRow } from '../../mechanics/powers.ts';
import { placedBlocks, thrownDecoys } from '../../queries.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const RATTLE = { reach: 10, everyTicks: 40 };

const poweredMiners = defineQuery(({ Power }: DescentComponents) => [Power]);

/** Recharges the miners' powers, and runs down the slows, blocks and decoys that are in use. */
export function updatePowers(world: DescentWorld, events: DescentEvents): void {
  const miners = poweredMiners(world);
  for (let index = 0; index < miners.length; index++) countDownPower(world, miners[index], events);
  const blocks = placedBlocks(world);
  for (let index = 0; index < blocks.length; index++) ageBlock(world, blocks[index], events);
  const decoys = thrownDecoys(world);
  for (let index = 0; index < decoys.length; index++) rattleDecoy(world, decoys[index], events);
}

function countDownPower(world: DescentWorld, miner: number, events: DescentEvents): void {
  const { rechargeTicks, slowTicks } = world.components.Power;
  if (rechargeTicks[miner] > 0 && --rechargeTicks[miner] === 0)
    events.emit('powerReady', miner, cellOf(world, miner));
  if (slowTicks[miner] > 0 && --slowTicks[miner] === 0)
    events.emit('powerEnded', miner, cellOf(world, miner), PowerRow.slow);
}

function ageBlock(world: DescentWorld, block: number, events: DescentEvents): void {
  const { Block } = world.components;
  if (!countDownLifetime(world, block)) return;
  const cell = cellOf(world, block);
  setTile(world, cell, Block.tileUnder[block]);
  events.emit('powerEnded', Block.owner[block], cell, PowerRow.block);
  world.entities.despawn(block);
}

function rattleDecoy(world: DescentWorld, decoy: number, events: DescentEvents): void {
  const { Decoy, Lifetime } = world.components;
  const cell = cellOf(world, decoy);
  const ticksLeft = Lifetime.ticks[decoy];
  // Each rattle holds the monsters until just after the next.
  if ((POWERS[PowerRow.decoy].lastsTicks - ticksLeft) % RATTLE.everyTicks === 0)
    makeNoise(world, cell, RATTLE.reach, events, Math.min(ticksLeft, RATTLE.everyTicks + 1));
  if (!countDownLifetime(world, decoy)) return;
  events.emit('powerEnded', Decoy.owner[decoy], cell, PowerRow.decoy);
  world.entities.despawn(decoy);
}
