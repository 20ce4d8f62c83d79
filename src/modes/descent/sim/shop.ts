import { percentOf } from '../../../core/numbers.ts';
import { createRandom, shuffle } from '../../../core/random.ts';
import { cellOf } from '../../../systems/position.ts';
import { seedFor } from '../../../systems/run-state.ts';
import type { DescentEvents } from './events.ts';
import { healMiner } from './harm.ts';
import { buy, HEAL, LEAVE, SHOP_ORDERS } from './input.ts';
import { beginNextFloor } from './level.ts';
import { mostHearts } from './miner.ts';
import { FINDS, RELICS } from './relics.ts';
import { win } from './score.ts';
import { type DescentWorld, MINER, Phase } from './world.ts';

export const OFFERS = 3;
export const NO_OFFER = -1;

/** The row of RELICS on offer in a slot, or NO_OFFER. It stays there when sold. */
export function offerAt({ state }: DescentWorld, slot: number): number {
  return ((state.offers >> (8 * slot)) & 0xff) - 1;
}

export function owns({ state }: DescentWorld, relic: number): boolean {
  return (state.relics & (1 << relic)) !== 0;
}

export function priceOf({ rules }: DescentWorld, relic: number): number {
  return percentOf(RELICS[relic].price, rules.pricePercent);
}

export function canBuy(world: DescentWorld, slot: number): boolean {
  const relic = offerAt(world, slot);
  return relic !== NO_OFFER && !owns(world, relic) && priceOf(world, relic) <= world.state.purse;
}

export function healPriceOf(world: DescentWorld): number {
  return world.rules.healPrice + world.state.heartsBought * world.rules.healPriceRise;
}

export function canHeal(world: DescentWorld): boolean {
  return world.components.Health.hearts[MINER] < mostHearts(world) && healPriceOf(world) <= world.state.purse;
}

export function openShop(world: DescentWorld): void {
  const isStocked = (row: number): boolean =>
    !RELICS[row].isFind || (world.rules.finds & (1 << FINDS.indexOf(RELICS[row]))) !== 0;
  // Shuffled before it is sifted, so that players of one seed are offered much the same.
  const stock = shuffle(createRandom(seedFor(world, 'shop')), [...RELICS.keys()]);
  const offers = stock.filter((row) => isStocked(row) && !owns(world, row)).slice(0, OFFERS);
  world.state.offers = offers.reduce((packed, row, slot) => packed | ((row + 1) << (8 * slot)), 0);
  world.state.phase = Phase.shop;
}

export function shop(world: DescentWorld, input: number, events: DescentEvents): void {
  const { state } = world;
  const order = input & SHOP_ORDERS;
  const slot = order / buy(0) - 1;
  if (order === LEAVE) {
    // Changed rules may leave no room for a deeper floor, and then he has reached the bottom.
    if (beginNextFloor(world)) events.emit('floorBegan', MINER, cellOf(world, MINER), state.depth);
    else win(world, events);
  } else if (order === HEAL && canHeal(world)) {
    state.purse -= healPriceOf(world);
    state.heartsBought++;
    healMiner(world, events);
  } else if (slot >= 0 && slot < OFFERS && canBuy(world, slot)) {
    const relic = offerAt(world, slot);
    state.purse -= priceOf(world, relic);
    state.relics |= 1 << relic;
    world.components.Health.hearts[MINER] += RELICS[relic].effects.hearts ?? 0;
    events.emit('relicBought', MINER, cellOf(world, MINER), relic);
  } else if (order !== 0) events.emit('purchaseRefused', MINER, cellOf(world, MINER));
}
