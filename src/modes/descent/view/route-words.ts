// The words for a hatch's sign, for the floor that it has led to, and for the run's rank.

import { t } from '../../../text/messages.ts';
import type { HatchSign } from '../sim/mechanics/hatch-signs.ts';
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

export function describeSign(world: DescentWorld, sign: HatchSign): Description {
  const row = world.tables.rewards[sign.reward - 1];
  const sentences = [
    describeMood(world, sign.mood).lore,
    row && describe('reward', row).lore,
    sign.isRisky && describeRisk(world).lore,
  ];
  return { title: signTitle(world, sign), lore: sentences.filter(Boolean).join(' ') };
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
