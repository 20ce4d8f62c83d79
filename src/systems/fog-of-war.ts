// Remembered sight. Each cell is unknown, remembered or visible. A mode's sight system first fades what was visible
// into memory, and then marks what its players see now, by its own rules of light and line of sight.

import type { World } from '../ecs/world.ts';
import { xOf, yOf } from '../grid/grid.ts';
import type { SIGHT_SCHEMA } from './components.ts';
import { Sight } from './run-state.ts';

type SightWorld = World<typeof SIGHT_SCHEMA>;

export function isVisible(world: SightWorld, cell: number): boolean {
  return world.cells.sight[cell] === Sight.visible;
}

/** Visible or remembered. */
export function isExplored(world: SightWorld, cell: number): boolean {
  return world.cells.sight[cell] !== Sight.unknown;
}

export function markVisible(world: SightWorld, cell: number): void {
  world.cells.sight[cell] = Sight.visible;
}

/** Puts a cell on the player's map without showing what stands on it. A visible cell stays visible. */
export function markExplored(world: SightWorld, cell: number): void {
  if (!isExplored(world, cell)) world.cells.sight[cell] = Sight.remembered;
}

/** Turns every visible cell into a remembered one. */
export function fadeAllSight({ cells: { sight } }: SightWorld): void {
  const first = sight.indexOf(Sight.visible);
  if (first >= 0) fadeRun(sight, first, sight.lastIndexOf(Sight.visible));
}

/** The same, for a large map: only in the square that extends `radius` cells each way from where a player stood. */
export function fadeSightAround(world: SightWorld, centre: number, radius: number): void {
  const { width, height } = world;
  const left = Math.max(0, xOf(world, centre) - radius);
  const right = Math.min(width - 1, xOf(world, centre) + radius);
  const bottom = Math.min(height - 1, yOf(world, centre) + radius);
  for (let y = Math.max(0, yOf(world, centre) - radius); y <= bottom; y++)
    fadeRun(world.cells.sight, y * width + left, y * width + right);
}

function fadeRun(sight: Uint8Array, first: number, last: number): void {
  const { visible, remembered } = Sight;
  for (let cell = first; cell <= last; cell++) if (sight[cell] === visible) sight[cell] = remembered;
}
