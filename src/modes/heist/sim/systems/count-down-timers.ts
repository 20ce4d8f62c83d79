import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { defineQuery } from '../../../../ecs/query.ts';
import type { HeistEvents } from '../events.ts';
import { alertGuard } from '../guards/moods.ts';
import { type HeistComponents, type HeistWorld, isAlarmOn, isEscape, playerCellOf } from '../world.ts';

const leapers = defineQuery(({ Leap }: HeistComponents) => [Leap]);
const cloakedPlayers = defineQuery(({ Cloaked, GridPosition }: HeistComponents) => [Cloaked, GridPosition]);
const druggedGuards = defineQuery(({ Drugged, Guard, GridPosition }: HeistComponents) => [
  Drugged,
  Guard,
  GridPosition,
]);

/** Takes a turn off the leap's cooldown, the cloak, the alarm and each drugged guard's sleep. */
export function countDownTimers(world: HeistWorld, events: HeistEvents): void {
  const { state, entities } = world;
  const { Leap, Cloaked, Drugged, GridPosition } = world.components;
  for (const player of leapers(world)) if (Leap.cooldownTurns[player] > 0) Leap.cooldownTurns[player]--;

  for (const player of cloakedPlayers(world)) {
    if (--Cloaked.turns[player] > 0) continue;
    entities.remove(player, Cloaked);
    events.emit('cloakEnded', NO_ENTITY, GridPosition.cell[player]);
  }

  // On the escape floor the alarm never ends.
  if (isAlarmOn(world) && !isEscape(world) && --state.alarmTurns === 0)
    events.emit('alarmEnded', NO_ENTITY, playerCellOf(world));

  for (const guard of druggedGuards(world)) {
    if (--Drugged.turns[guard] > 0) continue;
    entities.remove(guard, Drugged);
    alertGuard(world, guard, GridPosition.cell[guard], events);
  }
}
