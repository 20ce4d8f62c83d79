import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import { described, oneOf, picture, sound, whole } from '../../../../engine/content/fields.ts';
import { FEAT_NAMES } from './feats.ts';

/**
 * What relics can do, and the most of each. Those of several relics add up, as far as that. A switch is on at 1.
 * Systems know only these, never a relic's name.
 */
const EFFECTS = {
  pierces: [1, 'His blasts go on through what they break.'],
  remote: [1, 'His bombs wait for the plunger.'],
  kicks: [1, 'He kicks the bombs that he walks into.'],
  blastRange: [12, 'Cells added to his blasts.'],
  bombRoom: [20, 'How many more bombs he can carry.'],
  floorBombs: [20, 'The bombs that he is handed at the start of each floor.'],
  chainPercent: [400, 'Chains run this much quicker, and score this much more, in percent.'],
  refundChain: [20, 'A chain of this length hands back a bomb.'],
  bombproof: [1, 'His own bombs cannot hurt him.'],
  stunRadius: [15, 'His blasts stun the monsters within this many cells.'],
  silent: [1, 'His pick and his steps make no noise.'],
  digPercent: [80, 'Taken off the time of a dig, in percent.'],
  splitsRock: [1, 'Each swing counts as two, so rock goes in one.'],
  wades: [1, 'Water and spikes are as good as floor.'],
  dowses: [1, 'Rich gems and the hatch are known from the start of a floor.'],
  senseRadius: [30, 'Monsters within this many cells are known through walls, and disguises fail.'],
  lampRadius: [8, 'Cells added to the reach of his lamp.'],
  mothproof: [1, 'Nothing dims his lamp.'],
  hearts: [6, 'How many more hearts he has.'],
  hatHits: [9, 'The mines and roof falls of each floor that cost no heart.'],
  healingDefusals: [99, 'Every so many defusals heal a heart.'],
  mendsGems: [1, 'Cracked gems keep their worth.'],
  magnetRadius: [8, 'He picks up the loose gems within this many cells.'],
  // At 50, a block would still stand when the next could be placed.
  rechargePercent: [49, "Taken off the power's recharge, in percent."],
} as const;

export type Effect = keyof typeof EFFECTS;
export type Effects = Record<Effect, number>;

const EFFECT_NAMES = Object.keys(EFFECTS) as Effect[];
/** The less, the better. Of several, the best counts. */
const INTERVALS: readonly Effect[] = ['refundChain', 'healingDefusals'];

const effectField = (name: Effect) => v.optional(whole(0, EFFECTS[name][0], EFFECTS[name][1]));
const EFFECT_FIELDS = Object.fromEntries(EFFECT_NAMES.map((name) => [name, effectField(name)])) as Record<
  Effect,
  ReturnType<typeof effectField>
>;

export const RELIC_ROW = v.strictObject({
  ...ROW_FIELDS,
  price: whole(0, 999, 'What the shop asks for it, in gems.'),
  effects: described(v.strictObject(EFFECT_FIELDS), 'What it does. A switch is on at 1.'),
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

/** The feats that unlock relics. Bit k of the `finds` option puts those of the kth in the shop. */
export function findFeatsOf(relics: readonly Relic[]): string[] {
  return [...new Set(relics.flatMap(({ unlockedBy }) => unlockedBy ?? []))];
}

function totalOf(name: Effect, relics: readonly Relic[]): number {
  const amounts = relics.flatMap(({ effects }) => effects[name] || []);
  if (amounts.length > 0 && INTERVALS.includes(name)) return Math.min(...amounts);
  return Math.min(
    EFFECTS[name][0],
    amounts.reduce((sum, amount) => sum + amount, 0),
  );
}

export function sumEffects(relics: readonly Relic[]): Effects {
  return Object.fromEntries(EFFECT_NAMES.map((name) => [name, totalOf(name, relics)])) as Effects;
}
