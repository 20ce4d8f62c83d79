// Modifiers are what a mood, a reward or a rank does to a floor. Those that apply together add up.

import * as v from 'valibot';
import { clamp } from '../../../../core/numbers.ts';
import { described, whole } from '../../../../engine/content/fields.ts';

/** The least and the most of each, also for a sum. Systems know only these, never a row's name. */
const MODIFIERS = {
  seams: [-2, 4, 'Rich gems added to the floor.'],
  minePercent: [-10, 10, 'Added to the share of a seam that is mined.'],
  quotaPercent: [-25, 25, "Added to the share of the gems' worth that opens the hatch."],
  buriedGemPercent: [-100, 100, 'Added to the share of plain gems that are buried.'],
  monsterPercent: [-100, 150, 'More monsters, in percent.'],
  swarmPercent: [0, 200, "More of the floor's commonest weak monster, in percent of all its monsters."],
  snuffsTorches: [0, 1, 'Its torches start out.'],
  showsMap: [0, 1, 'The whole floor is on the map from the start.'],
  dowses: [0, 1, 'Rich gems and the hatches are known from the start.'],
  lampRadius: [-5, 8, 'Cells added to the reach of a lamp.'],
  earshot: [-6, 8, 'Cells added to the distance at which a miner hears monsters.'],
  noisePercent: [-90, 200, 'Noise carries this much further, in percent.'],
  digPercent: [-80, 100, 'Added to the time of a safe dig, in percent.'],
  blastRange: [0, 8, "Cells added to the miners' blasts."],
  monsterSpeedPercent: [-50, 50, "Added to the monsters' speed, in percent."],
  windUpPercent: [-25, 100, 'Added to the warning before a strike, in percent.'],
  restlessPerMille: [-1000, 1000, 'Added to the chance in each second that a sleeper gets up, of 1,000.'],
  lingerSeconds: [-120, 300, 'Added to the time until the first wisp.'],
  tremorSeconds: [0, 60, 'A tremor marks a mine near a miner and sets it off, with this long between them.'],
  killBombs: [0, 1, 'Each monster that dies hands the nearest miner a bomb.'],
  sleeperGems: [0, 20, 'The gems paid for each monster that is asleep when the floor is cleared.'],
  scorePercent: [-100, 500, 'Added to all that is scored, in percent.'],
  pricePercent: [-90, 200, 'Added to the prices of relics in the shop after it, in percent.'],
  healPricePercent: [-90, 200, 'Added to the price of a heart there, in percent.'],
} as const;

type Modifier = keyof typeof MODIFIERS;
export type Modifiers = Readonly<Record<Modifier, number>>;

const NAMES = Object.keys(MODIFIERS) as Modifier[];

function fieldOf(name: Modifier) {
  const [least, most, description] = MODIFIERS[name];
  return v.optional(whole(least, most, description));
}

const FIELDS = Object.fromEntries(NAMES.map((name) => [name, fieldOf(name)])) as Record<
  Modifier,
  ReturnType<typeof fieldOf>
>;

export const MODIFIERS_FIELD = v.optional(
  described(v.strictObject(FIELDS), 'What it changes. A switch is on at 1.'),
  {},
);

export function sumModifiers(parts: readonly Partial<Modifiers>[]): Modifiers {
  const totalOf = (name: Modifier): number =>
    clamp(
      parts.reduce((sum, part) => sum + (part[name] ?? 0), 0),
      MODIFIERS[name][0],
      MODIFIERS[name][1],
    );
  return Object.fromEntries(NAMES.map((name) => [name, totalOf(name)])) as Modifiers;
}
