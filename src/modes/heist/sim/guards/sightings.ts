// What a guard's traits do when it sees the player.

import { Mood } from '../components.ts';
import type { HeistEvents } from '../events.ts';
import { giveStatus, statusTurns } from '../player/statuses.ts';
import { allGuards, type HeistWorld, playerCellOf } from '../world.ts';
import { kindOfGuard } from './kinds.ts';
import { delayGuard, sendTo } from './moods.ts';
import { hasLoot } from './theft.ts';
import { windUp } from './tricks.ts';

/** For a guard that has just begun to hunt. Its shout is also the warning of its first trick. */
export function reactToFirstSight(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { barTurns } = kindOfGuard(world, guard);
  // The bar is not renewed while it is down, so that it always lifts.
  if (barTurns > 0 && statusTurns(world, 'LockedIn') === 0) {
    giveStatus(world, 'LockedIn', barTurns);
    events.emit('stairsBarred', guard, playerCellOf(world));
  }
  windUp(world, guard, events);
}

/** Sends the others of the guard's kind to where it sees the player. One that is roused loses a turn, as if it saw. */
export function shareSight(world: HeistWorld, guard: number, events: HeistEvents): void {
  if (!kindOfGuard(world, guard).sharesSight) return;
  const { Guard, Drugged, GridPosition } = world.components;
  for (const twin of allGuards(world)) {
    if (twin === guard || Guard.kind[twin] !== Guard.kind[guard]) continue;
    if (world.entities.has(twin, Drugged) || hasLoot(world, twin)) continue;
    if (Guard.mood[twin] !== Mood.hunting) {
      delayGuard(world, twin, 1);
      events.emit('twinCalled', twin, GridPosition.cell[twin]);
    }
    sendTo(world, twin, Mood.hunting, playerCellOf(world), 0);
  }
}
