import { cellOf } from '../../../../../systems/position.ts';
import { kindAt, setTile } from '../../../../../systems/tiles.ts';
import { allRunners } from '../../fighters.ts';
import { Tile } from '../../tiles.ts';
import { classicSeatOrder } from '../../turn-order.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';
import { isOnCentre } from './move-runners.ts';

/** A fighter on the centre of a cell takes its bonus. `applyBonuses` gives it effect, after bombs are dropped. */
export function takeBonuses(world: ArenaWorld, events: ArenaEvents): void {
  const { Bonus } = world.components;
  const runners = allRunners(world);
  for (const seat of classicSeatOrder(world)) {
    const fighter = runners[seat];
    if (!isOnCentre(world, fighter)) continue;
    const cell = cellOf(world, fighter);
    const { pickup } = kindAt(world, cell);
    if (!pickup) continue;
    events.emit('pickedUp', fighter, cell, world.cells.tile[cell]);
    // A bonus that a flame has reached still counts, so this stores its plain tile.
    Bonus.tile[fighter] = Tile[pickup];
    setTile(world, cell, Tile.floor);
  }
}
