// The registry of what relics and their pairs can do, for better and for worse.
import * as v from 'valibot';
import { described, whole } from '../../../../engine/content/fields.ts';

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
  rechargePercent: [49, "Taken off the power's recharge, in percent."],
  powerPercent: [200, 'Added to the time that his power lasts, in percent.'],
  speedPercent: [30, 'Added to his speed, in percent.'],
  lastHeartSpeed: [30, 'Added to his speed while he has one heart, in percent.'],
  stealthPercent: [75, 'Taken off the distance from which monsters see him, in percent.'],
  spotsGems: [1, "Every gem within his lamp's reach is known through walls."],
  flameproof: [1, 'No flame hurts him.'],
  safePercent: [300, 'Added to the safe time after a hurt, in percent.'],
  hurtStun: [15, 'When he is hurt, the waking monsters within this many cells are stunned.'],
  defusalStun: [15, 'His defusals stun the waking monsters within this many cells.'],
  defusalRecharge: [30, "The seconds that each of his defusals takes off his power's recharge."],
  mufflePercent: [100, "Taken off the reach of his bombs' noise, in percent."],
  baitReach: [15, 'Monsters within this many cells are lured to each bomb that he lays.'],
  healingKills: [99, 'Every so many monsters that die heal him a heart.'],
  bounty: [9, 'The gems that each dead monster pays, unless it haunts.'],
  scrapGems: [9, 'The gems that a defusal pays when he can carry no more bombs.'],
  rockGems: [9, 'The gems that each boulder pays when his pick clears it.'],
  chainGems: [9, 'The gems that each link of a chain pays.'],
  richGemBonus: [9, 'Added to what a whole gem pays, if it is worth more than 1.'],
  interestPercent: [100, 'What the first 60 gems of the purse earn at each hatch, in percent.'],
  stewPercent: [75, 'Taken off the price of a heart, in percent.'],
  freeRerolls: [5, 'The rerolls of each shop that cost nothing.'],
} as const;

/** The same for what a relic may cost beyond its price. The limits leave every floor fair. */
const DRAWBACKS = {
  fuseCutPercent: [50, 'Taken off his fuses, in percent.'],
  slowPercent: [25, 'Taken off his speed, in percent.'],
  slowRechargePercent: [200, "Added to his power's recharge, in percent."],
  lampCut: [5, "Cells taken off his lamp's reach. It is never less than a dimmed lamp's."],
  noticeCells: [8, 'Cells added to the distance from which monsters see him.'],
  stepNoise: [10, 'How far each of his steps is heard, in cells, even if he is silent.'],
  digNoise: [24, 'How far his pick is heard, in cells, even if he is silent.'],
  hauntPercent: [50, 'Taken off the time until the first wisp, in percent.'],
  refusesStew: [1, 'He cannot buy hearts.'],
  dropsBomb: [1, 'When he is hurt, he drops one of his bombs, lit.'],
  spillPercent: [100, 'The share of the purse that is lost when he is hurt, in percent.'],
} as const;

export type Drawback = keyof typeof DRAWBACKS;
export type Effect = keyof typeof EFFECTS | Drawback;
export type Effects = Record<Effect, number>;

const LIMITS = { ...EFFECTS, ...DRAWBACKS };
export const EFFECT_NAMES = Object.keys(LIMITS) as Effect[];
/** The less, the better. Of several, the best counts. */
const INTERVALS: readonly Effect[] = ['refundChain', 'healingDefusals', 'healingKills'];

const effectField = (name: Effect) => v.optional(whole(0, LIMITS[name][0], LIMITS[name][1]));

function fieldsOf<Name extends Effect>(registry: Readonly<Record<Name, unknown>>) {
  const fields = (Object.keys(registry) as Name[]).map((name) => [name, effectField(name)]);
  return v.strictObject(Object.fromEntries(fields) as Record<Name, ReturnType<typeof effectField>>);
}

export const EFFECT_FIELDS = described(fieldsOf(EFFECTS), 'What it does. A switch is on at 1.');
export const DRAWBACK_FIELDS = described(
  fieldsOf(DRAWBACKS),
  'What it costs beyond its price. No reliquary holds a relic that has any.',
);

function totalOf(name: Effect, parts: readonly Partial<Effects>[]): number {
  const amounts = parts.flatMap((part) => part[name] || []);
  if (amounts.length > 0 && INTERVALS.includes(name)) return Math.min(...amounts);
  return Math.min(
    LIMITS[name][0],
    amounts.reduce((sum, amount) => sum + amount, 0),
  );
}

export function sumEffects(parts: readonly Partial<Effects>[]): Effects {
  return Object.fromEntries(EFFECT_NAMES.map((name) => [name, totalOf(name, parts)])) as Effects;
}
