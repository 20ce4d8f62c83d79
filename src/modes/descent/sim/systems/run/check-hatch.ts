import { cellOf } from '../../../../../systems/position.ts';
import type { DescentEvents } from '../../events.ts';
import { finishFloor } from '../../mechanics/finish-floor.ts';
import { standingMiners } from '../../queries.ts';
import { Tile } from '../../tables/tiles.ts';
import type { DescentWorld } from '../../world.ts';

/** A lone miner clears a floor by stepping into an open hatch. */
export function checkHatch(world: DescentWorld, events: DescentEvents): void {
  const miner = standingMiners(world)[0];
  if (world.cells.tile[cellOf(world, miner)] === Tile.openHatch) finishFloor(world, miner, events);
}
