import { cellOf } from '../../../../../systems/position.ts';
import { setTile } from '../../../../../systems/tiles.ts';
import { allRunners } from '../../fighters.ts';
import { IS_PICKUP, Tile } from '../../tiles.ts';
import { classicSeatOrder } from '../../turn-order.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';
import { isOnCentre } from './move-runners.ts';

/** A fighter on the centre of a cell takes its bonus. `applyBonuses` gives it effect, after bombs are dropped. */
export function takeBonuses(world: ArenaWorld, events: ArenaEvents): void {
  const { Bonus } = world.components;
  const runners = allRunners(world);
  const seats = classicSeatOrder(world);
  for (let turn = 0; turn < seats.length; turn++) {
    const fighter = runners[seats[turn]];
    const cell = cellOf(world, fighter);
    const tile = world.cells.tile[cell];
    if (!IS_PICKUP[tile] || !isOnCentre(world, fighter)) continue;
    world.entities.add(fighter, Bonus);
    Bonus.tile[fighter] = tile;
    events.emit('pickedUp', fighter, cell, tile);
    setTile(world, cell, Tile.floor);
  }
}
