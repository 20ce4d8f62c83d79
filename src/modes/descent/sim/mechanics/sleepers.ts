// Where a mood pays for silence, each monster that is still asleep at the end of the floor is worth gems.

import { cellOf } from '../../../../systems/position.ts';
import type { DescentEvents } from '../events.ts';
import { allMonsters } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { isAsleep } from './ai-state.ts';
import { modifiersOf } from './modifiers.ts';
import { addScore } from './score.ts';

/** What the sleepers would pay if the floor ended now. */
export function sleeperPayOf(world: DescentWorld): number {
  const { sleeperGems } = modifiersOf(world);
  const monsters = allMonsters(world);
  let pay = 0;
  for (let index = 0; index < monsters.length && sleeperGems > 0; index++)
    if (isAsleep(world, monsters[index])) pay += sleeperGems;
  return pay;
}

export function payForSleepers(world: DescentWorld, finisher: number, events: DescentEvents): void {
  const pay = sleeperPayOf(world);
  if (pay === 0) return;
  world.state.purse += pay;
  addScore(world, 'gemScore', pay * world.rules.gemScore * world.state.multiplier);
  events.emit('sleepersPaid', finisher, cellOf(world, finisher), pay);
}
