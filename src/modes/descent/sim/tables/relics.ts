import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import { described, oneOf, picture, sound, whole } from '../../../../engine/content/fields.ts';
import { DRAWBACK_FIELDS, EFFECT_FIELDS } from './effects.ts';
import { FEAT_NAMES } from './feats.ts';

export const RELIC_ROW = v.strictObject({
  ...ROW_FIELDS,
  price: whole(0, 999, 'What the shop asks for it, in gems.'),
  effects: EFFECT_FIELDS,
  drawbacks: v.optional(DRAWBACK_FIELDS, {}),
  unlockedBy: v.optional(oneOf(FEAT_NAMES, 'It is not in the shop until this feat is done.')),
  look: described(
    v.strictObject({
      picture: picture('For the shop and the journal.'),
      icon: v.optional(picture('For the HUD, about 12 pixels wide. Without it, its picture.')),
    }),
    'How it is shown.',
  ),
  sounds: v.optional(
    described(v.strictObject({ buy: v.optional(sound('Buying it.'), 'buy') }), 'Its sounds.'),
    {},
  ),
});

export type Relic = v.InferOutput<typeof RELIC_ROW>;

export const hasDrawback = ({ drawbacks }: Relic): boolean => Object.values(drawbacks).some(Boolean);

/** The feats that unlock relics. Bit k of the `finds` option puts those of the kth in the shop. */
export function findFeatsOf(relics: readonly Relic[]): string[] {
  return [...new Set(relics.flatMap(({ unlockedBy }) => unlockedBy ?? []))];
}
