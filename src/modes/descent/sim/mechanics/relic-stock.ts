// Which relics a run can deal, in the shop or in a reliquary, and what it means to gain one.

import { createRandom, shuffle } from '../../../../core/random.ts';
import { cellOf } from '../../../../systems/position.ts';
import { seedFor } from '../../../../systems/run-state.ts';
import { setTile } from '../../../../systems/tiles.ts';
import type { DescentEvents } from '../events.ts';
import { findFeatsOf, hasDrawback, type Relic } from '../tables/relics.ts';
import { Tile } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';
import { healMiner } from './damage.ts';
import { mostHearts } from './miner.ts';
import { giveRelic, ownsRelic, pairsCompletedBy } from './relic-effects.ts';

/** The rows of the unlocked relics, in the order that a seed gives them. */
export function dealRelics(world: DescentWorld, seed: string): number[] {
  const { relics } = world.tables;
  const feats = findFeatsOf(relics);
  const isUnlocked = ({ unlockedBy }: Relic): boolean =>
    !unlockedBy || ((world.rules.finds >> feats.indexOf(unlockedBy)) & 1) === 1;
  // The locked ones are shuffled too, so that players of one seed are dealt much the same.
  const stock = shuffle(
    createRandom(seed),
    [...relics.keys()].filter((row) => !relics[row].off),
  );
  return stock.filter((row) => isUnlocked(relics[row]));
}

/** Any heart that it adds comes full. `how` is the event that tells of it, and those of any new pairs follow. */
export function gainRelic(
  world: DescentWorld,
  miner: number,
  row: number,
  how: 'relicBought' | 'relicFound',
  events: DescentEvents,
): void {
  const before = mostHearts(world, miner);
  const pairs = pairsCompletedBy(world, miner, row);
  const cell = cellOf(world, miner);
  giveRelic(world, miner, world.tables.relics[row].name);
  world.components.Health.hearts[miner] += mostHearts(world, miner) - before;
  events.emit(how, miner, cell, row);
  for (const pair of pairs) events.emit('pairMade', miner, cell, world.tables.pairs.indexOf(pair));
}

/** He has no say in what he finds, so it never has a drawback. If he lacks no other relic, he is healed instead. */
export function openReliquary(world: DescentWorld, miner: number, cell: number, events: DescentEvents): void {
  // A friend may get there first, so a find is never predicted.
  if (world.isPrediction) return;
  setTile(world, cell, Tile.floor);
  const found = dealRelics(world, seedFor(world, 'reliquary')).find(
    (row) => !ownsRelic(world, miner, row) && !hasDrawback(world.tables.relics[row]),
  );
  if (found === undefined) healMiner(world, miner, events);
  else gainRelic(world, miner, found, 'relicFound', events);
}
