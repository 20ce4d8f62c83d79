// What a defusal and a kill bring a miner, besides their score.

import type { DescentEvents } from '../events.ts';
import { awakeMonsters, standingMiners } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { healMiner } from './damage.ts';
import { gainBomb, mostBombs } from './miner.ts';
import { earnGems } from './purse.ts';
import { effectsOf } from './relic-effects.ts';
import { stunMonsters } from './stun.ts';

const isDue = (count: number, interval: number): boolean => interval > 0 && count % interval === 0;

/** The mine becomes his bomb, and his relics add the rest. */
export function rewardDefusal(world: DescentWorld, miner: number, cell: number, events: DescentEvents): void {
  const { Inventory, Miner, Power } = world.components;
  const { scrapGems, healingDefusals, defusalRecharge, defusalStun } = effectsOf(world, miner);
  if (Inventory.bombs[miner] < mostBombs(world, miner)) gainBomb(world, miner, events);
  else earnGems(world, miner, cell, scrapGems, events);
  if (isDue(Miner.defusals[miner], healingDefusals)) healMiner(world, miner, events);
  // The last tick is left to `updatePowers`, which announces it.
  const left = Power.rechargeTicks[miner];
  if (left > 0) Power.rechargeTicks[miner] = Math.max(1, left - defusalRecharge * world.rules.ticksPerSecond);
  stunMonsters(world, awakeMonsters(world), cell, defusalStun, events);
}

/** A kill belongs to nobody, so each miner's relics count. Call it once `state.kills` has this one. */
export function rewardKill(world: DescentWorld, cell: number, events: DescentEvents): void {
  for (const miner of standingMiners(world)) {
    const { bounty, healingKills } = effectsOf(world, miner);
    earnGems(world, miner, cell, bounty, events);
    if (isDue(world.state.kills, healingKills)) healMiner(world, miner, events);
  }
}
