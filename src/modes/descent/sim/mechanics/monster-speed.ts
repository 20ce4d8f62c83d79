import { clamp, percentOf } from '../../../../core/numbers.ts';
import { atDepth } from '../rule-types.ts';
import type { DescentWorld, MonsterKind } from '../world.ts';

/** Haunters gain speed for as long as the miners linger, so that they cannot be led round for ever. */
const HAUNTER_GAIN = { everyTicks: 200, most: 80 };

/** Until the first haunter of this floor comes. After that it is negative. */
export function ticksToHaunt({ rules, state }: DescentWorld): number {
  return atDepth(rules, rules.lingerSeconds, state.depth) * rules.ticksPerSecond - state.floorTicks;
}

/** How fast a kind of monster walks on this floor, at this time. */
export function speedOf(world: DescentWorld, kind: MonsterKind): number {
  const { rules, state } = world;
  if (kind.haunts)
    return (
      kind.speed + clamp(Math.floor(-ticksToHaunt(world) / HAUNTER_GAIN.everyTicks), 0, HAUNTER_GAIN.most)
    );
  return percentOf(kind.speed, atDepth(rules, rules.monsterSpeedPercent, state.depth));
}
