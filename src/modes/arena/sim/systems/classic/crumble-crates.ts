import { crumbleTilesWith } from '../../../../../systems/crumble-tiles.ts';
import { nextOfThree } from '../../java-random.ts';
import { Tile } from '../../tiles.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

const CRATE_CONTENTS = [Tile.bomb, Tile.range, Tile.floor];

/** The shared crumble system. Under classic rules, a crate's contents are rolled when a flame reaches it. */
export function crumbleCrates(world: ArenaWorld, events: ArenaEvents): void {
  crumbleTilesWith(world, events, rollContents);
}

function rollContents(world: ArenaWorld, cell: number): void {
  if (world.cells.tile[cell] === Tile.crate)
    world.secretCells.hidden[cell] = CRATE_CONTENTS[nextOfThree(world.random)];
}
