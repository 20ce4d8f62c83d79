import { defineAnimation } from '../../../../scene/animation-ref.ts';
import type { Scene } from '../../../../scene/scene.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import type { Menu, MenuItem } from '../../../../scene/view.ts';
import { formatNumber } from '../../../../text/format.ts';
import { t } from '../../../../text/messages.ts';
import { mostHearts } from '../../sim/mechanics/miner.ts';
import { allMiners } from '../../sim/queries.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS, SHOP_MARKS } from '../animations.ts';
import { type Ware, waresOf } from './wares.ts';

export const SHOPKEEPER = defineAnimation('actors/pedlar', 'idle');

export const isReady = (world: DescentWorld, miner: number): boolean =>
  world.entities.has(miner, world.components.Ready);

function menuItemOf({ state }: DescentWorld, ware: Ware): MenuItem {
  const { title, lore, picture, price = 0, status, isAvailable, drawback, pairing } = ware;
  const shortfall = status ? 0 : price - state.purse;
  return {
    label: title,
    text: shortfall > 0 ? t('descent-shop.too-dear', { lore, count: shortfall }) : lore,
    picture,
    caption: status ?? String(price),
    price: status ? undefined : { icon: ICONS.gem, inWords: t('descent-shop.price', { count: price }) },
    warning: drawback ? { text: drawback, mark: SHOP_MARKS.drawback } : undefined,
    tip: pairing ? { text: pairing, mark: SHOP_MARKS.pair } : undefined,
    isAvailable,
    input: ware.order,
  };
}

export function drawShopForSpectator(scene: Scene): void {
  scene.overlay.add(SHOPKEEPER, scene.width >> 1, scene.height >> 1, 0, scene.timeMs);
  scene.text(t('descent-shop.watched'), GOLD_HEADING, scene.width >> 1, (scene.height >> 1) + 28, 'centre');
}

export function shopMenu(world: DescentWorld, miner: number, lead?: Menu['figures'][number]): Menu {
  const { depth, purse, score } = world.state;
  const { seats } = world.rules;
  const hearts = world.components.Health.hearts[miner];
  const items = waresOf(world, miner).map((ware) => menuItemOf(world, ware));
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
      ...(lead ? [lead] : []),
    ],
    items: items.slice(0, -1),
    exit: items[items.length - 1],
  };
}
