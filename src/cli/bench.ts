import { cpus } from 'node:os';
import { MODE_DEFINITIONS } from '../app/modes.ts';
import { InputError, quote } from '../core/input-error.ts';
import { prepareOutput } from '../drivers/terminal/write-file.ts';
import { allCases } from '../tools/bench/all-cases.ts';
import { type Case, matching } from '../tools/bench/case.ts';
import { measure, type Progress, type Result } from '../tools/bench/measure.ts';
import {
  compare,
  formatCount,
  formatDuration,
  formatRun,
  formatSpread,
  LARGEST_RUN_BYTES,
  parseRun,
  RUN_FILE,
  type SavedRun,
} from '../tools/bench/report.ts';
import { defineCommand } from './command.ts';
import { readTextFileAs } from './read-file.ts';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

function showProgress({ done, current }: Progress): void {
  const bar = '#'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  process.stderr.write(
    `${CLEAR_LINE}[${bar}] ${Math.round(done * 100)}% ${current.name} ${formatCount(current.size)}`,
  );
}

function runAll(cases: readonly Case[]): Result[] {
  // A bar that redraws itself would only litter a log file.
  const { isTTY } = process.stderr;
  if (!isTTY) console.error(`Timing ${cases.length} ${cases.length === 1 ? 'case' : 'cases'}...`);
  const run = measure(cases, () => performance.now());
  for (let step = run.next(); ; step = run.next()) {
    if (!step.done && isTTY) showProgress(step.value);
    if (!step.done) continue;
    if (isTTY) process.stderr.write(CLEAR_LINE);
    return step.value;
  }
}

function formatTable(
  cases: readonly Case[],
  results: readonly Result[],
  saved: SavedRun | undefined,
): string {
  const row = (
    name: string,
    size: string,
    unit: string,
    median: string,
    spread: string,
    change: string,
  ): string =>
    `${name.padEnd(24)}${size.padStart(8)} ${unit.padEnd(16)}${median.padStart(10)}${spread.padStart(8)}  ${change}`.trimEnd();
  const rows = results.map((result, index) =>
    row(
      result.name,
      formatCount(result.size),
      cases[index].unit,
      formatDuration(result.microseconds),
      formatSpread(result),
      saved ? compare(result, saved).words : '',
    ),
  );
  const machine = `Node ${process.version}, ${cpus()[0]?.model ?? process.arch}.`;
  return [row('case', 'size', '', 'median', 'spread', saved ? 'change' : ''), ...rows, '', machine].join(
    '\n',
  );
}

export const bench = defineCommand({
  name: 'bench',
  summary: 'Times each system and algorithm at several sizes.',
  options: {
    filter: { value: 'TEXT', help: 'only the cases whose name contains it' },
    json: { help: 'prints an array of {"name", "size", "microseconds"}' },
    save: { value: 'FILE', help: 'writes the run, with its spreads, to compare with later' },
    compare: { value: 'FILE', help: 'says what has changed since a saved run, and what is only noise' },
  },
  run({ filter = '', json, save, compare: savedPath }) {
    const all = allCases(MODE_DEFINITIONS);
    const cases = matching(all, filter);
    if (cases.length === 0) {
      throw new InputError(
        `no case's name contains ${quote(filter)}; they are ${[...new Set(all.map(({ name }) => name))].join(', ')}`,
      );
    }
    const saved =
      savedPath === undefined
        ? undefined
        : readTextFileAs(RUN_FILE, savedPath, LARGEST_RUN_BYTES, (text) => parseRun(savedPath, text));
    const output = save === undefined ? undefined : prepareOutput(save);
    const report = output?.isStandardOutput ? process.stderr : process.stdout;
    const results = runAll(cases);
    const table = formatTable(cases, results, saved);
    if (json === undefined) report.write(`${table}\n`);
    else
      report.write(formatRun(results.map(({ name, size, microseconds }) => ({ name, size, microseconds }))));
    if (json !== undefined && saved) console.error(table);
    output?.write(formatRun(results));
  },
});
