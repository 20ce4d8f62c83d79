import { defineAnimation } from '../../../../scene/animation-ref.ts';
import type { Scene } from '../../../../scene/scene.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import type { Menu, MenuItem } from '../../../../scene/view.ts';
import { formatNumber } from '../../../../text/format.ts';
import { t } from '../../../../text/messages.ts';
import { buy, HEAL, LEAVE } from '../../sim/input.ts';
import { biomeOf } from '../../sim/mechanics/depth.ts';
import { mostHearts } from '../../sim/mechanics/miner.ts';
import { ownsRelic } from '../../sim/mechanics/relic-effects.ts';
import {
  canBuy,
  canHeal,
  healPriceOf,
  NO_OFFER,
  OFFERS,
  offerAt,
  priceOf,
} from '../../sim/mechanics/shop.ts';
import { allMiners } from '../../sim/queries.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS } from '../animations.ts';
import { looksOf } from '../looks/looks.ts';
import { describe, titleOf } from '../words.ts';

export const SHOPKEEPER = defineAnimation('actors/pedlar', 'idle');

export const isReady = (world: DescentWorld, miner: number): boolean =>
  world.entities.has(miner, world.components.Ready);

/** Adds how many more gems it would take, if any. */
function withShortfall({ state }: DescentWorld, lore: string, price: number): string {
  return price > state.purse ? t('descent-shop.too-dear', { lore, count: price - state.purse }) : lore;
}

function priceTag(price: number): Pick<MenuItem, 'caption' | 'price'> {
  return {
    caption: String(price),
    price: { icon: ICONS.gem, inWords: t('descent-shop.price', { count: price }) },
  };
}

function relicItems(world: DescentWorld, miner: number): MenuItem[] {
  return Array.from({ length: OFFERS }, (_, slot): MenuItem[] => {
    const row = offerAt(world, slot);
    if (row === NO_OFFER) return [];
    const { title, lore } = describe('relic', world.tables.relics[row]);
    return [
      {
        label: title,
        text: ownsRelic(world, miner, row) ? lore : withShortfall(world, lore, priceOf(world, row)),
        picture: looksOf(world.tables).relics[row].picture,
        ...(ownsRelic(world, miner, row)
          ? { caption: t('descent-shop.owned') }
          : priceTag(priceOf(world, row))),
        isAvailable: canBuy(world, miner, slot),
        input: buy(slot),
      },
    ];
  }).flat();
}

export function drawShopForSpectator(scene: Scene): void {
  scene.overlay.add(SHOPKEEPER, scene.width >> 1, scene.height >> 1, 0, scene.timeMs);
  scene.text(t('descent-shop.watched'), GOLD_HEADING, scene.width >> 1, (scene.height >> 1) + 28, 'centre');
}

export function shopMenu(world: DescentWorld, miner: number): Menu {
  const { depth, purse, score } = world.state;
  const { seats } = world.rules;
  const hearts = world.components.Health.hearts[miner];
  const isHurt = hearts < mostHearts(world, miner);
  const stew: MenuItem = {
    label: t('descent-stew'),
    text: isHurt ? withShortfall(world, t('descent-stew.lore'), healPriceOf(world)) : t('descent-stew.lore'),
    picture: ICONS.stew,
    ...(isHurt ? priceTag(healPriceOf(world)) : { caption: t('descent-shop.unhurt') }),
    isAvailable: canHeal(world, miner),
    input: HEAL,
  };
  return {
    title: t('descent-shop', { depth }),
    portrait: SHOPKEEPER,
    figures: [
      { label: t('descent-shop.purse'), value: String(purse) },
      { label: t('descent-shop.hearts'), value: `${hearts}/${mostHearts(world, miner)}` },
      seats > 1
        ? {
            label: t('descent-party.ready'),
            value: `${allMiners(world).filter((other) => isReady(world, other)).length}/${seats}`,
          }
        : { label: t('descent-hud.score'), value: formatNumber(score) },
    ],
    items: [...relicItems(world, miner), stew],
    exit: {
      label: t('descent-shop.leave'),
      text: t('descent-shop.next-floor', {
        depth: depth + 1,
        biome: titleOf('biome', biomeOf(world, depth + 1)),
      }),
      input: LEAVE,
    },
  };
}
