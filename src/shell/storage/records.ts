import * as v from 'valibot';
import { dayOf } from '../../engine/daily.ts';
import type { Setup } from '../../engine/setup.ts';
import type { DocumentFormat } from './documents.ts';

const TIMES_KEPT = 5;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const ENTRY = v.object({
  played: count,
  won: count,
  bestScore: count,
  /** The fastest wins, best first. */
  bestTimes: v.optional(v.array(v.object({ ms: count, day: v.string() })), []),
  /** In the entry of a daily game: the day that it is for. */
  day: v.optional(v.string()),
});
const RECORDS = v.record(v.string(), ENTRY);

export type RecordEntry = Readonly<v.InferOutput<typeof ENTRY>>;
/** By `mode/rules/difficulty`, with `/daily` after it for the latest daily game. */
export type Records = Readonly<Record<string, RecordEntry>>;

export const RECORDS_FORMAT: DocumentFormat<Records> = { name: 'records', schema: RECORDS, migrations: [] };

type Contest = Omit<Setup, 'seed'> & { readonly seed?: string };

export interface Attempt {
  readonly isWon: boolean;
  readonly score: number;
  readonly ms: number;
  readonly day: string;
}

function keyOf({ mode, rules, difficulty, seed }: Contest): string {
  return `${mode}/${rules}/${difficulty}${dayOf(seed) ? '/daily' : ''}`;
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
  return times.toSorted((a, b) => a.ms - b.ms).slice(0, TIMES_KEPT);
}

export function withAttempt(records: Records, contest: Contest, { isWon, score, ms, day }: Attempt): Records {
  const old = recordFor(records, contest);
  const times = isWon ? [...old.bestTimes, { ms, day }] : old.bestTimes;
  const entry = {
    ...old,
    played: old.played + 1,
    won: old.won + Number(isWon),
    bestScore: Math.max(old.bestScore, score),
    bestTimes: fastestOf(times),
  };
  return { ...records, [keyOf(contest)]: entry };
}
