// What a party is told through the shell: its status for screen readers, and advice beside each seat's own keys.

import type { Advice } from '../../../../scene/view.ts';
import { t } from '../../../../text/messages.ts';
import { Phase } from '../../sim/components.ts';
import { allMiners } from '../../sim/queries.ts';
import { describeGuardian } from '../guardians/guardian-bar.ts';
import { isReady } from '../hud/shop.ts';
import { waresOf } from '../hud/wares.ts';
import { joinSentences } from '../relic-words.ts';
import { type DescentViewContext, isLantern, nameOf, seatOf } from '../view-context.ts';
import { chosenOrder } from './party-shop.ts';

const LANTERN_ADVICE_MS = 10_000;

function describeMiner(context: DescentViewContext, miner: number, tellsCursors: boolean): string {
  const { world } = context;
  const { Health, Inventory, Lantern, Stunned } = world.components;
  const name = nameOf(context, miner);
  const hearts = t('descent-status.hearts', { count: Health.hearts[miner] });
  if (isLantern(world, miner))
    return t('descent-party-status.lantern', {
      name,
      revival: t('descent-party-revival', { count: Lantern.defusalsLeft[miner] }),
    });
  if (world.entities.has(miner, Stunned)) return t('descent-party-status.stunned', { name });
  if (isReady(world, miner)) return t('descent-party-status.ready', { name });
  const ware =
    tellsCursors &&
    world.state.phase === Phase.shop &&
    waresOf(world, miner).find(({ order }) => order === chosenOrder(world, miner));
  if (!ware)
    return t('descent-party-status.miner', {
      name,
      hearts,
      bombs: t('descent-status.bombs', { count: Inventory.bombs[miner] }),
    });
  const { title, price, drawback = '', pairing = '' } = ware;
  const lore = joinSentences(ware.lore, drawback, pairing);
  const label =
    price === undefined
      ? title
      : t('labelled-value', { label: title, value: t('descent-shop.price', { count: price }) });
  return t('descent-party-status.shopping', { name, hearts, label, lore });
}

export function describeParty(context: DescentViewContext): string {
  const { world, followed } = context;
  const { depth, gemsLeft, hatchTicks, phase, purse } = world.state;
  const goal =
    gemsLeft === 0
      ? t('descent-status.hatch-open')
      : (describeGuardian(world) ?? t('descent-status.gems-left', { count: gemsLeft }));
  const shared =
    phase === Phase.shop
      ? t('descent-party-status.shop', { purse: t('descent-shop.price', { count: purse }) })
      : t('descent-party-status', { depth, goal });
  const count = hatchTicks > 0 ? [t('descent-party-hatch.text', { count: world.rules.hatchSeconds })] : [];
  // One who shops alone has a dialog, which speaks for itself.
  const miners = allMiners(world).map((miner) =>
    describeMiner(context, miner, followed.length > 1 && followed.includes(miner)),
  );
  return [shared, ...count, ...miners].join(' ');
}

/** For the people at this screen. */
export function adviceFor(context: DescentViewContext, isShopShown: boolean): Advice | undefined {
  const { world, followed, timeMs, actionAtMs } = context;
  const seatsOf = (miners: readonly number[]): number[] => miners.map((miner) => seatOf(world, miner));
  if (isShopShown) {
    const choose = { intent: 'move', label: t('descent-party-keys.choose') } as const;
    return followed.length > 1
      ? {
          text: '',
          seats: seatsOf(followed),
          keys: [choose, { intent: 'action', label: t('descent-party-keys.confirm') }],
        }
      : { text: '', seats: seatsOf(followed), keys: [{ ...choose, label: t('descent-party-keys.shop-on') }] };
  }
  // One who fell before the game was loaded is told again.
  const fallen = followed.filter(
    (miner) => isLantern(world, miner) && timeMs - Math.max(0, actionAtMs[miner]) < LANTERN_ADVICE_MS,
  );
  if (fallen.length === 0) return undefined;
  const revival = t('descent-party-revival', { count: world.components.Lantern.defusalsLeft[fallen[0]] });
  return {
    text: followed.length > 1 ? t('descent-lantern.advice') : `${t('descent-lantern.advice')} ${revival}`,
    seats: seatsOf(fallen),
    keys: [
      { intent: 'move', label: t('descent-party-keys.fly') },
      { intent: 'action', label: t('descent-party-keys.bell') },
      { intent: 'special', label: t('descent-party-keys.mark') },
    ],
  };
}
