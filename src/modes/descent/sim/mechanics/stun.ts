import { isWithin } from '../../../../grid/grid.ts';
import { cellOf } from '../../../../systems/position.ts';
import { AiState } from '../components.ts';
import type { DescentEvents } from '../events.ts';
import type { DescentWorld } from '../world.ts';

const STUN_TICKS = 150;

/** Dazes those of these monsters that are within `radius` of a cell, and wakes them. A radius of 0 stuns none. */
export function stunMonsters(
  world: DescentWorld,
  monsters: readonly number[],
  cell: number,
  radius: number,
  events: DescentEvents,
): void {
  if (radius === 0) return;
  const { Monster, Asleep } = world.components;
  for (const monster of monsters) {
    if (!isWithin(world, cell, cellOf(world, monster), radius)) continue;
    world.entities.remove(monster, Asleep);
    Monster.aiState[monster] = AiState.dazed;
    Monster.pauseTicks[monster] = STUN_TICKS;
    events.emit('monsterStunned', monster, cellOf(world, monster), Monster.kind[monster]);
  }
}
