// What the bot buys. It knows no relic by name: it weighs the effects that it would have with one against those that
// it has, so pairs and drawbacks count by themselves.

import { buy, HEAL, LEAVE, REROLL } from '../sim/input.ts';
import { OFFERS, priceOf } from '../sim/mechanics/offers.ts';
import { relicsOf } from '../sim/mechanics/relic-effects.ts';
import { canBuy, canHeal, canReroll, healPriceOf, offerAt, rerollPriceOf } from '../sim/mechanics/shop.ts';
import { allMiners } from '../sim/queries.ts';
import { EFFECT_NAMES, type Effects } from '../sim/tables/effects.ts';
import { effectsWith } from '../sim/tables/pairs.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { Skills } from './skills.ts';

/** It rerolls only if it would still have this much to spend, and pays no more than this for one. */
const REROLLING = { leastLeft: 25, mostPrice: 6 };

/** What one unit of each effect is worth to it over a whole run, in gems. It cannot profit by those that are left out. */
// biome-ignore format: grouped by what they help with
function unitValues({ bombs, defuses, deduces }: Skills): Partial<Effects> {
  const gambles = !defuses || !deduces;
  return {
    hearts: 70, silent: 60, senseRadius: 5, digPercent: 0.9, rechargePercent: 0.9, powerPercent: 0.35,
    speedPercent: 2.5, lastHeartSpeed: 0.8, stealthPercent: 0.9, hurtStun: 5, safePercent: 0.1, flameproof: 30,
    dowses: 26, spotsGems: 18, lampRadius: 9, magnetRadius: 6,
    stewPercent: 1.2, richGemBonus: 22, interestPercent: 1.4, bounty: 16, rockGems: 8, freeRerolls: 8,
    ...(gambles && { hatHits: 65 }),
    ...(defuses && { defusalStun: 9, defusalRecharge: 5, scrapGems: 35 }),
    ...(bombs && { stunRadius: 8, bombproof: 46, baitReach: 4, mufflePercent: 0.3, floorBombs: gambles ? 60 : 14 }),
    ...(bombs && gambles && { mendsGems: 60 }),
    // With the plunger it cannot defuse while a bomb is lit, and a longer blast only leaves it less room.
    remote: -10, blastRange: -2, fuseCutPercent: -0.5, dropsBomb: -30, refusesStew: -130, spillPercent: -0.5,
    slowPercent: -3, slowRechargePercent: -0.4, lampCut: -9, noticeCells: -10, stepNoise: -6, digNoise: -5,
    hauntPercent: -0.5,
  };
}

/** These heal once in so many, so the fewer the better. */
const healing = (interval: number, value: number): number => (interval > 0 ? value / interval : 0);

function worthOf(effects: Effects, skills: Skills): number {
  const values = unitValues(skills);
  return (
    EFFECT_NAMES.reduce((sum, name) => sum + effects[name] * (values[name] ?? 0), 0) +
    healing(effects.healingDefusals, skills.defuses ? 900 : 0) +
    healing(effects.healingKills, skills.bombs ? 500 : 0)
  );
}

/** By how much a relic is worth more to it than its price. */
function profitOf(world: DescentWorld, miner: number, row: number, skills: Skills): number {
  const { pairs, relics } = world.tables;
  const owned = relicsOf(world, miner);
  const gain =
    worthOf(effectsWith(pairs, [...owned, relics[row]]), skills) - worthOf(effectsWith(pairs, owned), skills);
  return gain - priceOf(world, row);
}

/** It never rerolls offers that a friend may still want. */
function wantsReroll(world: DescentWorld, miner: number, budget: number): boolean {
  const price = rerollPriceOf(world);
  return (
    price <= REROLLING.mostPrice &&
    budget - price >= (price > 0 ? REROLLING.leastLeft : 1) &&
    allMiners(world).every((other) => other === miner || world.entities.has(other, world.components.Ready)) &&
    canReroll(world)
  );
}

/** Hearts first, then the best bargain that it can afford, and then a reroll if it has gems to spare. */
export function chooseShopOrder(
  world: DescentWorld,
  miner: number,
  skills: Skills,
  budget: number,
): { order: number; price: number } {
  const isDesperate = world.components.Health.hearts[miner] === 1;
  if (canHeal(world, miner) && (isDesperate || healPriceOf(world) <= budget))
    return { order: HEAL, price: healPriceOf(world) };
  let best = { order: LEAVE, price: 0, profit: 0 };
  for (let slot = 0; slot < OFFERS; slot++) {
    if (!canBuy(world, miner, slot)) continue;
    const price = priceOf(world, offerAt(world, slot));
    const profit = profitOf(world, miner, offerAt(world, slot), skills);
    if (price <= budget && profit > best.profit) best = { order: buy(slot), price, profit };
  }
  if (best.order === LEAVE && wantsReroll(world, miner, budget))
    return { order: REROLL, price: rerollPriceOf(world) };
  return best;
}
