// The words for the rows of the simulation's tables. A row's message is `descent-TABLE-NAME` in text/LANG.ftl.

import { findMessage } from '../../../text/messages.ts';
import { causeKey, causeName } from '../sim/mechanics/causes.ts';
import type { TileName } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';

export interface Description {
  readonly title: string;
  readonly lore: string;
}

type Table = 'monster' | 'tile' | 'relic' | 'power' | 'kit' | 'feat' | 'biome';

/** A new row that has no message yet shows its name. */
export function titleOf(table: Table, { name }: { readonly name: string }): string {
  return findMessage(`descent-${table}-${name}`) ?? name;
}

export function describe(table: Table, row: { readonly name: string }): Description {
  return { title: titleOf(table, row), lore: findMessage(`descent-${table}-${row.name}.lore`) ?? '' };
}

// biome-ignore format: grouped by family
const SHARED_ENTRIES: Partial<Record<TileName, TileName>> = {
  crackedRock: 'rock', openHatch: 'hatch',
  buriedGem: 'gem', buriedRichGem: 'richGem', crackedRichGem: 'crackedGem',
  ringB: 'ringA', ringC: 'ringA',
  gemRubble: 'rubble', richGemRubble: 'rubble',
};

/** The tile whose words and journal entry this one has: itself, or the first of its family. */
export function entryTileOf(name: TileName): TileName {
  return SHARED_ENTRIES[name] ?? name;
}

export function describeTile(name: TileName): Description {
  return describe('tile', { name: entryTileOf(name).replace(/[A-Z]/g, '-$&').toLowerCase() });
}

/** What hurt a miner, as a sentence. */
export function describeCause(world: DescentWorld, cause: number): string {
  return findMessage(causeKey(world, cause)) ?? causeName(world, cause);
}
