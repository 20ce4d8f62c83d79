import { randomBelow } from '../../../../../core/random.ts';
import { defineQuery } from '../../../../../ecs/query.ts';
import { isWithin } from '../../../../../grid/grid.ts';
import { isVisible } from '../../../../../systems/fog-of-war.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { AiState } from '../../components.ts';
import type { DescentEvents } from '../../events.ts';
import { alertMonster, isAsleep, stateFromAwareness } from '../../mechanics/ai-state.ts';
import { onThisFloor } from '../../mechanics/depth.ts';
import { noticeRangeOf } from '../../mechanics/miner.ts';
import { modifiersOf } from '../../mechanics/modifiers.ts';
import { canSeeCell } from '../../mechanics/sight.ts';
import { allMonsters, nearestMinerCell, standingMiners } from '../../queries.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const sleepers = defineQuery(({ Monster, Asleep }: DescentComponents) => [Monster, Asleep]);

/** Monsters wake, notice the miners, lose them, and give up. */
export function updateAwareness(world: DescentWorld, events: DescentEvents): void {
  wakeRestlessMonsters(world);
  if (world.rules.monstersAlwaysHunt) return;
  const { Monster, Awareness } = world.components;
  const miners = standingMiners(world);
  const monsters = allMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    const cell = cellOf(world, monster);
    if (Awareness.luredTicks[monster] > 0) Awareness.luredTicks[monster]--;
    else if (noticesMiner(world, monster, cell, miners)) {
      Awareness.huntTicks[monster] = world.rules.huntTicks;
      alertMonster(world, monster, events);
    } else if (Awareness.huntTicks[monster] > 0) Awareness.huntTicks[monster]--;
    else if (Awareness.searchTicks[monster] > 0) Awareness.searchTicks[monster]--;
    if (Awareness.huntTicks[monster] > 0) Awareness.target[monster] = nearestMinerCell(world, cell);

    const aiState = Monster.aiState[monster];
    if (aiState === AiState.hunting || aiState === AiState.searching)
      updateAiState(world, monster, cell, events);
  }
}

/** Once a second, a sleeper may get up of its own accord. */
function wakeRestlessMonsters(world: DescentWorld): void {
  const { rules, state } = world;
  const { Monster, Asleep } = world.components;
  if (state.floorTicks % rules.ticksPerSecond !== 0 || state.floorTicks < rules.headStartTicks) return;
  const perMille = onThisFloor(world, rules.restlessPerMille) + modifiersOf(world).restlessPerMille;
  if (perMille <= 0) return;
  for (const monster of sleepers(world)) {
    const { isDisguised, guards } = world.monsters[Monster.kind[monster]];
    if (!isDisguised && !guards && randomBelow(world.random, 1000) < perMille)
      world.entities.remove(monster, Asleep);
  }
}

/** To be fair to the player, a monster sees only a miner who can see it. A haunter needs no sight. */
function noticesMiner(
  world: DescentWorld,
  monster: number,
  cell: number,
  miners: readonly number[],
): boolean {
  const kind = world.monsters[world.components.Monster.kind[monster]];
  if (kind.haunts) return true;
  if (!isVisible(world, cell)) return false;
  const range = isAsleep(world, monster) ? kind.sleepingSight : kind.sight;
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    const reach = noticeRangeOf(world, miner, range);
    if (isWithin(world, cell, cellOf(world, miner), reach) && canSeeCell(world, miner, cell)) return true;
  }
  return false;
}

function updateAiState(world: DescentWorld, monster: number, cell: number, events: DescentEvents): void {
  const { Monster } = world.components;
  const aiState = stateFromAwareness(world, monster);
  if (aiState === Monster.aiState[monster]) return;
  Monster.aiState[monster] = aiState;
  if (aiState === AiState.searching) events.emit('monsterLostTrack', monster, cell, Monster.kind[monster]);
  else if (aiState === AiState.wandering) events.emit('monsterGaveUp', monster, cell, Monster.kind[monster]);
}
