// The one list of what the shop sells. A lone miner's dialog and a party's list are both made from it.

import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { t } from '../../../../text/messages.ts';
import { buy, HEAL, LEAVE, REROLL } from '../../sim/input.ts';
import { biomeOf } from '../../sim/mechanics/depth.ts';
import { mostHearts } from '../../sim/mechanics/miner.ts';
import { OFFERS, priceOf } from '../../sim/mechanics/offers.ts';
import { effectsOf, ownsRelic } from '../../sim/mechanics/relic-effects.ts';
import {
  canBuy,
  canHeal,
  canReroll,
  hasMoreStock,
  healPriceOf,
  NO_OFFER,
  offerAt,
  rerollPriceOf,
} from '../../sim/mechanics/shop.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS, SHOP_MARKS } from '../animations.ts';
import { looksOf } from '../looks/looks.ts';
import { drawbackFor, pairingOf } from '../relic-words.ts';
import { withChosenSign } from '../route-words.ts';
import { type Description, describe, titleOf } from '../words.ts';

/** As one miner sees it. */
export interface Ware extends Description {
  readonly order: number;
  readonly picture: AnimationRef;
  readonly price?: number;
  /** Why it is of no use to him, whatever the purse holds. */
  readonly status?: string;
  readonly isOwned?: boolean;
  readonly isAvailable: boolean;
  readonly drawback?: string;
  readonly pairing?: string;
}

function relicWare(world: DescentWorld, miner: number, slot: number): Ware[] {
  const row = offerAt(world, slot);
  if (row === NO_OFFER) return [];
  const relic = world.tables.relics[row];
  const isOwned = ownsRelic(world, miner, row);
  return [
    {
      ...describe('relic', relic),
      order: buy(slot),
      picture: looksOf(world.tables).relics[row].picture,
      price: priceOf(world, row),
      status: isOwned ? t('descent-shop.owned') : undefined,
      isOwned,
      isAvailable: canBuy(world, miner, slot),
      drawback: drawbackFor(world, miner, relic),
      pairing: pairingOf(world, miner, row),
    },
  ];
}

function stewStatus(world: DescentWorld, miner: number): string | undefined {
  if (effectsOf(world, miner).refusesStew) return t('descent-shop.refused');
  return world.components.Health.hearts[miner] < mostHearts(world, miner)
    ? undefined
    : t('descent-shop.unhurt');
}

function stewWare(world: DescentWorld, miner: number): Ware {
  return {
    title: t('descent-stew'),
    lore: t('descent-stew.lore'),
    order: HEAL,
    picture: ICONS.stew,
    price: healPriceOf(world),
    status: stewStatus(world, miner),
    isAvailable: canHeal(world, miner),
  };
}

function rerollWare(world: DescentWorld): Ware {
  return {
    title: t('descent-reroll'),
    lore: t('descent-reroll.lore'),
    order: REROLL,
    picture: SHOP_MARKS.reroll,
    price: rerollPriceOf(world),
    status: hasMoreStock(world) ? undefined : t('descent-reroll.sold-out'),
    isAvailable: canReroll(world),
  };
}

function exitWare(world: DescentWorld): Ware {
  const depth = world.state.depth + 1;
  return {
    title: t('descent-shop.leave'),
    lore: withChosenSign(
      world,
      t('descent-shop.next-floor', { depth, biome: titleOf('biome', biomeOf(world, depth)) }),
    ),
    order: LEAVE,
    picture: ICONS.hatch,
    isAvailable: true,
  };
}

/** Those of SHOP_ITEMS that are on offer, in the same order. The last is the way out. */
export function waresOf(world: DescentWorld, miner: number): Ware[] {
  return [
    ...Array.from({ length: OFFERS }, (_, slot) => relicWare(world, miner, slot)).flat(),
    stewWare(world, miner),
    // A party's cursors stop on it whatever the rules.
    ...(world.rules.rerollPrice > 0 || world.rules.seats > 1 ? [rerollWare(world)] : []),
    exitWare(world),
  ];
}
