// The words for the rows of the simulation's tables. A row's message is `descent-TABLE-NAME` in text/LANG.ftl.

import { findMessage, t } from '../../../text/messages.ts';
import { rowKey, rowLore, rowTitle } from '../../../text/row-words.ts';
import { causeKey, causeName, tileOfCause } from '../sim/mechanics/causes.ts';
import type { DescentTile, DescentTiles } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';

export interface Description {
  readonly title: string;
  readonly lore: string;
}

type Table =
  'monster' | 'tile' | 'relic' | 'pair' | 'power' | 'kit' | 'feat' | 'biome' | 'mood' | 'reward' | 'rank';

/** A row that has no message shows its name. */
export function titleOf(table: Table, row: { readonly name: string }): string {
  return rowTitle(`descent-${table}`, row);
}

export function describe(table: Table, row: { readonly name: string }): Description {
  return { title: titleOf(table, row), lore: rowLore(`descent-${table}`, row) };
}

/** The tile whose words and journal entry this one has: itself, or the first of its family. */
export function entryOf({ kinds, id }: DescentTiles, tile: number): DescentTile {
  const { name, entry } = kinds[tile];
  return kinds[entry && !findMessage(rowKey('descent-tile', name)) ? id[entry] : tile];
}

export function describeTile(tiles: DescentTiles, tile: number): Description {
  return describe('tile', entryOf(tiles, tile));
}

/** What hurt a miner, as a sentence. */
export function describeCause(world: DescentWorld, cause: number): string {
  const table = tileOfCause(world, cause) ? 'tile' : 'monster';
  const name = titleOf(table, { name: causeName(world, cause) });
  return findMessage(causeKey(world, cause)) ?? t('descent-hurt-by', { name });
}
