import { allCases } from '../tools/bench/all-cases.ts';
import { openBenchPage } from '../tools/bench/page/page.ts';
import { MODE_DEFINITIONS } from './modes.ts';

/** `?bench=blast` starts with that filter. */
export function openBench(filter: string): void {
  openBenchPage(allCases(MODE_DEFINITIONS), filter);
}
