import { clamp, percentOf } from '../../../../core/numbers.ts';
import type { DescentWorld, MonsterKind } from '../world.ts';
import { onThisFloor } from './depth.ts';

/** Haunters gain speed for as long as the miners linger, so that they cannot be led round for ever. */
const HAUNTER_GAIN = { everyTicks: 200, most: 80 };

/** Until the first haunter of this floor comes. After that it is negative. */
export function ticksToHaunt(world: DescentWorld): number {
  const { rules, state } = world;
  return onThisFloor(world, rules.lingerSeconds) * rules.ticksPerSecond - state.floorTicks;
}

/** How fast a kind of monster walks on this floor, at this time. */
export function speedOf(world: DescentWorld, kind: MonsterKind): number {
  if (kind.haunts)
    return (
      kind.speed + clamp(Math.floor(-ticksToHaunt(world) / HAUNTER_GAIN.everyTicks), 0, HAUNTER_GAIN.most)
    );
  return percentOf(kind.speed, onThisFloor(world, world.rules.monsterSpeedPercent));
}
