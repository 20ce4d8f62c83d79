import type { HeistEvents } from '../events.ts';
import { lookForPlayer } from '../guards/senses.ts';
import { allGuards, type HeistWorld, isAlarmOn, playerOf } from '../world.ts';

/** Lets each guard look for the player. It visits sleepers too, since a shout earlier in the loop may wake them. */
export function spotPlayer(world: HeistWorld, events: HeistEvents): void {
  const { Thief } = world.components;
  const player = playerOf(world);
  let hadAlarm: boolean;
  // An alarm lets guards see farther, so those who looked before it was raised look again.
  do {
    hadAlarm = isAlarmOn(world);
    Thief.isSeen[player] = 0;
    for (const guard of allGuards(world)) if (lookForPlayer(world, guard, events)) Thief.isSeen[player] = 1;
  } while (hadAlarm !== isAlarmOn(world));
}
