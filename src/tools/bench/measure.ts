import type { Case, Trial } from './case.ts';

/** In microseconds, for one run. */
export interface Result {
  readonly name: string;
  readonly size: number;
  /** The median. */
  readonly microseconds: number;
  /** The spread: four samples in five lie between these. */
  readonly low: number;
  readonly high: number;
}

export interface Progress {
  /** From 0 to 1. */
  readonly done: number;
  readonly current: Case;
  /** So far. Each round adds samples to them. */
  readonly results: readonly Result[];
}

/** Every case is visited once a round, so that a slow spell of the machine widens the spread, not one median. */
const ROUNDS = 3;
const SAMPLES_A_ROUND = 5;
const WARM_UP_MS = { first: 250, later: 30 };
/** Long enough that the resolution of a browser's clock does not matter. */
const SAMPLE_MS = 6;

/** The mean microseconds of a run, over as many whole batches as fill `leastMs`. */
function sample(trial: Trial, leastMs: number, now: () => number): number {
  let spentMs = 0;
  let runs = 0;
  while (spentMs < leastMs) {
    trial.reset?.();
    // Batches double, so that reading the clock is no part of a quick run's time.
    const batch = trial.runsEach ?? Math.max(1, runs);
    const startMs = now();
    for (let run = 0; run < batch; run++) trial.run();
    spentMs += now() - startMs;
    runs += batch;
  }
  return (spentMs * 1000) / runs;
}

function summarise({ name, size }: Pick<Case, 'name' | 'size'>, samples: readonly number[]): Result {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number =>
    Number(sorted[Math.round(share * (sorted.length - 1))].toPrecision(4));
  return { name, size, microseconds: at(0.5), low: at(0.1), high: at(0.9) };
}

/** Yields between cases, so that its caller can show progress, or stop. */
export function* measure(cases: readonly Case[], now: () => number): Generator<Progress, Result[]> {
  const trials: Trial[] = [];
  const samples = cases.map((): number[] => []);
  const results: Result[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, current] of cases.entries()) {
      yield { done: (round * cases.length + index) / (ROUNDS * cases.length), current, results };
      trials[index] ??= current.prepare();
      sample(trials[index], round === 0 ? WARM_UP_MS.first : WARM_UP_MS.later, now);
      for (let count = 0; count < SAMPLES_A_ROUND; count++)
        samples[index].push(sample(trials[index], SAMPLE_MS, now));
      results[index] = summarise(current, samples[index]);
    }
  }
  return results;
}
