// How a monster falls asleep, wakes and takes an interest.

import { cellOf } from '../../../../systems/position.ts';
import { AiState } from '../components.ts';
import type { DescentEvents } from '../events.ts';
import type { DescentWorld } from '../world.ts';

/** A monster that notices something stands still for this long first. */
export const ALERT_TICKS = 27;

export function isAsleep(world: DescentWorld, monster: number): boolean {
  return world.entities.has(monster, world.components.Asleep);
}

export function fallAsleep(world: DescentWorld, monster: number): void {
  const { Monster, Asleep } = world.components;
  world.entities.add(monster, Asleep);
  Monster.aiState[monster] = AiState.wandering;
  Monster.pace[monster] = 0;
}

/** Something has caught its attention. It wakes, and will search for a while. */
export function alertMonster(world: DescentWorld, monster: number, events: DescentEvents): void {
  const { Monster, Awareness, Asleep } = world.components;
  Awareness.searchTicks[monster] = world.rules.searchTicks;
  if (Monster.aiState[monster] !== AiState.wandering) return;
  world.entities.remove(monster, Asleep);
  Monster.aiState[monster] = AiState.startled;
  // One that springs from a disguise has only its wind-up for a warning.
  Monster.pauseTicks[monster] = world.monsters[Monster.kind[monster]].isDisguised ? 0 : ALERT_TICKS;
  events.emit('monsterAlerted', monster, cellOf(world, monster), Monster.kind[monster]);
}

/** The state of a waking monster that is not busy with a strike. */
export function stateFromAwareness({ components: { Awareness } }: DescentWorld, monster: number): number {
  if (Awareness.huntTicks[monster] > 0) return AiState.hunting;
  return Awareness.searchTicks[monster] > 0 ? AiState.searching : AiState.wandering;
}
