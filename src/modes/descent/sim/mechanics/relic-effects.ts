// Which relics a miner owns, and what they add up to. Systems ask for an effect, never for a relic by name.

import { defineCache } from '../../../../ecs/world.ts';
import { type Effects, type Relic, sumEffects } from '../tables/relics.ts';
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

export function giveRelic(world: DescentWorld, miner: number, name: string): void {
  const { Relics } = world.components;
  if (!Object.hasOwn(Relics, name)) throw new Error(`There is no relic called ${name}`);
  Relics[name][miner] = 1;
  cachedEffects(world)[miner] = undefined;
}

/** The sum of a miner's relics. Anyone else, such as the owner of an ownerless bomb, has none. */
export function effectsOf(world: DescentWorld, miner: number): Readonly<Effects> {
  const cached = cachedEffects(world);
  cached[miner] ??= sumEffects(relicsOf(world, miner));
  return cached[miner];
}
