import { defineQuery, Not } from '../../../../../ecs/query.ts';
import { END_TICK } from '../../../../../ecs/schedule.ts';
import { type Inputs, NO_INPUT } from '../../../../../engine/mode.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { BOMB } from '../../../../../systems/steering.ts';
import { Phase } from '../../components.ts';
import type { DescentEvents } from '../../events.ts';
import { AIMED, buy, HEAL, isAimedAtOffers, LEAVE, REROLL, SHOP_ORDERS } from '../../input.ts';
import { healMiner } from '../../mechanics/damage.ts';
import { OFFERS, priceOf } from '../../mechanics/offers.ts';
import { gainRelic } from '../../mechanics/relic-stock.ts';
import { winRun } from '../../mechanics/score.ts';
import {
  canBuy,
  canHeal,
  canReroll,
  healPriceOf,
  offerAt,
  rerollShop,
  SHOP_ITEMS,
} from '../../mechanics/shop.ts';
import { allMiners } from '../../queries.ts';
import { beginNextFloor } from '../../run.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const shoppers = defineQuery(({ Player, Miner, Health, Ready }: DescentComponents) => [
  Player,
  Miner,
  Health,
  Not(Ready),
]);

/** Takes every miner's orders while the shop is open, and ends the tick there. It closes when the last one leaves. */
export function runShop(
  world: DescentWorld,
  events: DescentEvents,
  inputs: Inputs,
): typeof END_TICK | undefined {
  if (world.state.phase !== Phase.shop) return undefined;
  const { Player } = world.components;
  if (world.state.restockTicks > 0) world.state.restockTicks--;
  for (const miner of shoppers(world)) {
    const input = inputs[Player.seat[miner]];
    const order = orderOf(world, miner, input);
    // A friend may empty the purse first, so no purchase is predicted.
    if (order === LEAVE || !world.isPrediction)
      takeOrder(world, miner, order, hasSeenOffers(world, input), events);
  }
  if (shoppers(world).length === 0 && !world.isPrediction) leaveShop(world, events);
  return END_TICK;
}

/** An input may name its order. In a party, Bomb gives the one under the player's cursor. */
export function orderOf(world: DescentWorld, miner: number, input: number): number {
  const { ShopCursor } = world.components;
  const isAtCursor =
    (input & (BOMB | AIMED)) === BOMB &&
    world.entities.has(miner, ShopCursor) &&
    !ShopCursor.waitTicks[miner];
  return input & SHOP_ORDERS || (isAtCursor ? SHOP_ITEMS[ShopCursor.item[miner]] : NO_INPUT);
}

/** False if a friend has rerolled them too lately for this input to be meant for them. */
function hasSeenOffers({ state }: DescentWorld, input: number): boolean {
  return state.restockTicks === 0 && (!(input & AIMED) || isAimedAtOffers(input, state.rerolls));
}

function takeOrder(
  world: DescentWorld,
  miner: number,
  order: number,
  isInformed: boolean,
  events: DescentEvents,
): void {
  const slot = order / buy(0) - 1;
  if (order === LEAVE) {
    world.entities.add(miner, world.components.Ready);
    if (world.rules.seats > 1) events.emit('minerReady', miner, cellOf(world, miner));
  } else if (order === HEAL && canHeal(world, miner)) buyHeart(world, miner, events);
  else if (isInformed && order === REROLL && canReroll(world)) {
    rerollShop(world);
    events.emit('shopRerolled', miner, cellOf(world, miner), world.state.rerolls);
  } else if (isInformed && slot >= 0 && slot < OFFERS && canBuy(world, miner, slot))
    buyRelic(world, miner, offerAt(world, slot), events);
  else if (order !== NO_INPUT) events.emit('purchaseRefused', miner, cellOf(world, miner));
}

function buyHeart(world: DescentWorld, miner: number, events: DescentEvents): void {
  world.state.purse -= healPriceOf(world);
  world.state.heartsBought++;
  healMiner(world, miner, events);
}

function buyRelic(world: DescentWorld, miner: number, row: number, events: DescentEvents): void {
  world.state.purse -= priceOf(world, row);
  gainRelic(world, miner, row, 'relicBought', events);
}

function leaveShop(world: DescentWorld, events: DescentEvents): void {
  const miners = allMiners(world);
  const [first] = miners;
  for (const miner of miners) {
    world.entities.remove(miner, world.components.Ready);
    world.entities.remove(miner, world.components.ShopCursor);
  }
  // Changed rules may leave no room for a deeper floor, and then the run has reached the bottom.
  if (beginNextFloor(world)) events.emit('floorBegan', first, cellOf(world, first), world.state.depth);
  else winRun(world, first, events);
}
