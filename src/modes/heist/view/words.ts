// The words for the rows of Heist's tables. The simulation knows only their names.

import { t } from '../../../text/messages.ts';
import { rowAttribute, rowLore, rowTitle } from '../../../text/row-words.ts';
import { DamageSource } from '../sim/guards/kinds.ts';
import { greedCellOf } from '../sim/hoard.ts';
import type { Goal } from '../sim/quest.ts';
import type { Gadget, GuardKind, HeistTables } from '../sim/tables.ts';
import { Tile, type TileName } from '../sim/tiles.ts';
import { type HeistWorld, hoardFloorOf, isEscape } from '../sim/world.ts';

/** A message that names something, and describes it in `.lore`. */
type LoreKey =
  | `heist-tile-${TileName}`
  | `heist-thing-${'food' | 'key' | 'smoke' | 'footsteps' | 'miner' | 'snare'}`
  | 'heist-leap';

export interface Lore {
  readonly title: string;
  readonly lore: string;
}

export const loreOf = (key: LoreKey): Lore => ({ title: t(key), lore: t(`${key}.lore`) });
export const guardLore = (kind: GuardKind): Lore => ({
  title: rowTitle('heist-guard', kind),
  lore: rowLore('heist-guard', kind, { smell: kind.smell }),
});
export const gadgetTitle = (gadget: Gadget): string => rowTitle('heist-gadget', gadget);
export const gadgetLore = (gadget: Gadget): Lore => ({
  title: gadgetTitle(gadget),
  lore: rowLore('heist-gadget', gadget, { range: gadget.range, radius: gadget.radius, turns: gadget.turns }),
});

/** The log's line for its use. */
export const gadgetUsed = (gadget: Gadget): string =>
  rowAttribute('heist-gadget', gadget, 'used') ?? t('heist-log.used', { gadget: gadgetTitle(gadget) });

/** As a sentence begins with it. */
export const guardSubject = (kind: GuardKind): string =>
  rowAttribute('heist-guard', kind, 'subject') ?? rowTitle('heist-guard', kind);

/** `source` is a row of `damageSources`. */
export function damageSubject({ guards }: HeistTables, source: number): string {
  if (source >= DamageSource.guard) return guardSubject(guards[source - DamageSource.guard]);
  return t(source === DamageSource.fire ? 'heist-source-fire' : 'heist-source-blast');
}

/** As `Door: Blocks sight.` */
export const namedLore = ({ title, lore }: Lore): string =>
  lore ? t('heist-named-lore', { name: title, lore }) : title;

export function floorName(world: HeistWorld, depth: number): string {
  const deep = hoardFloorOf(world, depth);
  if (deep > 0) return t('heist-floor.hoard', { depth: deep });
  return isEscape(world, depth) ? t('heist-floor.escape') : t('heist-floor', { depth });
}

/** The arguments of a message that states the goal. */
export function goalArgs(world: HeistWorld, goal: Goal): { floor: string; task: string } {
  const greed = goal === 'escape' ? world.cells.tile[greedCellOf(world)] : undefined;
  const task = greed === Tile.hoard ? 'loot' : greed === Tile.gildedStairs ? 'choose' : goal;
  return { floor: floorName(world, world.state.depth), task: t(`heist-task.${task}`) };
}

/** A lure while it sounds. */
export const ringingTitle = (gadget: Gadget): string =>
  rowAttribute('heist-gadget', gadget, 'ringing') ?? gadgetTitle(gadget);
