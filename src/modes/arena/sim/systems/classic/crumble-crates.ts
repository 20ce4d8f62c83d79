import { crumbleTilesWith } from '../../../../../systems/crumble-tiles.ts';
import { nextOfThree } from '../../java-random.ts';
import { isPickupOn } from '../../rules.ts';
import { CLASSIC_PICKUPS, Tile } from '../../tiles.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** The shared crumble system. Under classic rules, a crate's contents are rolled when a flame reaches it. */
export function crumbleCrates(world: ArenaWorld, events: ArenaEvents): void {
  crumbleTilesWith(world, events, rollContents);
}

export function rollContents(world: ArenaWorld, cell: number): void {
  if (world.cells.tile[cell] !== Tile.crate) return;
  // The third outcome is an empty crate.
  const pickup = CLASSIC_PICKUPS.at(nextOfThree(world.random));
  world.secretCells.hidden[cell] = pickup && isPickupOn(world.rules, pickup) ? Tile[pickup] : Tile.floor;
}
