// Which relics the pedlar lays out. He carries only a part of them in each run, so that runs differ, and so that a
// relic which was too dear is likely to come back.

import { percentOf } from '../../../../core/numbers.ts';
import { seedFor } from '../../../../systems/run-state.ts';
import { allMiners } from '../queries.ts';
import { hasDrawback } from '../tables/relics.ts';
import type { DescentWorld } from '../world.ts';
import { modifiersOf, plusPercent } from './modifiers.ts';
import { ownsRelic, pairsCompletedBy } from './relic-effects.ts';
import { dealRelics } from './relic-stock.ts';

export const OFFERS = 3;

export function priceOf(world: DescentWorld, relic: number): number {
  const percent = plusPercent(world.rules.pricePercent, modifiersOf(world).pricePercent);
  return percentOf(world.tables.relics[relic].price, percent);
}

/** The unlocked relics that some miner lacks. */
export function wantedRelics(world: DescentWorld, seed = seedFor(world, 'shop')): number[] {
  return dealRelics(world, seed).filter((row) =>
    allMiners(world).some((miner) => !ownsRelic(world, miner, row)),
  );
}

/** The run's stock, with whatever would complete a pair, comes first, in the order of this deal. */
function inOrderOfOffer(world: DescentWorld): number[] {
  const { state, rules } = world;
  const runOrder = dealRelics(world, `stock ${state.seedLow} ${state.seedHigh}`);
  const isCarried = (row: number): boolean =>
    runOrder.indexOf(row) < rules.shopStock ||
    allMiners(world).some((miner) => pairsCompletedBy(world, miner, row).length > 0);
  const wanted = wantedRelics(world, seedFor(world, `shop ${state.rerolls}`));
  return [...wanted.filter(isCarried), ...runOrder.filter((row) => wanted.includes(row) && !isCarried(row))];
}

/** Rows of `tables.relics`. Those of `shown`, which a reroll replaces, come back only if there are no others. */
export function chooseOffers(world: DescentWorld, shown: readonly number[]): number[] {
  if (world.rules.shopStock === 0 && shown.length === 0) return wantedRelics(world).slice(0, OFFERS);
  const order = inOrderOfOffer(world);
  const fresh = order.filter((row) => !shown.includes(row));
  const offers = [...new Set([...fresh, ...order])].slice(0, OFFERS);
  // The one that the purse can pay for must cost nothing but gems.
  const withinMeans = fresh.find(
    (row) => priceOf(world, row) <= world.state.purse && !hasDrawback(world.tables.relics[row]),
  );
  if (withinMeans !== undefined && !offers.includes(withinMeans)) offers[OFFERS - 1] = withinMeans;
  return offers;
}
