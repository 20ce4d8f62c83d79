// A floor with two hatches has a sign at each, which names the mood and the reward of the floor below. The signs
// follow from the seed, the depth and the moods that the run has had, so a world stores only the one that was taken.

import { clamp } from '../../../../core/numbers.ts';
import { createRandom, type Random, randomBelow, shuffle } from '../../../../core/random.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { cellOf } from '../../../../systems/position.ts';
import { runSeedFor } from '../../../../systems/run-state.ts';
import { allMiners } from '../queries.ts';
import type { Reward } from '../tables/moods.ts';
import type { DescentWorld } from '../world.ts';
import { campaignFloorOf } from './depth.ts';
import { mostBombs, mostHearts } from './miner.ts';
import { rewardOf } from './modifiers.ts';

/** `mood` and `reward` are counted as in the state: from 1, with 0 for none. */
export interface HatchSign {
  readonly cell: number;
  readonly isRisky: boolean;
  readonly mood: number;
  readonly reward: number;
}

/** Of the mild moods, and of the others. Both lists together fit the bits of `state.playedMoods`. */
const MOST_MOODS_A_KIND = 12;

const randomFor = (world: DescentWorld, purpose: string): Random => createRandom(runSeedFor(world, purpose));

/** The moods that this run may offer: half of the mild ones, and half of the others, so that runs differ. */
export function moodsOfRun(world: DescentWorld): number[] {
  const { moods } = world.tables;
  const deck = shuffle(randomFor(world, 'moods'), [...moods.keys()]).filter((row) => !moods[row].off);
  return [false, true].flatMap((isMild) => {
    const rows = deck.filter((row) => moods[row].isMild === isMild);
    return rows.slice(0, Math.min(MOST_MOODS_A_KIND, Math.max(1, rows.length >> 1))).map((row) => row + 1);
  });
}

/** The mood that a floor has whichever hatch leads to it: the player's choice, or else a campaign's. Otherwise 0. */
export function fixedMoodOf(world: DescentWorld, depth: number): number {
  const { rules, tables } = world;
  if (tables.moods[rules.mood - 1]) return rules.mood;
  const name = campaignFloorOf(world, depth)?.settings.mood;
  return 1 + tables.moods.findIndex((mood) => mood.name === name);
}

/**
 * For the safe hatch, and the risky one. The safe one often leads to none, so that the mild moods last the run. The
 * risky one leads to a mood that has been played only when all of the run's have.
 */
function dealMoods(world: DescentWorld): [safe: number, risky: number] {
  const { state, tables } = world;
  const fixed = fixedMoodOf(world, state.depth + 1);
  if (fixed) return [fixed, fixed];
  const random = randomFor(world, `signs ${state.depth}`);
  const all = moodsOfRun(world);
  const fresh = shuffle(
    random,
    all.filter((_, place) => !((state.playedMoods >> place) & 1)),
  );
  const isMild = (mood: number): boolean => tables.moods[mood - 1].isMild;
  const harsh = all.filter((mood) => !isMild(mood));
  const risky = fresh.find((mood) => !isMild(mood)) ?? fresh[0] ?? harsh[state.depth % harsh.length] ?? 0;
  const mild = fresh.filter((mood) => isMild(mood) && mood !== risky);
  const hasMild = randomBelow(random, state.lastDepth - state.depth) <= mild.length;
  return [hasMild ? (mild[0] ?? 0) : 0, risky];
}

/** The rewards come round in turn. The last floor has no shop, so it gets none that would be spent there. */
function dealReward(world: DescentWorld, isRich: boolean): number {
  const { state, tables } = world;
  const isForShop = ({ gems, modifiers }: Reward): boolean =>
    Boolean(gems || modifiers.pricePercent || modifiers.healPricePercent);
  const deck = shuffle(randomFor(world, 'rewards'), [...tables.rewards.keys()]).filter((row) => {
    const reward = tables.rewards[row];
    return (
      !reward.off && reward.isRich === isRich && !(state.depth + 1 === state.lastDepth && isForShop(reward))
    );
  });
  return deck.length > 0 ? 1 + deck[state.depth % deck.length] : 0;
}

/** The safe hatch's first. A floor with nothing below it has none. */
export const signsOf = defineCache((world: DescentWorld): readonly HatchSign[] => {
  const { safeHatch, riskyHatch, depth, lastDepth } = world.state;
  if (!(riskyHatch || safeHatch) || depth >= lastDepth) return [];
  const moods = dealMoods(world);
  return [safeHatch, riskyHatch].flatMap((cell, index) => {
    const isRisky = index === 1;
    return cell ? { cell, isRisky, mood: moods[index], reward: dealReward(world, isRisky) } : [];
  });
});

export function signAt(world: DescentWorld, cell: number): HatchSign | undefined {
  return signsOf(world).find((sign) => sign.cell === cell);
}

/** The first miner into a hatch decides for everyone. */
export function chooseHatch(world: DescentWorld, miner: number): void {
  if (world.state.riskyHatch) world.state.chosenHatch ||= cellOf(world, miner);
}

/** Makes the state that of the floor below the chosen hatch. Call it before the depth changes. */
export function followSign(world: DescentWorld): void {
  const { state } = world;
  const sign = signAt(world, state.chosenHatch);
  state.mood = sign?.mood ?? fixedMoodOf(world, state.depth + 1);
  state.reward = sign?.reward ?? 0;
  state.isRisky = sign?.isRisky ? 1 : 0;
  const place = moodsOfRun(world).indexOf(state.mood);
  if (place >= 0) state.playedMoods |= 1 << place;
}

/** Hands over what the floor's reward gives on arrival. */
export function giveReward(world: DescentWorld): void {
  const reward = rewardOf(world);
  if (!reward) return;
  const { hearts } = world.components.Health;
  const { bombs } = world.components.Inventory;
  world.state.purse += reward.gems;
  for (const miner of allMiners(world)) {
    hearts[miner] += clamp(mostHearts(world, miner) - hearts[miner], 0, reward.hearts);
    bombs[miner] += clamp(mostBombs(world, miner) - bombs[miner], 0, reward.bombs);
  }
}
