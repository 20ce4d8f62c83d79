// Measures the process for a LoadControl, and reports the result in /health and in the log.

import type { LoadControl } from './load-control.ts';
import { logThrottled } from './operator-log.ts';

const SAMPLE_MS = 250;
/** A load below this is not worth a line in the log. */
const QUIET_PERCENT = 25;

export const LOAD_ADVICE = 'Add a server with --redis, or raise --max-load';

export interface LoadReport {
  readonly rooms: number;
  readonly matches: number;
  readonly clients: number;
  /** Rooms that are ready, and wait for spare time. */
  readonly waiting: number;
  /** In percent of one core. */
  readonly load: number;
  /** In percent of full speed. */
  readonly pace: number;
}

export function loadFigures({
  waiting,
  load,
  pace,
}: LoadControl): Pick<LoadReport, 'waiting' | 'load' | 'pace'> {
  return { waiting, load: Math.round(100 * load), pace: Math.min(100, Math.round(100 * pace)) };
}

export function describeLoad({ load, pace, matches, waiting, rooms, clients }: LoadReport): string {
  return `load ${load}%, pace ${pace}%, matches ${matches}, waiting ${waiting}, rooms ${rooms}, clients ${clients}`;
}

/** The event loop's use is measured, and not processor time, since it also shows a core that others are taking. */
export function watchLoad(control: LoadControl, report: () => LoadReport): void {
  let last = performance.eventLoopUtilization();
  setInterval(() => {
    const now = performance.eventLoopUtilization();
    const { active, idle } = performance.eventLoopUtilization(now, last);
    last = now;
    control.sample(active + idle, active);
    const figures = report();
    const line = describeLoad(figures);
    if (control.isSlow) logThrottled('slow', `matches are running slow: ${line}`);
    else if (control.isFull) logThrottled('full', `no time for more matches: ${line}. ${LOAD_ADVICE}`);
    else if (figures.matches > 0 && figures.load >= QUIET_PERCENT) logThrottled('load', line);
  }, SAMPLE_MS).unref();
}
