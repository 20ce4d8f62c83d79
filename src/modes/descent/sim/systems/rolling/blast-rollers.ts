import { directionOf, xOf, yOf } from '../../../../../grid/grid.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { scorchedOf, spreadingBlasts } from '../../../../../systems/spread-blasts.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { hasFlameOn } from '../../mechanics/blast-area.ts';
import { startRolling } from '../../mechanics/rolling.ts';
import type { DescentWorld } from '../../world.ts';

/** A flame sends a boulder or a cart away from its blast. One that cannot roll is left for `crumbleTiles` to break. */
export function blastRollers(world: DescentWorld, events: DescentEvents): void {
  const scorched = scorchedOf(world);
  for (let index = 0; index < scorched.length; index++)
    if (kindAt(world, scorched[index]).rolls) blastRoller(world, scorched[index], events);
}

function blastRoller(world: DescentWorld, cell: number, events: DescentEvents): void {
  for (const blast of spreadingBlasts(world)) {
    const origin = cellOf(world, blast);
    if (origin === cell || !hasFlameOn(world, blast, cell)) continue;
    const away = directionOf(xOf(world, cell) - xOf(world, origin), yOf(world, cell) - yOf(world, origin));
    if (startRolling(world, cell, away, events)) return;
  }
}
