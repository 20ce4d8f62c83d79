// The `fight` of a row of monsters.json, which makes a guardian of it. The rules are in guardians/.

import * as v from 'valibot';
import { quote } from '../../../../core/input-error.ts';
import { described, listOf, nameOf, oneOf, sound, whole } from '../../../../engine/content/fields.ts';

const GUARDIAN_ATTACK = v.strictObject({
  name: oneOf(
    ['slam', 'pounce', 'charge', 'rain', 'ring', 'cross', 'stripes'],
    'It strikes round itself, leaps on a miner, or runs him at a wall. The rest come out of the ground: under and near each miner, round him, along his row and column, or in every third column.',
  ),
  cells: v.optional(
    whole(
      1,
      8,
      'The radius of a slam, a pounce or a ring, the run-up of a charge, or the stray drops of a rain.',
    ),
    2,
  ),
  windUpTicks: v.optional(whole(40, 120, 'The warning before it strikes, in ticks.'), 60),
  restTicks: v.optional(whole(10, 600, 'From the strike until the next attack, in ticks.'), 90),
});

const FIGHT_PHASE = v.strictObject({
  opener: described(GUARDIAN_ATTACK, 'What it does before each round.'),
  attacks: v.pipe(
    listOf(GUARDIAN_ATTACK, 8, 'What it does during a round, in turn.'),
    v.minLength(1, 'it must list one at least'),
  ),
  amount: whole(1, 8, 'The mines of a round or, for a chain, the gaps in each broken vein.'),
});

export const FIGHT = v.strictObject({
  room: nameOf('lairs', 'Its map, in lairs/.'),
  weakness: oneOf(
    ['defusal', 'ramming', 'chain'],
    'What costs it a heart: to defuse the mines that it hides among, to have it charge a mine, or to set off the one unbroken vein.',
  ),
  first: described(FIGHT_PHASE, 'How it fights at first.'),
  second: described(FIGHT_PHASE, 'How it fights with half of its hearts, or fewer.'),
  reward: v.optional(nameOf('tiles', 'The open tile that it leaves for each miner.')),
  tune: v.optional(sound('The music of the fight. Without it, that of the biome.')),
});

export type Fight = v.InferOutput<typeof FIGHT>;
export type FightPhase = Fight['first'];
export type GuardianAttack = FightPhase['opener'];

/** The attacks that each weakness rules out. One that is under ground cannot use its body, and a vein cannot follow it. */
const RULED_OUT: Readonly<Record<Fight['weakness'], Record<'opener' | 'attacks', readonly string[]>>> = {
  defusal: { opener: ['charge'], attacks: ['slam', 'pounce', 'charge'] },
  ramming: { opener: ['charge'], attacks: [] },
  chain: { opener: ['pounce', 'charge'], attacks: ['pounce', 'charge'] },
};

/** Reports whatever would make a fight impossible to win, or to follow. */
export function checkFight(fight: Fight, report: (field: string, cause: string) => void): void {
  for (const phase of ['first', 'second'] as const) {
    for (const field of ['opener', 'attacks'] as const) {
      const wrong = [fight[phase][field]]
        .flat()
        .find(({ name }) => RULED_OUT[fight.weakness][field].includes(name));
      if (wrong)
        report(`${phase}.${field}`, `${quote(wrong.name)} cannot be here with ${quote(fight.weakness)}`);
    }
    if (fight.weakness === 'ramming' && !fight[phase].attacks.some(({ name }) => name === 'charge'))
      report(`${phase}.attacks`, 'it needs a "charge", or it could never ram a mine');
  }
}
