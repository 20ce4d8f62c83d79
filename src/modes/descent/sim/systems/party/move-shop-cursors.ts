import { defineQuery } from '../../../../../ecs/query.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { STEER, steeredX, steeredY } from '../../../../../systems/steering.ts';
import type { DescentEvents } from '../../events.ts';
import { SHOP_ITEMS } from '../../mechanics/shop.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const cursors = defineQuery(({ Player, Steering, ShopCursor }: DescentComponents) => [
  Player,
  Steering,
  ShopCursor,
]);

/** In a party's shop, each new push moves its player's cursor, and takes back a wish to leave. */
export function moveShopCursors(world: DescentWorld, events: DescentEvents, inputs: Inputs): void {
  const { Player, Steering, ShopCursor, Ready } = world.components;
  const miners = cursors(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    const input = inputs[Player.seat[miner]];
    if (ShopCursor.waitTicks[miner] > 0) ShopCursor.waitTicks[miner]--;
    if (!(input & STEER)) continue;
    const dx = steeredX(input);
    const dy = steeredY(input);
    const step = (dx === Steering.dx[miner] ? 0 : dx) || (dy === Steering.dy[miner] ? 0 : dy);
    Steering.dx[miner] = dx;
    Steering.dy[miner] = dy;
    if (step === 0 || ShopCursor.waitTicks[miner] > 0) continue;
    ShopCursor.item[miner] = (ShopCursor.item[miner] + step + SHOP_ITEMS.length) % SHOP_ITEMS.length;
    world.entities.remove(miner, Ready);
    events.emit('cursorMoved', miner, cellOf(world, miner), ShopCursor.item[miner]);
  }
}
