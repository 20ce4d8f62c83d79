import type { Inputs } from '../../../../../engine/mode.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { BOMB } from '../../../../../systems/steering.ts';
import { layBomb } from '../../bombs.ts';
import { fighterOf, isOut } from '../../fighters.ts';
import { classicSeatOrder } from '../../turn-order.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** Lays a bomb for each seat that asks. As in XBlast, a fighter who is dying still can. */
export function dropBombs(world: ArenaWorld, events: ArenaEvents, inputs: Inputs): void {
  const seats = classicSeatOrder(world);
  for (let index = 0; index < seats.length; index++) {
    const seat = seats[index];
    if (!(inputs[seat] & BOMB)) continue;
    const fighter = fighterOf(world, seat);
    if (!isOut(world, fighter)) layBomb(world, fighter, cellOf(world, fighter), events);
  }
}
