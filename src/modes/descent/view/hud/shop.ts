import { counted } from '../../../../core/numbers.ts';
import { defineAnimation } from '../../../../scene/animation-ref.ts';
import type { Scene } from '../../../../scene/scene.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import type { Menu, MenuItem } from '../../../../scene/view.ts';
import { buy, HEAL, LEAVE } from '../../sim/input.ts';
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
import { biomeAt } from '../../sim/tables/biomes.ts';
import { RELICS } from '../../sim/tables/relics.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS, RELIC_ANIMATIONS } from '../animations.ts';

const SHOPKEEPER = defineAnimation('actors/pedlar', 'idle');

function shortfallText({ state }: DescentWorld, price: number): string {
  return price > state.purse ? ` You need ${counted(price - state.purse, 'more gem')}.` : '';
}

function priceTag(price: number): Pick<MenuItem, 'caption' | 'price'> {
  return { caption: String(price), price: { icon: ICONS.gem, inWords: counted(price, 'gem') } };
}

function relicItems(world: DescentWorld, miner: number): MenuItem[] {
  return Array.from({ length: OFFERS }, (_, slot): MenuItem[] => {
    const row = offerAt(world, slot);
    if (row === NO_OFFER) return [];
    const { title, lore } = RELICS[row];
    return [
      {
        label: title,
        text: ownsRelic(world, miner, row) ? lore : lore + shortfallText(world, priceOf(world, row)),
        picture: RELIC_ANIMATIONS[row].large,
        ...(ownsRelic(world, miner, row) ? { caption: 'Yours' } : priceTag(priceOf(world, row))),
        isAvailable: canBuy(world, miner, slot),
        input: buy(slot),
      },
    ];
  }).flat();
}

export function drawShopForSpectator(scene: Scene): void {
  scene.overlay.add(SHOPKEEPER, scene.width >> 1, scene.height >> 1, 0, scene.timeMs);
  scene.text('In the shop', GOLD_HEADING, scene.width >> 1, (scene.height >> 1) + 28, 'centre');
}

export function shopMenu(world: DescentWorld, miner: number): Menu {
  const { depth, purse, score } = world.state;
  const hearts = world.components.Health.hearts[miner];
  const isHurt = hearts < mostHearts(world, miner);
  const stew: MenuItem = {
    label: 'Stew',
    text: `Heals one heart. Each bowl costs more than the last.${isHurt ? shortfallText(world, healPriceOf(world)) : ''}`,
    picture: ICONS.stew,
    ...(isHurt ? priceTag(healPriceOf(world)) : { caption: 'Full' }),
    isAvailable: canHeal(world, miner),
    input: HEAL,
  };
  return {
    title: `Floor ${depth} cleared`,
    portrait: SHOPKEEPER,
    figures: [
      { label: 'Gems to spend', value: String(purse) },
      { label: 'Hearts', value: `${hearts}/${mostHearts(world, miner)}` },
      { label: 'Score', value: String(score) },
    ],
    items: [...relicItems(world, miner), stew],
    exit: {
      label: 'Go down',
      text: `On to floor ${depth + 1}, in the ${biomeAt(depth + 1).title}. You keep what you do not spend.`,
      input: LEAVE,
    },
  };
}
