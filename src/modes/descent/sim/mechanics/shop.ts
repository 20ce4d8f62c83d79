// What the shop between floors offers, and at what price. The miners pay from one purse, and each may buy any offer.

import { Phase } from '../components.ts';
import { buy, HEAL, LEAVE, REROLL } from '../input.ts';
import { allMiners } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { mostHearts } from './miner.ts';
import { modifiersOf, plusPercent } from './modifiers.ts';
import { chooseOffers, OFFERS, priceOf, wantedRelics } from './offers.ts';
import { effectsOf, ownsRelic, partyEffect } from './relic-effects.ts';

export const NO_OFFER = -1;
/** The orders that a cursor moves among. */
export const SHOP_ITEMS = [...Array.from({ length: OFFERS }, (_, slot) => buy(slot)), HEAL, REROLL, LEAVE];
const CURSOR_WAIT_TICKS = 40;
/** Long enough to see that a friend has rerolled, so that a press meant for the old offer buys nothing. */
const RESTOCK_TICKS = 36;

/** The row of `tables.relics` on offer in a slot, or NO_OFFER. It stays there when sold. */
export function offerAt({ state }: DescentWorld, slot: number): number {
  return ((state.offers >> (8 * slot)) & 0xff) - 1;
}

export function canBuy(world: DescentWorld, miner: number, slot: number): boolean {
  const relic = offerAt(world, slot);
  return relic !== NO_OFFER && !ownsRelic(world, miner, relic) && priceOf(world, relic) <= world.state.purse;
}

/** In a party it rises more slowly, as there are more hearts to mend. */
export function healPriceOf(world: DescentWorld): number {
  const { rules, state } = world;
  const price = rules.healPrice + Math.floor(state.heartsBought / rules.seats) * rules.healPriceRise;
  return plusPercent(
    plusPercent(price, modifiersOf(world).healPricePercent),
    -partyEffect(world, 'stewPercent'),
  );
}

export function canHeal(world: DescentWorld, miner: number): boolean {
  const isHurt = world.components.Health.hearts[miner] < mostHearts(world, miner);
  return isHurt && !effectsOf(world, miner).refusesStew && healPriceOf(world) <= world.state.purse;
}

export function rerollPriceOf(world: DescentWorld): number {
  return Math.max(0, world.state.rerolls + 1 - partyEffect(world, 'freeRerolls')) * world.rules.rerollPrice;
}

function offersOf(world: DescentWorld): number[] {
  return Array.from({ length: OFFERS }, (_, slot) => offerAt(world, slot));
}

/** Whether a reroll would bring anything new. */
export function hasMoreStock(world: DescentWorld): boolean {
  const shown = offersOf(world);
  return world.rules.rerollPrice > 0 && wantedRelics(world).some((row) => !shown.includes(row));
}

export function canReroll(world: DescentWorld): boolean {
  return rerollPriceOf(world) <= world.state.purse && hasMoreStock(world);
}

function layOutOffers(world: DescentWorld, shown: readonly number[]): void {
  world.state.offers = chooseOffers(world, shown).reduce(
    (packed, row, slot) => packed | ((row + 1) << (8 * slot)),
    0,
  );
}

export function rerollShop(world: DescentWorld): void {
  const { state, rules } = world;
  state.purse -= rerollPriceOf(world);
  state.rerolls++;
  if (rules.seats > 1) state.restockTicks = RESTOCK_TICKS;
  layOutOffers(world, offersOf(world));
}

export function openShop(world: DescentWorld): void {
  world.state.rerolls = world.state.restockTicks = 0;
  layOutOffers(world, []);
  world.state.phase = Phase.shop;
  if (world.rules.seats === 1) return;
  const { ShopCursor } = world.components;
  for (const miner of allMiners(world)) {
    world.entities.add(miner, ShopCursor);
    ShopCursor.waitTicks[miner] = CURSOR_WAIT_TICKS;
  }
}
