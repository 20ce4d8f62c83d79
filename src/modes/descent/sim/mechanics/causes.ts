// What hurt a miner, and where a bomb came from. Who laid a bomb is another matter: that is its `owner`.

import { defineEnum } from '../../../../core/enums.ts';
import type { DescentWorld } from '../world.ts';

/** For each Cause: its name in files, and a sentence for the player. */
const CAUSES = {
  none: ['none', 'Not a scratch.'],
  ownBomb: ['own-bomb', 'Caught in your own blast.'],
  impBomb: ['imp-bomb', "Caught by an imp's bomb."],
  dugMine: ['dug-mine', 'You dug into a mine.'],
  mine: ['mine', 'A mine was set off beside you.'],
  roofFall: ['roof-fall', 'There was no mine to defuse, and the roof fell in.'],
  spikes: ['spikes', 'You stepped on spikes.'],
  pit: ['pit', 'You fell into a pit.'],
  lava: ['lava', 'You stepped into lava.'],
  friendBomb: ['friend-bomb', "Caught in a friend's blast."],
};
const CAUSE_ROWS = Object.values(CAUSES);

/** What can hurt a miner. A monster's is `Cause.monster` plus its kind. */
export const Cause = defineEnum([...(Object.keys(CAUSES) as (keyof typeof CAUSES)[]), 'monster']);

/** Such as `dug-mine`, `spikes` or a monster's name. */
export function causeName(world: DescentWorld, cause: number): string {
  return cause >= Cause.monster ? world.monsters[cause - Cause.monster].name : CAUSE_ROWS[cause][0];
}

/** The same as a sentence for the player. */
export function describeCause(world: DescentWorld, cause: number): string {
  if (cause < Cause.monster) return CAUSE_ROWS[cause][1];
  const name = causeName(world, cause);
  return `Caught by ${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}.`;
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
