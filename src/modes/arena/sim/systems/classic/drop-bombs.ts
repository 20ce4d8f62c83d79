import type { Inputs } from '../../../../../engine/mode.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { BOMB } from '../../../../../systems/steering.ts';
import { layBomb } from '../../bombs.ts';
import { fighterOf, isOut } from '../../fighters.ts';
import { CLASSIC_SEATS } from '../../rules.ts';
import { classicSeatOrder } from '../../turn-order.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** Lays a bomb for each seat that asks. As in XBlast, a fighter who is dying still can. */
export function dropBombs(world: ArenaWorld, events: ArenaEvents, inputs: Inputs): void {
  let pressed = 0;
  for (let seat = 0; seat < CLASSIC_SEATS; seat++) pressed |= inputs[seat];
  if (!(pressed & BOMB)) return;
  for (const seat of classicSeatOrder(world)) {
    const fighter = fighterOf(world, seat);
    if (inputs[seat] & BOMB && !isOut(world, fighter))
      layBomb(world, fighter, cellOf(world, fighter), events);
  }
}
