import { NO_CELL } from '../../../../grid/grid.ts';
import { Mood } from '../components.ts';
import type { HeistEvents } from '../events.ts';
import { alertGuard } from '../guards/moods.ts';
import { exposedMinerCell, seesMiner } from '../miner.ts';
import { allGuards, type HeistWorld, isPlaying } from '../world.ts';

/** A guard that sees the miner comes to look. It runs once the guards have acted, so the player has a turn to get away. */
export function spotMiner(world: HeistWorld, events: HeistEvents): void {
  const cell = exposedMinerCell(world);
  if (cell === NO_CELL || !isPlaying(world)) return;
  const { Guard, GridPosition } = world.components;
  for (const guard of allGuards(world)) {
    if (Guard.mood[guard] === Mood.hunting || !seesMiner(world, guard, cell)) continue;
    alertGuard(world, guard, cell, events);
    events.emit('minerSpotted', guard, GridPosition.cell[guard], cell);
  }
}
