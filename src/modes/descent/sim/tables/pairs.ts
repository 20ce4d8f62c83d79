import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import { described, flag, listOf, nameOf, picture } from '../../../../engine/content/fields.ts';
import { EFFECT_FIELDS, type Effects, sumEffects } from './effects.ts';
import type { Relic } from './relics.ts';

/** Two relics that do something more for a miner who owns both. */
export const PAIR_ROW = v.strictObject({
  ...ROW_FIELDS,
  relics: listOf(nameOf('relics', 'A relic.'), 2, 'The two relics that make it.'),
  effects: v.optional(EFFECT_FIELDS, {}),
  liftsDrawbacks: flag('Its two relics lose their drawbacks.'),
  look: described(v.strictObject({ picture: picture('For the journal.') }), 'How it is shown.'),
});

export type Pair = v.InferOutput<typeof PAIR_ROW>;

/** The pairs that these relics make. */
export function pairsAmong(pairs: readonly Pair[], owned: readonly Relic[]): Pair[] {
  return pairs.filter(
    ({ off, relics }) => !off && relics.every((name) => owned.some((relic) => relic.name === name)),
  );
}

/** Whether one of these pairs has lifted a relic's drawbacks. */
export function isLifted({ name }: Relic, made: readonly Pair[]): boolean {
  return made.some(({ liftsDrawbacks, relics }) => liftsDrawbacks && relics.includes(name));
}

/** What these relics add up to, with the pairs that they make and the drawbacks that are left. */
export function effectsWith(pairs: readonly Pair[], owned: readonly Relic[]): Effects {
  const made = pairsAmong(pairs, owned);
  return sumEffects([
    ...[...owned, ...made].map(({ effects }) => effects),
    ...owned.filter((relic) => !isLifted(relic, made)).map(({ drawbacks }) => drawbacks),
  ]);
}
