import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { BOMB, SPECIAL } from '../../../../../systems/steering.ts';
import { sendAloft } from '../../bombs.ts';
import { spawnLobbedBomb } from '../../prefabs.ts';
import { aimedReach, placeOf, RIM, riders } from '../../rim.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** Either button lobs a rider's bomb at the cell that he aims at. The next is ready after `reloadTicks`. */
export function lobBombs(world: ArenaWorld, events: ArenaEvents, inputs: Inputs): void {
  const { Player, Rider } = world.components;
  const fighters = riders(world);
  for (let index = 0; index < fighters.length; index++) {
    const rider = fighters[index];
    if (Rider.reloadTicks[rider] > 0) {
      if (--Rider.reloadTicks[rider] === 0) events.emit('reloaded', rider, cellOf(world, rider));
    } else if (inputs[Player.seat[rider]] & (BOMB | SPECIAL)) {
      lob(world, rider, events);
    } else {
      countIdleTick(world, rider);
    }
  }
}

function lob(world: ArenaWorld, rider: number, events: ArenaEvents): void {
  const { Rider } = world.components;
  const { cell, inward } = RIM[placeOf(world, rider)];
  const reach = aimedReach(world, rider);
  Rider.idleTicks[rider] = 0;
  const bomb = reach > 0 ? spawnLobbedBomb(world, rider, cell) : NO_ENTITY;
  if (bomb === NO_ENTITY) return;
  sendAloft(world, bomb, inward, world.rules.lobSpeed, reach);
  Rider.reloadTicks[rider] = world.rules.reloadTicks;
  events.emit('lobbed', rider, cell);
}

/** Only time with a bomb in hand counts, so waiting for the next is not taken for having left. */
function countIdleTick({ components: { Rider, Steering }, rules }: ArenaWorld, rider: number): void {
  const isSteering = Steering.dx[rider] !== 0 || Steering.dy[rider] !== 0;
  Rider.idleTicks[rider] = isSteering ? 0 : Math.min(Rider.idleTicks[rider] + 1, rules.rimIdleTicks);
}
