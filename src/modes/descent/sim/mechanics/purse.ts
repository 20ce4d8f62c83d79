// What relics add to the purse and take from it. None of it counts for the quota or the score.

import { percentOf } from '../../../../core/numbers.ts';
import { cellOf } from '../../../../systems/position.ts';
import type { DescentEvents } from '../events.ts';
import type { DescentWorld } from '../world.ts';
import { effectsOf, partyEffect } from './relic-effects.ts';

/** Only so much of the purse earns interest, so that hoarding has an end. */
const MOST_SAVINGS = 60;

export function earnGems(
  world: DescentWorld,
  miner: number,
  cell: number,
  gems: number,
  events: DescentEvents,
): void {
  // A guardian's mines never run out, so no relic earns from them.
  if (gems === 0 || (world.state.isLair && world.state.gemsLeft > 0)) return;
  world.state.purse += gems;
  events.emit('gemsEarned', miner, cell, gems);
}

export function payInterest(world: DescentWorld, miner: number, events: DescentEvents): void {
  const gems = percentOf(Math.min(world.state.purse, MOST_SAVINGS), partyEffect(world, 'interestPercent'));
  earnGems(world, miner, cellOf(world, miner), gems, events);
}

export function spillGems(world: DescentWorld, miner: number, events: DescentEvents): void {
  const gems = percentOf(world.state.purse, effectsOf(world, miner).spillPercent);
  if (gems === 0) return;
  world.state.purse -= gems;
  events.emit('gemsSpilt', miner, cellOf(world, miner), gems);
}
