import { NO_ENTITY } from '../../../ecs/entities.ts';
import { Progress } from '../../../systems/run-state.ts';
import type { HeistEvents } from './events.ts';
import type { HeistWorld } from './world.ts';

/** `harm` is a row of HARMS. */
export function hurt(world: HeistWorld, harm: number, guard: number, events: HeistEvents): void {
  const { state } = world;
  if (state.progress !== Progress.playing) return;
  state.hearts--;
  state.hurtBy = harm;
  events.emit('hurt', guard, state.playerCell, harm);
  if (state.hearts === 1) events.emit('lastHeart', NO_ENTITY, state.playerCell);
  if (state.hearts > 0) return;
  state.progress = Progress.lost;
  events.emit('lost', guard, state.playerCell);
}
