// How a miner loses and regains hearts. An online client predicts none of it, so that none is ever taken back.

import { cellOf } from '../../../../systems/position.ts';
import type { DescentEvents } from '../events.ts';
import type { DescentWorld } from '../world.ts';
import { Cause } from './causes.ts';
import { mostHearts } from './miner.ts';
import { effectsOf } from './relic-effects.ts';

/** Costs a heart, even in the safe time after another hit. */
export function damageMiner(world: DescentWorld, miner: number, cause: number, events: DescentEvents): void {
  const { state } = world;
  const { Health, Miner } = world.components;
  if (Health.hearts[miner] === 0 || world.isPrediction) return;
  Health.safeTicks[miner] = world.rules.safeTicks;
  const canHatHelp = cause === Cause.dugMine || cause === Cause.mine || cause === Cause.roofFall;
  if (canHatHelp && Miner.hatDents[miner] < effectsOf(world, miner).hatHits) {
    Miner.hatDents[miner]++;
    events.emit('hatDented', miner, cellOf(world, miner), cause);
    return;
  }
  Health.hearts[miner]--;
  Miner.hurtBy[miner] = cause;
  state.heartsLost++;
  state.multiplier = 1;
  events.emit('minerHurt', miner, cellOf(world, miner), cause);
}

/** Gives back one heart, if he has lost any. */
export function healMiner(world: DescentWorld, miner: number, events: DescentEvents): void {
  const { hearts } = world.components.Health;
  if (hearts[miner] >= mostHearts(world, miner) || world.isPrediction) return;
  hearts[miner]++;
  events.emit('healed', miner, cellOf(world, miner), hearts[miner]);
}

/** A monster's attack has reached him. */
export function strikeMiner(
  world: DescentWorld,
  miner: number,
  monster: number,
  events: DescentEvents,
): void {
  const { Monster, Health } = world.components;
  if (Health.safeTicks[miner] > 0 || world.isPrediction) return;
  if (world.monsters[Monster.kind[monster]].dimsLamp) dimLamp(world, miner, monster, events);
  else damageMiner(world, miner, Cause.monster + Monster.kind[monster], events);
}

function dimLamp(world: DescentWorld, miner: number, monster: number, events: DescentEvents): void {
  const { Lamp } = world.components;
  if (Lamp.dimTicks[miner] > 0 || effectsOf(world, miner).mothproof) return;
  Lamp.dimTicks[miner] = world.rules.dimTicks;
  Lamp.torches[miner] = Math.max(0, Lamp.torches[miner] - 1);
  events.emit('lampDimmed', monster, cellOf(world, miner));
}
