// The journal's pages of moods, rewards and ranks, and the ranks that a player has unlocked.

import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { t } from '../../../text/messages.ts';
import { type JournalEntry, type Unlocks, unmetEntry } from '../../progression.ts';
import type { Tables } from '../sim/world.ts';
import { ICONS, SIGNS } from './animations.ts';
import { looksOf } from './looks/looks.ts';
import { rankTitle } from './route-words.ts';
import { type Description, describe } from './words.ts';

export const routeFlagOf = {
  /** He has read it on a sign, or played a floor with it. */
  met: (table: 'mood' | 'reward', { name }: { readonly name: string }): string => `descent/${table}/${name}`,
  riskyHatch: 'descent/risky-hatch',
  won: (rank: number): string => `descent/won/rank-${rank}`,
};

/** Ranks are unlocked in order, so a win at one that a link skipped to counts only when those before it are won. */
export function highestRankOf(has: (flag: string) => boolean, { ranks }: Tables): number {
  let rank = 0;
  while (rank < ranks.length && has(routeFlagOf.won(rank))) rank++;
  return rank;
}

export function moodEntries(flags: readonly string[], tables: Tables): JournalEntry[] {
  const looks = looksOf(tables);
  const entry = (flag: string, { title, lore }: Description, picture: AnimationRef): JournalEntry =>
    flags.includes(flag) ? { title, text: lore, picture, isKnown: true } : unmetEntry();
  const entriesOf = (table: 'mood' | 'reward'): JournalEntry[] =>
    tables[`${table}s`].flatMap((row, index) =>
      row.off ? [] : entry(routeFlagOf.met(table, row), describe(table, row), looks[`${table}s`][index].icon),
    );
  const risky = { title: t('descent-risky-hatch'), lore: t('descent-risky-hatch.lore') };
  return [...entriesOf('mood'), entry(routeFlagOf.riskyHatch, risky, SIGNS.risky), ...entriesOf('reward')];
}

export function rankEntries(flags: readonly string[], tables: Tables): JournalEntry[] {
  const highest = highestRankOf((flag) => flags.includes(flag), tables);
  return tables.ranks.map((row, index) => {
    const isKnown = index < highest;
    const { lore } = describe('rank', row);
    const isWon = flags.includes(routeFlagOf.won(index + 1));
    const text = !isKnown
      ? t('descent-rank.locked', { rank: index })
      : isWon
        ? t('descent-rank.won', { lore })
        : lore;
    const picture = isKnown ? looksOf(tables).ranks[index].icon : ICONS.locked;
    return { title: rankTitle(tables, index + 1), text, picture, isKnown };
  });
}

/** The lengths and the ranks that the start page offers, each with what it means. */
export function runChoices(flags: readonly string[], tables: Tables): Unlocks['choices'] {
  const highest = highestRankOf((flag) => flags.includes(flag), tables);
  const meanings = tables.ranks
    .slice(0, highest)
    .map((row, index) => t('descent-rank.meaning', { rank: index + 1, ...describe('rank', row) }));
  return {
    length: { full: '', ...(!tables.campaign && { short: t('descent-short-run.lore') }) },
    rank: Object.fromEntries(['', ...meanings].entries()),
  };
}
