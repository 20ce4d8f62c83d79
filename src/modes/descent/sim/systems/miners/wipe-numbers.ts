import { cellOf } from '../../../../../systems/position.ts';
import { Stain } from '../../components.ts';
import type { DescentEvents } from '../../events.ts';
import { isSmudged, setStain } from '../../mechanics/stains.ts';
import { standingMiners } from '../../queries.ts';
import type { DescentWorld } from '../../world.ts';

/** A miner's boots wipe the ink off the number that he stands on. */
export function wipeNumbers(world: DescentWorld, events: DescentEvents): void {
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const cell = cellOf(world, miners[index]);
    if (world.cells.stain[cell] !== Stain.ink) continue;
    if (isSmudged(world, cell)) events.emit('numberWiped', miners[index], cell);
    setStain(world, cell, Stain.none);
  }
}
