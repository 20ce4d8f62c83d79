// A chain is a run of blasts that set each other off. It belongs to the floor, not to one miner, since it may run
// through anyone's bombs, so the best relic among the miners counts for it.

import type { DescentWorld } from '../world.ts';
import { partyEffect } from './relic-effects.ts';

/** How much quicker chains run, and how much more they score. */
export function chainBonusPercent(world: DescentWorld): number {
  return partyEffect(world, 'chainPercent');
}

/** From a flame reaching a bomb until that goes off. */
export function linkTicks(world: DescentWorld): number {
  return Math.ceil((world.rules.chainTicks * 100) / (100 + chainBonusPercent(world)));
}
