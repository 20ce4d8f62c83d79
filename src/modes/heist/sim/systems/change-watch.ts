import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { rookDistance } from '../../../../grid/grid.ts';
import { Mood, Routine } from '../components.ts';
import { turnsToRelief } from '../conditions.ts';
import type { HeistEvents } from '../events.ts';
import { kindOfGuard } from '../guards/kinds.ts';
import { sendTo } from '../guards/moods.ts';
import { allGuards, type HeistWorld, playerCellOf } from '../world.ts';

/**
 * On a floor with a change of watch, each guard trades its Patrol with its nearest fellow. Nobody moves or turns until
 * the next turn, so the player is shown where each will go first.
 */
export function changeWatch(world: HeistWorld, events: HeistEvents): void {
  const turnsLeft = turnsToRelief(world);
  if (turnsLeft === 0) return;
  world.state.watchTurns = turnsLeft > 1 ? world.state.watchTurns + 1 : 0;
  if (turnsLeft > 1) return;
  const { home, routine } = world.components.Patrol;
  const onDuty = allGuards(world).filter(
    (guard) => routine[guard] !== Routine.nap && !kindOfGuard(world, guard).holdsKey,
  );
  while (onDuty.length > 1) {
    const guard = onDuty.shift() as number;
    const distances = onDuty.map((other) => rookDistance(world, home[guard], home[other]));
    const [nearest] = onDuty.splice(distances.indexOf(Math.min(...distances)), 1);
    tradePatrols(world, guard, nearest);
  }
  events.emit('watchChanged', NO_ENTITY, playerCellOf(world));
}

function tradePatrols(world: HeistWorld, first: number, second: number): void {
  const { Patrol, Guard } = world.components;
  for (const column of [Patrol.routine, Patrol.home, Patrol.waypoint, Patrol.nextWaypoint])
    [column[first], column[second]] = [column[second], column[first]];
  for (const guard of [first, second])
    if (Guard.mood[guard] === Mood.patrolling) sendTo(world, guard, Mood.patrolling, Patrol.home[guard], 0);
}
