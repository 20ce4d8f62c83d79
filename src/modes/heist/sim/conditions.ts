// What a floor's condition, such as mist or a feast, changes in play. generation/conditions.ts has what it changes in the map.

import type { Condition } from './tables.ts';
import type { HeistWorld } from './world.ts';

export function conditionOf({ tables, state }: HeistWorld): Condition | undefined {
  return state.condition > 0 ? tables.conditions[state.condition - 1] : undefined;
}

/** How far the player sees on this floor. No guard sees farther. */
export function sightLimitOf(world: HeistWorld): number {
  const { sight } = world.rules;
  return Math.min(sight, conditionOf(world)?.row.traits.haze?.sight ?? sight);
}

/** How many cells less far every guard hears on this floor. */
export function dinOf(world: HeistWorld): number {
  return conditionOf(world)?.row.traits.din?.cells ?? 0;
}

/** The turns until guards next trade posts, or 0 on a floor where they never do. */
export function turnsToRelief(world: HeistWorld): number {
  const relief = conditionOf(world)?.row.traits.relief;
  return relief ? Math.max(1, relief.turns - world.state.watchTurns) : 0;
}
