import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { NO_CELL } from '../../../../grid/grid.ts';
import { Phase } from '../components.ts';
import type { MinefieldEvents } from '../events.ts';
import type { MinefieldWorld } from '../world.ts';

/** A chord that hits a mine has lost already, even if it also opened the last safe cell. */
export function checkOutcome({ state }: MinefieldWorld, events: MinefieldEvents): void {
  if (state.phase === Phase.lost) events.emit('lost', NO_ENTITY, NO_CELL);
  if (state.phase !== Phase.playing || state.safeLeft > 0) return;
  state.phase = Phase.won;
  events.emit('won', NO_ENTITY, NO_CELL);
}
