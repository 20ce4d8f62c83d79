// What this floor's mood and reward, the hatch that led to it and the run's rank add up to.

import { percentOf } from '../../../../core/numbers.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { type Modifiers, sumModifiers } from '../tables/modifiers.ts';
import type { Mood, Rank, Reward } from '../tables/moods.ts';
import type { DescentWorld } from '../world.ts';

export const moodOf = ({ tables, state }: DescentWorld): Mood | undefined => tables.moods[state.mood - 1];

export const rewardOf = ({ tables, state }: DescentWorld): Reward | undefined =>
  tables.rewards[state.reward - 1];

/** The run's own rank is the last. */
export const ranksOf = ({ tables, rules }: DescentWorld): Rank[] => tables.ranks.slice(0, rules.rank);

export function findModifiers(world: DescentWorld): Modifiers {
  const { rules, state } = world;
  const risk = {
    monsterPercent: rules.riskyMonsterPercent,
    monsterSpeedPercent: rules.riskySpeedPercent,
    scorePercent: rules.riskyScorePercent,
  };
  return sumModifiers([
    ...[moodOf(world), rewardOf(world), ...ranksOf(world)].map((row) => row?.modifiers ?? {}),
    state.isRisky ? risk : {},
    rules.isShort ? { pricePercent: rules.shortPricePercent - 100 } : {},
  ]);
}

/** They change only with the floor, which empties every cache. */
export const modifiersOf = defineCache(findModifiers);

/** What the ranks add to each miner's hearts. */
export function rankHeartsOf({ tables: { ranks }, rules }: DescentWorld): number {
  let hearts = 0;
  for (let row = 0; row < rules.rank && row < ranks.length; row++) hearts += ranks[row].hearts;
  return hearts;
}

/** A value with so many percent added. */
export const plusPercent = (value: number, percent: number): number => percentOf(value, 100 + percent);
