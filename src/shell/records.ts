import * as v from 'valibot';
import type { GameResult } from '../engine/game.ts';
import type { Setup } from '../engine/setup.ts';
import { BOT, peopleIn, type Seats } from './seats.ts';
import type { StoreFormat } from './store.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const ENTRY = v.object({ played: count, won: count, bestScore: count, fastestWinTicks: v.optional(count) });
const RECORDS = v.record(v.string(), ENTRY);

export type RecordEntry = Readonly<v.InferOutput<typeof ENTRY>>;
/** By `mode/rules/difficulty`. */
export type Records = Readonly<Record<string, RecordEntry>>;

export const RECORDS_FORMAT: StoreFormat<Records> = { name: 'records', schema: RECORDS, migrations: [] };

function keyOf({ mode, rules, difficulty }: Omit<Setup, 'seed'>): string {
  return `${mode}/${rules}/${difficulty}`;
}

/** Only like is compared with like: one person, in the first seat, with the usual options. */
export function setsRecords({ setup, seats }: { readonly setup: Setup; readonly seats: Seats }): boolean {
  return setup.options === undefined && seats[0] !== BOT && peopleIn(seats).length === 1;
}

export function recordFor(records: Records, setup: Omit<Setup, 'seed'>): RecordEntry {
  return records[keyOf(setup)] ?? { played: 0, won: 0, bestScore: 0 };
}

export function withResult(records: Records, setup: Setup, result: GameResult): Records {
  const old = recordFor(records, setup);
  const entry = { ...old, played: old.played + 1, bestScore: Math.max(old.bestScore, result.score) };
  if (result.outcome === 'won') {
    entry.won++;
    entry.fastestWinTicks = Math.min(old.fastestWinTicks ?? Infinity, result.ticks);
  }
  return { ...records, [keyOf(setup)]: entry };
}
