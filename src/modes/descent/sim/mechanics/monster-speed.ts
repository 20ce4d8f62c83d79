import { clamp, percentOf } from '../../../../core/numbers.ts';
import type { DescentWorld, MonsterKind } from '../world.ts';
import { onThisFloor } from './depth.ts';
import { modifiersOf, plusPercent } from './modifiers.ts';
import { partyEffect } from './relic-effects.ts';

/** Haunters gain speed for as long as the miners linger, so that they cannot be led round for ever. */
const HAUNTER_GAIN = { everyTicks: 200, most: 80 };

/** Until the first haunter of this floor comes. After that it is negative. */
export function ticksToHaunt(world: DescentWorld): number {
  const { rules, state } = world;
  const usual = onThisFloor(world, rules.lingerSeconds) + modifiersOf(world).lingerSeconds;
  const seconds = plusPercent(usual, -partyEffect(world, 'hauntPercent'));
  return seconds * rules.ticksPerSecond - state.floorTicks;
}

/** How fast a kind of monster walks on this floor, at this time. */
export function speedOf(world: DescentWorld, kind: MonsterKind): number {
  if (kind.haunts)
    return (
      kind.speed + clamp(Math.floor(-ticksToHaunt(world) / HAUNTER_GAIN.everyTicks), 0, HAUNTER_GAIN.most)
    );
  const percent = onThisFloor(world, world.rules.monsterSpeedPercent);
  return percentOf(kind.speed, plusPercent(percent, modifiersOf(world).monsterSpeedPercent));
}
