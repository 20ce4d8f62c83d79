import { mapIndexOf } from '../map-index.ts';
import type { HeistWorld } from '../world.ts';

export function thinSmoke(world: HeistWorld): void {
  const { smokeTurns } = world.cells;
  for (const cell of mapIndexOf(world).smoke) {
    smokeTurns[cell]--;
    // Smoke shortens sight, so lines of sight that were cached are now stale.
    if (smokeTurns[cell] === 0) world.state.mapVersion++;
  }
}
