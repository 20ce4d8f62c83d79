// Which relics the pedlar lays out. He carries only a part of them in each run, so that runs differ, and so that a
// relic which was too dear is likely to come back.

import { percentOf } from '../../../../core/numbers.ts';
import { runSeedFor, seedFor } from '../../../../systems/run-state.ts';
import { allMiners } from '../queries.ts';
import { hasDrawback } from '../tables/relics.ts';
import type { DescentWorld } from '../world.ts';
import { modifiersOf, plusPercent } from './modifiers.ts';
import { ownsRelic } from './relic-effects.ts';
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

/** The order in which this run takes relics into stock. The second of a pair stands beside the first. */
function stockOrder(world: DescentWorld): number[] {
  const { tables } = world;
  const dealt = dealRelics(world, runSeedFor(world, 'stock'));
  const placeOf = (row: number): number => {
    const first = tables.pairs.find(({ off, relics }) => !off && relics[1] === tables.relics[row].name)
      ?.relics[0];
    const place = dealt.findIndex((other) => tables.relics[other].name === first);
    return place < 0 ? dealt.indexOf(row) : place;
  };
  const places = new Map(dealt.map((row) => [row, placeOf(row)]));
  return dealt.toSorted((a, b) => Number(places.get(a)) - Number(places.get(b)));
}

/** The run's stock comes first, in the order of this deal. The rest is for when that runs low. */
function inOrderOfOffer(world: DescentWorld): number[] {
  const runOrder = stockOrder(world);
  const stock = runOrder.slice(0, world.rules.shopStock);
  const wanted = wantedRelics(world, seedFor(world, `shop ${world.state.rerolls}`));
  const rest = runOrder.slice(stock.length).filter((row) => wanted.includes(row));
  return [...wanted.filter((row) => stock.includes(row)), ...rest];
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
