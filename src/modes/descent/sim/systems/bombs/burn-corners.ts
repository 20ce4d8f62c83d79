import { NO_CELL, shifted } from '../../../../../grid/grid.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { burnCell, spreadingBlasts } from '../../../../../systems/spread-blasts.ts';
import { isMine } from '../../mechanics/causes.ts';
import type { DescentWorld } from '../../world.ts';

/** A mine's blast is a short cross. This sets its four corners alight too, which makes a 3×3 square of it. */
export function burnCorners(world: DescentWorld): void {
  const { Blast } = world.components;
  const blasts = spreadingBlasts(world);
  for (let index = 0; index < blasts.length; index++) {
    const blast = blasts[index];
    // The corners burn in the same ticks as the arms, which start one tick after the centre.
    const age = Blast.ageTicks[blast];
    if (!isMine(Blast.cause[blast]) || age < 2 || age > world.rules.flameTicks + 1) continue;
    for (let corner = 0; corner < 4; corner++) {
      const cell = shifted(world, cellOf(world, blast), corner & 1 ? 1 : -1, corner & 2 ? 1 : -1);
      if (cell !== NO_CELL) burnCell(world, cell, Blast.cause[blast]);
    }
  }
}
