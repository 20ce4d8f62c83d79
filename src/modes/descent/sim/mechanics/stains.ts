// What monsters leave on the ground for all to see: turned earth on dirt, and ink on a number.

import { Stain } from '../components.ts';
import { MAY_HIDE_MINE } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';

/** Dirt in which a mine may have been buried since the floor began. */
export function isTurned({ cells }: DescentWorld, cell: number): boolean {
  return cells.stain[cell] === Stain.turned && MAY_HIDE_MINE[cells.tile[cell]] === 1;
}

/** A number that cannot be read until a miner steps on it. A blank is never smudged, so it can still be trusted. */
export function isSmudged({ cells }: DescentWorld, cell: number): boolean {
  return cells.stain[cell] === Stain.ink && cells.number[cell] > 0;
}

/** It counts as an edit of the map, so that whatever was worked out from the numbers is worked out again. */
export function setStain(world: DescentWorld, cell: number, stain: number): void {
  world.cells.stain[cell] = stain;
  world.state.mapVersion++;
}
