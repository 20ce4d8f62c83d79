// How a miner loses and regains hearts. An online client predicts none of it, so that none is ever taken back.

import { percentOf } from '../../../../core/numbers.ts';
import { cellOf } from '../../../../systems/position.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import type { DescentEvents } from '../events.ts';
import { awakeMonsters } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { Cause } from './causes.ts';
import { layBomb } from './lay-bomb.ts';
import { mostHearts } from './miner.ts';
import { spillGems } from './purse.ts';
import { effectsOf } from './relic-effects.ts';
import { stunMonsters } from './stun.ts';

/** Something that befalls a miner. Each kind says what its `source` is. */
type Harm = (world: DescentWorld, miner: number, source: number, events: DescentEvents) => void;

/** Every kind of harm is made with this, which is the one place that keeps it out of a prediction. */
export function defineHarm(harm: Harm): Harm {
  return (world, miner, source, events) => {
    if (!world.isPrediction) harm(world, miner, source, events);
  };
}

/** Costs a heart, even in the safe time after another hit. */
export const damageMiner = defineHarm((world, miner, cause, events) => {
  const { state } = world;
  const { Health, Miner } = world.components;
  if (Health.hearts[miner] === 0) return;
  Health.safeTicks[miner] = percentOf(world.rules.safeTicks, 100 + effectsOf(world, miner).safePercent);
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
  if (Health.hearts[miner] > 0) jolt(world, miner, events);
});

/** What a hurt does to the relics that he carries. */
function jolt(world: DescentWorld, miner: number, events: DescentEvents): void {
  const { hurtStun, dropsBomb } = effectsOf(world, miner);
  const cell = cellOf(world, miner);
  stunMonsters(world, awakeMonsters(world), cell, hurtStun, events);
  spillGems(world, miner, events);
  if (dropsBomb && !kindAt(world, cell).harmful) layBomb(world, miner, events);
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
  if (Health.safeTicks[miner] > 0) return;
  if (world.monsters[Monster.kind[monster]].dimsLamp) dimLamp(world, miner, monster, events);
  else damageMiner(world, miner, Cause.monster + Monster.kind[monster], events);
}

const dimLamp = defineHarm((world, miner, monster, events) => {
  const { Lamp } = world.components;
  if (Lamp.dimTicks[miner] > 0 || effectsOf(world, miner).mothproof) return;
  Lamp.dimTicks[miner] = world.rules.dimTicks;
  Lamp.torches[miner] = Math.max(0, Lamp.torches[miner] - 1);
  events.emit('lampDimmed', monster, cellOf(world, miner));
});
