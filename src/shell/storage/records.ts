import * as v from 'valibot';
import { dayOf } from '../../engine/daily.ts';
import type { OptionValues } from '../../engine/mode.ts';
import type { Setup } from '../../engine/setup.ts';
import type { DocumentFormat } from './documents.ts';

export const BEST_KEPT = 5;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const ENTRY = v.object({
  played: count,
  won: count,
  bestScore: count,
  /** The highest scores, best first. Read them with `bestScoresOf`. */
  bestScores: v.optional(v.array(v.object({ score: count, day: v.string() }))),
  /** The fastest wins, best first. */
  bestTimes: v.optional(v.array(v.object({ ms: count, day: v.string() })), []),
  /** In the entry of a daily game: the day that it is for. */
  day: v.optional(v.string()),
});
const RECORDS = v.record(v.string(), ENTRY);

export type RecordEntry = Readonly<v.InferOutput<typeof ENTRY>>;
/**
 * By `mode/rules/difficulty`, with `/daily` after it for the latest daily game, or a party's `/2` or `/2-bots`, and
 * then a division's, such as `/length=short`.
 */
export type Records = Readonly<Record<string, RecordEntry>>;

export const RECORDS_FORMAT: DocumentFormat<Records> = { name: 'records', schema: RECORDS, migrations: [] };

/** Several seats on one side. */
export interface Party {
  readonly size: number;
  readonly hasBots: boolean;
}

/** Games that are compared with one another. The seed matters only if it is a daily one. */
export type Contest = Pick<Setup, 'mode' | 'rules' | 'difficulty'> & {
  readonly seed?: string;
  readonly party?: Party;
  /** The values of the rules' `recordOptions` that are not the default. */
  readonly division?: OptionValues;
};
type BestScores = NonNullable<RecordEntry['bestScores']>;

/** Where a game stands in the lists of the best, from 0. Absent for a list that it is not in. */
export interface Places {
  readonly score?: number;
  readonly time?: number;
}

export interface Attempt {
  readonly isWon: boolean;
  readonly score: number;
  readonly ms: number;
  readonly day: string;
}

function keyOf({ mode, rules, difficulty, seed, party, division = {} }: Contest): string {
  const company = party ? `/${party.size}${party.hasBots ? '-bots' : ''}` : '';
  const options = Object.entries(division).map(([name, value]) => `/${name}=${value}`);
  return `${mode}/${rules}/${difficulty}${company}${options.sort().join('')}${dayOf(seed) ? '/daily' : ''}`;
}

export function isSameContest(a: Contest, b: Contest): boolean {
  return keyOf(a) === keyOf(b) && dayOf(a.seed) === dayOf(b.seed);
}

/** Release 0.1 kept only the best score, which therefore has no day. */
export function bestScoresOf({ bestScore, bestScores = [] }: RecordEntry): BestScores {
  return bestScore > (bestScores[0]?.score ?? 0)
    ? highestOf([{ score: bestScore, day: '' }, ...bestScores])
    : bestScores;
}

/** Two games may have the same score on one day, so each of ours stands for only one of theirs. */
function mergeScores(ours: BestScores, theirs: BestScores): BestScores {
  const added = [...theirs];
  for (const own of ours) {
    const twin = added.findIndex(({ score, day }) => score === own.score && day === own.day);
    if (twin >= 0) added.splice(twin, 1);
  }
  return highestOf([...ours, ...added]);
}

export function recordFor(records: Records, contest: Contest): RecordEntry {
  const entry = records[keyOf(contest)];
  const day = dayOf(contest.seed);
  return entry && entry.day === day
    ? entry
    : { played: 0, won: 0, bestScore: 0, bestTimes: [], ...(day && { day }) };
}

/** The better of each figure, so that to import the same records twice changes nothing. */
export function mergeRecords(ours: Records, theirs: Records): Records {
  const merged = Object.entries(theirs).map(([key, other]): [string, RecordEntry] => {
    const own = ours[key] ?? other;
    if (own.day !== other.day) return [key, (own.day ?? '') > (other.day ?? '') ? own : other];
    const isNew = (time: RecordEntry['bestTimes'][number]): boolean =>
      !own.bestTimes.some(({ ms, day }) => ms === time.ms && day === time.day);
    const entry = {
      ...own,
      played: Math.max(own.played, other.played),
      won: Math.max(own.won, other.won),
      bestScore: Math.max(own.bestScore, other.bestScore),
      ...((own.bestScores || other.bestScores) && {
        bestScores: mergeScores(bestScoresOf(own), bestScoresOf(other)),
      }),
      bestTimes: fastestOf([...own.bestTimes, ...other.bestTimes.filter(isNew)]),
    };
    return [key, entry];
  });
  return { ...ours, ...Object.fromEntries(merged) };
}

/** Adds the games that were recorded here since `base` to what another tab has stored meanwhile. */
export function rebaseRecords(base: Records, ours: Records, stored: Records): Records {
  const changed = Object.entries(ours).filter(([key, own]) => own !== base[key]);
  const merged = { ...mergeRecords(stored, Object.fromEntries(changed)) };
  for (const [key, own] of changed) {
    const other = stored[key];
    if (!other || other.day !== own.day) continue;
    const before = base[key]?.day === own.day ? base[key] : undefined;
    merged[key] = {
      ...merged[key],
      played: other.played + Math.max(0, own.played - (before?.played ?? 0)),
      won: other.won + Math.max(0, own.won - (before?.won ?? 0)),
    };
  }
  return merged;
}

function fastestOf(times: RecordEntry['bestTimes']): RecordEntry['bestTimes'] {
  return times.toSorted((a, b) => a.ms - b.ms).slice(0, BEST_KEPT);
}

function highestOf(scores: BestScores): BestScores {
  return scores.toSorted((a, b) => b.score - a.score).slice(0, BEST_KEPT);
}

/** Of two equal results, the earlier stays ahead. */
export function withAttempt(
  records: Records,
  contest: Contest,
  { isWon, score, ms, day }: Attempt,
): { records: Records; places: Places } {
  const old = recordFor(records, contest);
  const [time, scored] = [
    { ms, day },
    { score, day },
  ];
  const entry = {
    ...old,
    played: old.played + 1,
    won: old.won + Number(isWon),
    bestScore: Math.max(old.bestScore, score),
    bestScores: highestOf([...bestScoresOf(old), ...(score > 0 ? [scored] : [])]),
    bestTimes: fastestOf([...old.bestTimes, ...(isWon ? [time] : [])]),
  };
  const placeOf = (index: number): number | undefined => (index < 0 ? undefined : index);
  return {
    records: { ...records, [keyOf(contest)]: entry },
    places: {
      score: placeOf(entry.bestScores.indexOf(scored)),
      time: placeOf(entry.bestTimes.indexOf(time)),
    },
  };
}
