// Which relics a run can deal, in the shop or in a reliquary, and what it means to gain one.

import { createRandom, shuffle } from '../../../../core/random.ts';
import { seedFor } from '../../../../systems/run-state.ts';
import { setTile } from '../../../../systems/tiles.ts';
import type { DescentEvents } from '../events.ts';
import { findFeatsOf, type Relic } from '../tables/relics.ts';
import { Tile } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';
import { healMiner } from './damage.ts';
import { mostHearts } from './miner.ts';
import { giveRelic, ownsRelic } from './relic-effects.ts';

/** The rows of the unlocked relics, in the order that the seed gives them for a purpose on this floor. */
export function dealRelics(world: DescentWorld, purpose: string): number[] {
  const { relics } = world.tables;
  const feats = findFeatsOf(relics);
  const isUnlocked = ({ off, unlockedBy }: Relic): boolean =>
    !off && (!unlockedBy || ((world.rules.finds >> feats.indexOf(unlockedBy)) & 1) === 1);
  // Shuffled before it is filtered, so that players of one seed are dealt much the same.
  const stock = shuffle(createRandom(seedFor(world, purpose)), [...relics.keys()]);
  return stock.filter((row) => isUnlocked(relics[row]));
}

/** Any heart that it adds comes full. */
export function gainRelic(world: DescentWorld, miner: number, row: number): void {
  const before = mostHearts(world, miner);
  giveRelic(world, miner, world.tables.relics[row].name);
  world.components.Health.hearts[miner] += mostHearts(world, miner) - before;
}

/** A miner who lacks no relic is healed instead. */
export function openReliquary(world: DescentWorld, miner: number, cell: number, events: DescentEvents): void {
  // A friend may get there first, so a find is never predicted.
  if (world.isPrediction) return;
  setTile(world, cell, Tile.floor);
  const found = dealRelics(world, 'reliquary').find((row) => !ownsRelic(world, miner, row));
  if (found === undefined) {
    healMiner(world, miner, events);
    return;
  }
  gainRelic(world, miner, found);
  events.emit('relicFound', miner, cell, found);
}
