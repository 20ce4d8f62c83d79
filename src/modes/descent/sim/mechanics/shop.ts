// What the shop between floors offers, and at what price. The miners pay from one purse, and each may buy any offer.

import { percentOf } from '../../../../core/numbers.ts';
import { Phase } from '../components.ts';
import { buy, HEAL, LEAVE } from '../input.ts';
import { allMiners } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { mostHearts } from './miner.ts';
import { modifiersOf, plusPercent } from './modifiers.ts';
import { ownsRelic } from './relic-effects.ts';
import { dealRelics } from './relic-stock.ts';

export const OFFERS = 3;
export const NO_OFFER = -1;
/** The orders that a cursor moves among. */
export const SHOP_ITEMS = [...Array.from({ length: OFFERS }, (_, slot) => buy(slot)), HEAL, LEAVE];
const CURSOR_WAIT_TICKS = 40;

/** The row of `tables.relics` on offer in a slot, or NO_OFFER. It stays there when sold. */
export function offerAt({ state }: DescentWorld, slot: number): number {
  return ((state.offers >> (8 * slot)) & 0xff) - 1;
}

export function priceOf(world: DescentWorld, relic: number): number {
  const percent = plusPercent(world.rules.pricePercent, modifiersOf(world).pricePercent);
  return percentOf(world.tables.relics[relic].price, percent);
}

export function canBuy(world: DescentWorld, miner: number, slot: number): boolean {
  const relic = offerAt(world, slot);
  return relic !== NO_OFFER && !ownsRelic(world, miner, relic) && priceOf(world, relic) <= world.state.purse;
}

/** In a party it rises more slowly, as there are more hearts to mend. */
export function healPriceOf(world: DescentWorld): number {
  const { rules, state } = world;
  const price = rules.healPrice + Math.floor(state.heartsBought / rules.seats) * rules.healPriceRise;
  return plusPercent(price, modifiersOf(world).healPricePercent);
}

export function canHeal(world: DescentWorld, miner: number): boolean {
  const isHurt = world.components.Health.hearts[miner] < mostHearts(world, miner);
  return isHurt && healPriceOf(world) <= world.state.purse;
}

/** Offers the relics that are unlocked, and that some miner lacks. */
export function openShop(world: DescentWorld): void {
  const isWanted = (row: number): boolean => allMiners(world).some((miner) => !ownsRelic(world, miner, row));
  const offers = dealRelics(world, 'shop').filter(isWanted).slice(0, OFFERS);
  world.state.offers = offers.reduce((packed, row, slot) => packed | ((row + 1) << (8 * slot)), 0);
  world.state.phase = Phase.shop;
  if (world.rules.seats === 1) return;
  const { ShopCursor } = world.components;
  for (const miner of allMiners(world)) {
    world.entities.add(miner, ShopCursor);
    ShopCursor.waitTicks[miner] = CURSOR_WAIT_TICKS;
  }
}
