// Which relics a miner owns, and what they add up to. Systems ask for an effect, never for a relic by name.

import { defineCache } from '../../../../ecs/world.ts';
import { allMiners } from '../queries.ts';
import type { Effect, Effects } from '../tables/effects.ts';
import { effectsWith, type Pair, pairsAmong } from '../tables/pairs.ts';
import type { Relic } from '../tables/relics.ts';
import type { DescentWorld } from '../world.ts';

/** By miner. */
const cachedEffects = defineCache((_world: DescentWorld): (Effects | undefined)[] => []);

/** `row` is a row of `tables.relics`. */
export function ownsRelic(world: DescentWorld, miner: number, row: number): boolean {
  return world.components.Relics[world.tables.relics[row].name][miner] > 0;
}

export function relicsOf(world: DescentWorld, miner: number): Relic[] {
  return world.tables.relics.filter((_, row) => ownsRelic(world, miner, row));
}

export function pairsOf(world: DescentWorld, miner: number): Pair[] {
  return pairsAmong(world.tables.pairs, relicsOf(world, miner));
}

/** The pairs that he would complete by gaining a relic. */
export function pairsCompletedBy(world: DescentWorld, miner: number, row: number): Pair[] {
  const { pairs, relics } = world.tables;
  const made = pairsOf(world, miner);
  return pairsAmong(pairs, [...relicsOf(world, miner), relics[row]]).filter((pair) => !made.includes(pair));
}

export function giveRelic(world: DescentWorld, miner: number, name: string): void {
  const { Relics } = world.components;
  if (!Object.hasOwn(Relics, name)) throw new Error(`There is no relic called ${name}`);
  Relics[name][miner] = 1;
  cachedEffects(world)[miner] = undefined;
}

/** The sum of a miner's relics. Anyone else, such as the owner of an ownerless bomb, has none. */
export function effectsOf(world: DescentWorld, miner: number): Readonly<Effects> {
  const cached = cachedEffects(world);
  cached[miner] ??= effectsWith(world.tables.pairs, relicsOf(world, miner));
  return cached[miner];
}

/** For an effect on what the miners share, such as the purse: the most that any of them has. */
export function partyEffect(world: DescentWorld, effect: Effect): number {
  const miners = allMiners(world);
  let most = 0;
  for (let index = 0; index < miners.length; index++)
    most = Math.max(most, effectsOf(world, miners[index])[effect]);
  return most;
}
