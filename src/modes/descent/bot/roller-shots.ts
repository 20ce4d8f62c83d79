// When a boulder or a cart is worth a push.

import { DIRECTIONS, kingDistance, neighbour, opposite } from '../../../grid/grid.ts';
import { AiState } from '../sim/components.ts';
import { isCrushable, laneOf } from '../sim/mechanics/rolling.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { DangerMap, KnownMonster } from './danger-map.ts';
import type { KnownMap } from './known-map.ts';
import { REACTION_TICKS } from './perception.ts';

/** How far it goes to push one at a sleeper. A monster that is awake would be gone by then. */
const DETOUR_CELLS = 7;
/** A hunter that is nearer than this along the lane would arrive during the push. */
const LEAST_HUNTER_CELLS = 2;

export interface Shot {
  /** Where to push from. */
  readonly stand: number;
  readonly roller: number;
}

/** The nearest push that would crush a monster. */
export function findShot(
  world: DescentWorld,
  knownMap: KnownMap,
  danger: DangerMap,
  here: number,
): Shot | undefined {
  const { tiles, cells } = knownMap;
  let best: Shot | undefined;
  for (const roller of knownMap.rollers) {
    const { rolls } = tiles.kinds[cells.tile[roller]];
    // One that it has just pushed is still on its map.
    const isFresh = world.state.tick - knownMap.visitedAt[roller] > 2 * REACTION_TICKS;
    if (
      !rolls ||
      !isFresh ||
      danger.monsters.size === 0 ||
      kingDistance(knownMap, here, roller) > DETOUR_CELLS
    )
      continue;
    for (const direction of DIRECTIONS) {
      const stand = neighbour(knownMap, roller, opposite(direction));
      if (!tiles.safe[cells.tile[stand]] || tiles.ring[cells.tile[stand]]) continue;
      if (best && kingDistance(knownMap, here, stand) >= kingDistance(knownMap, here, best.stand)) continue;
      const lane = laneOf(knownMap, rolls, roller, direction);
      for (const monster of danger.monsters.values())
        if (isTarget(world, monster, lane, stand === here)) best = { stand, roller };
    }
  }
  return best;
}

function isTarget(world: DescentWorld, monster: KnownMonster, lane: number[], isInPlace: boolean): boolean {
  const place = lane.indexOf(monster.goal);
  if (place < 0 || !isCrushable(world.monsters[monster.kind])) return false;
  if (monster.isAsleep) return true;
  return isInPlace && (place >= LEAST_HUNTER_CELLS || monster.aiState === AiState.dazed);
}
