import { buy, HEAL, LEAVE } from '../sim/input.ts';
import { canBuy, canHeal, healPriceOf, OFFERS, offerAt, priceOf } from '../sim/mechanics/shop.ts';
import type { Effect } from '../sim/tables/relics.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { Skills } from './skills.ts';

/** The effects that it knows how to profit by, best first. The rest are not worth the price of a heart to it. */
function wishList({ bombs, defuses, deduces }: Skills): Effect[] {
  const gambles = !defuses || !deduces;
  const when = (isOfUse: boolean, ...effects: Effect[]): Effect[] => (isOfUse ? effects : []);
  return [
    'hearts',
    ...when(gambles, 'hatHits'),
    ...when(gambles && bombs, 'floorBombs', 'mendsGems'),
    'silent',
    ...when(defuses, 'healingDefusals'),
    'senseRadius',
    'digPercent',
    'rechargePercent',
    ...when(bombs, 'stunRadius', 'bombproof', 'floorBombs'),
    'dowses',
    'lampRadius',
    'magnetRadius',
  ];
}

/** Hearts first, then the best relic that it can afford. It never buys a plunger, which would take its Defuse button. */
export function chooseShopOrder(
  world: DescentWorld,
  miner: number,
  skills: Skills,
  budget: number,
): { order: number; price: number } {
  const isDesperate = world.components.Health.hearts[miner] === 1;
  if (canHeal(world, miner) && (isDesperate || healPriceOf(world) <= budget))
    return { order: HEAL, price: healPriceOf(world) };
  for (const effect of wishList(skills)) {
    for (let slot = 0; slot < OFFERS; slot++) {
      if (!canBuy(world, miner, slot)) continue;
      const { effects } = world.tables.relics[offerAt(world, slot)];
      const price = priceOf(world, offerAt(world, slot));
      if (effects[effect] && !effects.remote && price <= budget) return { order: buy(slot), price };
    }
  }
  return { order: LEAVE, price: 0 };
}
