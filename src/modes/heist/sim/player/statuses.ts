// What the player is under for some turns, by a gadget or by a guard. Each is a component with a timer.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import type { HeistEvents } from '../events.ts';
import { type HeistWorld, playerCellOf, playerOf } from '../world.ts';

export const STATUSES = ['Glowing', 'Jingling', 'LockedIn', 'Hushed', 'Listening'] as const;
export type Status = (typeof STATUSES)[number];

/** 0 if the player is not under it. */
export function statusTurns(world: HeistWorld, status: Status): number {
  return world.components[status].turns[playerOf(world)];
}

export function activeStatuses(world: HeistWorld): Status[] {
  return STATUSES.filter((status) => statusTurns(world, status) > 0);
}

/** The timer gets one turn more, as it also runs down in this one. */
export function giveStatus(world: HeistWorld, status: Status, turns: number): void {
  const component = world.components[status];
  const player = playerOf(world);
  world.entities.add(player, component);
  component.turns[player] = Math.max(component.turns[player], turns + 1);
}

export function endStatus(world: HeistWorld, status: Status, events: HeistEvents): void {
  world.entities.remove(playerOf(world), world.components[status]);
  events.emit('statusEnded', NO_ENTITY, playerCellOf(world), STATUSES.indexOf(status));
}

/** None follows the player to the next floor. */
export function clearStatuses(world: HeistWorld): void {
  for (const status of STATUSES) world.entities.remove(playerOf(world), world.components[status]);
}
