// What the bot does about the monsters that have a trick. It knows them by their traits and fields.

import { isWithin, rookDistance, type Size } from '../../../grid/grid.ts';
import { AiState } from '../sim/components.ts';
import { liesAhead } from '../sim/mechanics/shield.ts';
import type { DescentWorld, MonsterKind } from '../sim/world.ts';
import type { SeenMonster } from './perception.ts';

/** A swallower that is this near would get to a bomb in time. */
const SWALLOW_CELLS = 6;

/** Whether a bomb dropped here would be swallowed, and spat back. */
export function wouldFeedSwallower(
  world: DescentWorld,
  monsters: Iterable<SeenMonster>,
  here: number,
): boolean {
  for (const { kind, cell, isAsleep, hasBomb } of monsters) {
    if (isAsleep || hasBomb || !world.monsters[kind].traitNames.includes('swallowsBombs')) continue;
    if (isWithin(world, here, cell, SWALLOW_CELLS)) return true;
  }
  return false;
}

/** Whether it will still be lying dazed when a bomb dropped here goes off, with no shield in the way. */
export function isSittingTarget(
  size: Size,
  monster: SeenMonster,
  kind: MonsterKind,
  here: number,
  ticksToBlast: number,
): boolean {
  if (monster.aiState !== AiState.dazed || monster.pauseTicks < ticksToBlast) return false;
  return !kind.hasShield || !liesAhead(size, monster.cell, monster.facing, here);
}

/** Whether a monster would hear a dig here, and repeat it to the whole cave. */
export function isOverheard(world: DescentWorld, monster: SeenMonster, here: number): boolean {
  const { echoes, hearing } = world.monsters[monster.kind];
  return echoes > 0 && rookDistance(world, here, monster.cell) <= world.rules.digNoise + hearing;
}
