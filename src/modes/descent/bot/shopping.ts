import { buy, HEAL, LEAVE } from '../sim/input.ts';
import { canBuy, canHeal, OFFERS, offerAt } from '../sim/mechanics/shop.ts';
import { RELICS } from '../sim/tables/relics.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { Skills } from './skills.ts';

/** The relics that it knows how to profit by, best first. The rest are not worth the price of a heart to it. */
function wishList({ bombs, defuses, deduces }: Skills): string[] {
  const gambles = !defuses || !deduces;
  return [
    'locket',
    ...(gambles ? ['hard-hat'] : []),
    ...(gambles && bombs ? ['bandolier', 'velvet-pouch'] : []),
    'felt-boots',
    ...(defuses ? ['salve'] : []),
    'canary',
    'steel-pick',
    'mainspring',
    ...(bombs ? ['thunder-cap', 'apron', 'bandolier'] : []),
    'dowsing-rod',
    'storm-lantern',
    'magnet',
  ];
}

/** Hearts first, then the best relic that it can afford. */
export function chooseShopOrder(world: DescentWorld, miner: number, skills: Skills): number {
  if (canHeal(world, miner)) return HEAL;
  for (const name of wishList(skills)) {
    for (let slot = 0; slot < OFFERS; slot++) {
      if (canBuy(world, miner, slot) && RELICS[offerAt(world, slot)].name === name) return buy(slot);
    }
  }
  return LEAVE;
}
