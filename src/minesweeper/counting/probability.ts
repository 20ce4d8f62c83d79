import { type Job, WorkBudget } from '../job.ts';
import type { Position } from '../position.ts';
import { countLayouts } from './layouts.ts';

export type Chances =
  /** NaN where a cell is not covered. Exactly 0 or 1 only where it is certain. */
  | { readonly kind: 'counted'; readonly probability: Float64Array }
  | { readonly kind: 'impossible'; readonly reason: string }
  | { readonly kind: 'too-hard' };

/** About three seconds. */
export const MOST_COUNTING_WORK = 600_000_000;

/** The chance of a mine in each cell, when every layout that fits the numbers and the total is equally likely. */
export function* countChances(position: Position, mines: number): Job<Chances> {
  const budget = new WorkBudget();
  const layouts = yield* budget.limit(MOST_COUNTING_WORK, countLayouts(position, mines, budget));
  if (layouts?.kind === 'counted') return { kind: 'counted', probability: layouts.probability };
  return layouts ?? { kind: 'too-hard' };
}
