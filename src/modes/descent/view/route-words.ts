// The words for a hatch's sign, for the floor that it has led to, and for the run's rank.

import { t } from '../../../text/messages.ts';
import { type HatchSign, signAt } from '../sim/mechanics/hatch-signs.ts';
import { ranksOf } from '../sim/mechanics/modifiers.ts';
import type { DescentWorld } from '../sim/world.ts';
import { type Description, describe, titleOf } from './words.ts';

/** `mood` is counted from 1, with 0 for a calm floor. */
export function describeMood({ tables }: DescentWorld, mood: number): Description {
  return describe('mood', tables.moods[mood - 1] ?? { name: 'none' });
}

export const describeRisk = ({ rules }: DescentWorld): Description => ({
  title: t('descent-risky-hatch'),
  lore: t('descent-sign.risk', { percent: rules.riskyScorePercent }),
});

/** In one line, such as "Risky: Swarm + Relic". */
export function signTitle(world: DescentWorld, { isRisky, mood, reward }: HatchSign): string {
  const row = world.tables.rewards[reward - 1];
  const below = [describeMood(world, mood).title, ...(row ? [titleOf('reward', row)] : [])].join(' + ');
  return t(isRisky ? 'descent-sign.risky' : 'descent-sign.safe', { below });
}

/** A sign tells of the next floor, so without this a "safe" hatch would lead to a fight with no warning. */
export const withGuardianWarning = ({ state }: DescentWorld, text: string): string =>
  state.guardianBelow > 0 ? t('descent-sign.guarded', { text }) : text;

export function describeSign(world: DescentWorld, sign: HatchSign): Description {
  const row = world.tables.rewards[sign.reward - 1];
  const sentences = [describeMood(world, sign.mood), ...(row ? [describe('reward', row)] : [])].map(
    ({ title, lore }) => t('labelled-value', { label: title, value: lore }),
  );
  const { title, lore: risk } = describeRisk(world);
  return {
    title: sign.isRisky ? title : t('descent-safe-hatch'),
    lore: withGuardianWarning(world, [...sentences, ...(sign.isRisky ? [risk] : [])].join(' ')),
  };
}

/** Some news about going down, after the sign of the hatch that was chosen, if it has one. */
export function withChosenSign(world: DescentWorld, text: string): string {
  const sign = signAt(world, world.state.chosenHatch);
  return sign ? t('descent-sign.chosen', { sign: signTitle(world, sign), text }) : text;
}

/** `rank` is counted from 1. */
export function rankTitle({ ranks }: DescentWorld['tables'], rank: number): string {
  return t('descent-rank', { rank, name: titleOf('rank', ranks[rank - 1]) });
}

/** The run's rank, with all of its hardships. */
export function describeRank(world: DescentWorld): Description {
  const ranks = ranksOf(world);
  return {
    title: rankTitle(world.tables, ranks.length),
    lore: ranks.map((rank) => describe('rank', rank).lore).join(' '),
  };
}
