import * as v from 'valibot';
import { parseJson } from '../../core/json.ts';
import type { Wanted } from '../../engine/files/file-kinds.ts';
import type { Result } from './measure.ts';

export const LARGEST_RUN_BYTES = 256 * 1024;
export const RUN_FILE: Wanted = {
  formats: ['timings'],
  refusal:
    'this is not a saved run of the benchmarks. Give the JSON that "deepfuse bench --save" or the benchmark page wrote.',
};
/** From one process to the next, the same code differs by up to about this much on a quiet machine. */
const LEAST_CHANGE = 1.15;

const time = v.pipe(v.number(), v.finite(), v.gtValue(0));
const SAVED_RUN = v.array(
  v.object({
    name: v.pipe(v.string(), v.trim(), v.toLowerCase()),
    size: v.number(),
    microseconds: time,
    low: v.optional(time),
    high: v.optional(time),
  }),
);

export type SavedRun = v.InferOutput<typeof SAVED_RUN>;

export function formatRun(results: readonly Partial<Result>[]): string {
  return `[\n${results.map((result) => `  ${JSON.stringify(result)}`).join(',\n')}\n]\n`;
}

export function parseRun(fileName: string, text: string): SavedRun {
  return parseJson(fileName, text, SAVED_RUN);
}

export interface Change {
  readonly verdict: 'faster' | 'slower' | 'noise' | 'new';
  readonly words: string;
}

/** A change counts only if the two spreads lie apart, and the medians differ by more than runs do by chance. */
export function compare(result: Result, saved: SavedRun): Change {
  const old = saved.find(({ name, size }) => name === result.name && size === result.size);
  if (!old) return { verdict: 'new', words: 'new' };
  const ratio = result.microseconds / old.microseconds;
  // A run saved without its spread is taken to have had one like this run's.
  const { low = result.low / ratio, high = result.high / ratio } = old;
  if (ratio > LEAST_CHANGE && result.low > high)
    return { verdict: 'slower', words: `${ratio.toFixed(2)}× slower` };
  if (ratio < 1 / LEAST_CHANGE && result.high < low)
    return { verdict: 'faster', words: `${(1 / ratio).toFixed(2)}× faster` };
  return { verdict: 'noise', words: `noise (${ratio >= 1 ? '+' : ''}${Math.round((ratio - 1) * 100)}%)` };
}

/** Three figures, in the unit that suits them. */
export function formatDuration(microseconds: number): string {
  const rounded = Number(microseconds.toPrecision(3));
  return rounded < 1000 ? `${rounded} µs` : `${Number((rounded / 1000).toPrecision(3))} ms`;
}

export function formatSpread({ microseconds, low, high }: Result): string {
  return `±${Math.round(((high - low) / 2 / microseconds) * 100)}%`;
}

/** With a comma between thousands, whatever the locale. */
export function formatCount(count: number): string {
  return count.toLocaleString('en');
}
