// The words for the rows of Heist's tables. The simulation knows only their names.

import { t } from '../../../text/messages.ts';
import { DamageSource, GUARDS, type GuardKind, type GuardName } from '../sim/guards/kinds.ts';
import type { Gadget, GadgetName } from '../sim/player/gadgets.ts';
import type { Goal } from '../sim/quest.ts';
import type { TileName } from '../sim/tiles.ts';
import type { HeistWorld } from '../sim/world.ts';

/** A message that names something, and describes it in `.lore`. */
type LoreKey =
  | `heist-guard-${GuardName}`
  | `heist-gadget-${GadgetName}`
  | `heist-tile-${TileName}`
  | `heist-thing-${'food' | 'key' | 'smoke' | 'footsteps' | 'miner'}`
  | 'heist-leap';

export interface Lore {
  readonly title: string;
  readonly lore: string;
}

export const loreOf = (key: LoreKey): Lore => ({ title: t(key), lore: t(`${key}.lore`) });
export const guardLore = ({ name }: GuardKind): Lore => loreOf(`heist-guard-${name}`);
export const gadgetLore = ({ name }: Gadget): Lore => loreOf(`heist-gadget-${name}`);
export const gadgetTitle = ({ name }: Gadget): string => t(`heist-gadget-${name}`);

/** As a sentence begins with it. */
export const guardSubject = ({ name }: GuardKind): string => t(`heist-guard-${name}.subject`);

/** `source` is a row of DAMAGE_SOURCES. */
export function damageSubject(source: number): string {
  if (source >= DamageSource.guard) return guardSubject(GUARDS[source - DamageSource.guard]);
  return t(source === DamageSource.fire ? 'heist-source-fire' : 'heist-source-blast');
}

/** As `Door: Blocks sight.` */
export const namedLore = ({ title, lore }: Lore): string => t('heist-named-lore', { name: title, lore });

export function floorName({ rules }: HeistWorld, depth: number): string {
  return depth > rules.floors ? t('heist-floor.escape') : t('heist-floor', { depth });
}

/** The arguments of a message that states the goal. */
export function goalArgs(world: HeistWorld, goal: Goal): { floor: string; task: string } {
  return { floor: floorName(world, world.state.depth), task: t(`heist-task.${goal}`) };
}
