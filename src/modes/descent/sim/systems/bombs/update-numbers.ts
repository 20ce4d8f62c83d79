import { editsOf } from '../../../../../systems/tiles.ts';
import { renumberAround } from '../../mechanics/mines.ts';
import type { DescentWorld } from '../../world.ts';

/** Keeps the numbers true. No mine goes without its tile changing, so the tick's edits tell where to look. */
export function updateNumbers(world: DescentWorld): void {
  const edits = editsOf(world);
  for (let index = 0; index < edits.length; index++) renumberAround(world, edits[index]);
}
