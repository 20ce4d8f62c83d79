import { printable } from '../../core/input-error.ts';
import type { SeatResult } from '../../modes/bot-api.ts';
import { type Comparison, type Rating, rate } from './ratings.ts';

/** How a bot did in one seat. */
export interface Finish extends SeatResult {
  /** Its place in the list of bots. */
  readonly entrant: number;
  readonly hasFault: boolean;
}

export interface Standing extends Rating {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly faults: number;
  readonly meanScore: number;
}

/** Above 0 if the first did better. A fault loses to anything else. Only bots that played apart differ by score alone. */
function compare(a: Finish, b: Finish, isContest: boolean): number {
  if (a.hasFault || b.hasFault) return Number(b.hasFault) - Number(a.hasFault);
  return isContest ? b.place - a.place : Number(a.hasWon) - Number(b.hasWon) || a.score - b.score;
}

/** A ranking of n holds about as much news as n - 1 duels, so that is what its pairs weigh together. */
function comparisonsIn(finishes: readonly Finish[], isContest: boolean): Comparison[] {
  const pairs = finishes.flatMap((a, index) =>
    finishes
      .slice(index + 1)
      .filter((b) => a.entrant !== b.entrant && !(isContest && a.team === b.team))
      .map((b) => ({
        first: a.entrant,
        second: b.entrant,
        share: (1 + Math.sign(compare(a, b, isContest))) / 2,
      })),
  );
  const sides = Math.min(
    ...(['entrant', ...(isContest ? (['team'] as const) : [])] as const).map(
      (key) => new Set(finishes.map((finish) => finish[key])).size,
    ),
  );
  return pairs.map((pair) => ({ ...pair, weight: (sides - 1) / pairs.length }));
}

/** Best first. Each of `bySeed` holds all the finishes on one seed. */
export function standingsOf(
  bots: readonly string[],
  bySeed: readonly (readonly Finish[])[],
  isContest: boolean,
): Standing[] {
  const ratings = rate(
    bots.length,
    bySeed.flatMap((finishes) => comparisonsIn(finishes, isContest)),
  );
  return bots
    .map((bot, entrant): Standing => {
      const games = bySeed
        .map((finishes) => finishes.filter((finish) => finish.entrant === entrant))
        .filter((own) => own.length > 0);
      const scores = games.flat().map(({ score }) => score);
      const clean = games.filter((own) => !own.some(({ hasFault }) => hasFault));
      return {
        bot,
        games: games.length,
        wins: clean.filter((own) => own.some(({ hasWon }) => hasWon)).length,
        faults: games.length - clean.length,
        meanScore: Math.round(scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length)),
        ...ratings[entrant],
      };
    })
    .sort((a, b) => b.rating - a.rating);
}

export function formatStandings(standings: readonly Standing[]): string {
  const rows = [
    ['rating', '±', 'games', 'wins', 'faults', 'score'],
    ...standings.map((row) =>
      [row.rating, row.uncertainty, row.games, row.wins, row.faults, row.meanScore].map(String),
    ),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const names = ['bot', ...standings.map(({ bot }) => printable(bot))];
  return rows
    .map((row, index) =>
      [...row.map((text, column) => text.padStart(widths[column])), names[index]].join('  '),
    )
    .join('\n');
}
