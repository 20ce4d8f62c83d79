import type { HeistEvents } from '../events.ts';
import { dropKey } from '../player/inventory.ts';
import type { HeistWorld } from '../world.ts';
import { kindOfGuard, Locomotion } from './kinds.ts';
import { knockOut } from './moods.ts';

/** Knocks out a guard that has stepped on a snare, which is then used up. A flier passes over. */
export function springSnare(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { snareTurns } = world.cells;
  const cell = world.components.GridPosition.cell[guard];
  if (snareTurns[cell] === 0 || kindOfGuard(world, guard).locomotion === Locomotion.flies) return;
  events.emit('snared', guard, cell);
  knockOut(world, guard, snareTurns[cell] + 1, events);
  dropKey(world, guard, events);
  snareTurns[cell] = 0;
}
