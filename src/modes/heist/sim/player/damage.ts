import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { Progress } from '../../../../systems/run-state.ts';
import type { HeistEvents } from '../events.ts';
import { type HeistWorld, playerCellOf, playerOf } from '../world.ts';

/** Takes one heart. `source` is a row of `damageSources`, and `guard` is NO_ENTITY if no guard struck. */
export function hurtPlayer(world: HeistWorld, source: number, guard: number, events: HeistEvents): void {
  const { state } = world;
  if (state.progress !== Progress.playing) return;
  const { Health, Thief } = world.components;
  const player = playerOf(world);
  Health.hearts[player]--;
  Thief.hurtBy[player] = source;
  events.emit('hurt', guard, playerCellOf(world), source);
  if (Health.hearts[player] === 1) events.emit('lastHeart', NO_ENTITY, playerCellOf(world));
  if (Health.hearts[player] > 0) return;
  state.progress = Progress.lost;
  events.emit('lost', guard, playerCellOf(world));
}
