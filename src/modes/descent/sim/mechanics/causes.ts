// What hurt a miner, and where a bomb came from. Who laid a bomb is another matter: that is its `owner`.

import { defineEnum } from '../../../../core/enums.ts';
import type { DescentWorld } from '../world.ts';

/** For each Cause, its name in files and messages. */
const CAUSES = {
  none: 'none',
  ownBomb: 'own-bomb',
  impBomb: 'imp-bomb',
  dugMine: 'dug-mine',
  mine: 'mine',
  roofFall: 'roof-fall',
  spikes: 'spikes',
  pit: 'pit',
  lava: 'lava',
  friendBomb: 'friend-bomb',
};
const CAUSE_NAMES = Object.values(CAUSES);

/** What can hurt a miner. A monster's is `Cause.monster` plus its kind. */
export const Cause = defineEnum([...(Object.keys(CAUSES) as (keyof typeof CAUSES)[]), 'monster']);

/** Such as `dug-mine`, `spikes` or a monster's name. */
export function causeName(world: DescentWorld, cause: number): string {
  return cause >= Cause.monster ? world.monsters[cause - Cause.monster].name : CAUSE_NAMES[cause];
}

/** The key of the message that tells the player of it. */
export function causeKey(world: DescentWorld, cause: number): string {
  const name = causeName(world, cause);
  return cause >= Cause.monster ? `descent-monster-${name}.killed-by` : `descent-cause.${name}`;
}

/** Where a bomb or a blast came from. Its `cause` is this, plus CHAINED once another blast has set it off. */
export const Source = defineEnum(['miner', 'monster', 'dugMine', 'mine']);
export const CHAINED = 4;

export function sourceOf(cause: number): number {
  return cause % CHAINED;
}

export function isMine(cause: number): boolean {
  return sourceOf(cause) >= Source.dugMine;
}

/** The bits of `burntBy` that a source's flames set, chained or not. */
export function flamesOf(source: number): number {
  return (1 << source) | (1 << (source + CHAINED));
}

/** The bits of `burntBy` that chained blasts set, whatever their source. */
export const CHAINED_FLAMES = 0xf0;
