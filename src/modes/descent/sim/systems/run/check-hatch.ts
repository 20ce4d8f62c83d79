import { cellOf } from '../../../../../systems/position.ts';
import type { DescentEvents } from '../../events.ts';
import { finishFloor } from '../../mechanics/finish-floor.ts';
import { standingMiners } from '../../queries.ts';
import { Tile } from '../../tables/tiles.ts';
import type { DescentWorld } from '../../world.ts';

/** An expedition's floor is cleared, for everyone, when any miner steps into an open hatch. */
export function checkHatch(world: DescentWorld, events: DescentEvents): void {
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    if (world.cells.tile[cellOf(world, miner)] !== Tile.openHatch) continue;
    finishFloor(world, miner, events);
    return;
  }
}
