import type { DescentWorld } from './world.ts';

/** What can hurt the miner. A monster's is `Cause.monster` plus its kind. */
export const Cause = {
  none: 0,
  ownBomb: 1,
  impBomb: 2,
  dugMine: 3,
  /** Set off by a blast or a monster. */
  mine: 4,
  roofFall: 5,
  spikes: 6,
  pit: 7,
  lava: 8,
  monster: 9,
} as const;

/** By Cause. */
const CAUSES: readonly (readonly [name: string, sentence: string])[] = [
  ['none', 'Not a scratch.'],
  ['own-bomb', 'Caught in your own blast.'],
  ['imp-bomb', "Caught by an imp's bomb."],
  ['dug-mine', 'You dug into a mine.'],
  ['mine', 'A mine was set off beside you.'],
  ['roof-fall', 'There was no mine to defuse, and the roof fell in.'],
  ['spikes', 'You stepped on spikes.'],
  ['pit', 'You fell into a pit.'],
  ['lava', 'You stepped into lava.'],
];

/** Such as `dug-mine`, `spikes` or a monster's name. By default, what last hurt the miner. */
export function causeOfHarm(world: DescentWorld, cause = world.state.hurtBy): string {
  return cause >= Cause.monster ? world.monsters[cause - Cause.monster].name : CAUSES[cause][0];
}

/** The same as a sentence for the player. */
export function describeHarm(world: DescentWorld, cause = world.state.hurtBy): string {
  if (cause < Cause.monster) return CAUSES[cause][1];
  const { name } = world.monsters[cause - Cause.monster];
  return `Caught by ${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}.`;
}

/** Where a bomb or a blast came from. Its `cause` is this, plus CHAINED once another blast has set it off. */
export const Source = { miner: 0, monster: 1, dugMine: 2, mine: 3 } as const;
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

export const CHAINED_FLAMES = 0xf0;
