// Times the cases of `deepfuse bench` here and in another checkout, by turns, so that both meet the same machine.
// Usage: npm run bench:against -- PATH [--filter TEXT,TEXT] [--size N] [--rounds N] [--json]
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { bundleCases } from './checkout.mjs';
import { startSampler } from './sampler.mjs';
import { formatTable, rounded } from './table.mjs';

const USAGE = 'Usage: npm run bench:against -- PATH [--filter TEXT,TEXT] [--size N] [--rounds N] [--json]';
const WARM_UP_MS = { first: 250, later: 30 };
const SAMPLES_A_ROUND = 5;
const SAMPLE_MS = 10;

function refuse(cause) {
  console.error(`${cause}\n${USAGE}`);
  process.exit(2);
}

function readOptions() {
  const text = { type: 'string' };
  const options = { filter: text, size: text, rounds: text, json: { type: 'boolean' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1) throw new Error('Give the folder of one other checkout.');
  for (const name of ['size', 'rounds']) {
    if (!/^[1-9]\d*$/.test(values[name] ?? '1')) throw new Error(`--${name} must be a whole number above 0.`);
  }
  return {
    // npm runs a script in the project's root, and says where the command was typed.
    folder: resolve(process.env.INIT_CWD ?? '.', positionals[0]),
    filters: (values.filter ?? '').split(',').map((filter) => filter.trim().toLowerCase()),
    size: values.size && Number(values.size),
    rounds: Number(values.rounds ?? 3),
    json: values.json,
  };
}

/** Adds to each row the lowest microseconds of each side. Other programs can only ever add to a time. */
async function timeByTurns(sides, rows, rounds) {
  for (let round = 0; round < rounds; round++) {
    console.error(`Round ${round + 1} of ${rounds}`);
    for (const row of rows) {
      for (const side of Object.values(sides))
        await side.sample(row, round === 0 ? WARM_UP_MS.first : WARM_UP_MS.later);
      for (let count = 0; count < SAMPLES_A_ROUND; count++) {
        for (const [whose, side] of Object.entries(sides))
          row[whose] = Math.min(row[whose] ?? Infinity, await side.sample(row, SAMPLE_MS));
      }
    }
  }
}

function formatRows(rows) {
  const growth = ({ name, size, ours }) => {
    const tenth = rows.find((row) => row.name === name && row.size * 10 === size);
    return tenth ? ours / tenth.ours : '';
  };
  return formatTable(
    ['case', 'size', 'ours µs', 'theirs µs', 'times faster', 'over a tenth the size'],
    rows.map((row) => [row.name, row.size, row.ours, row.theirs, row.theirs / row.ours, growth(row)]),
  );
}

const sides = {};
try {
  const { folder, filters, size, rounds, json } = readOptions();
  sides.theirs = await startSampler(await bundleCases(folder));
  sides.ours = await startSampler(await bundleCases(fileURLToPath(new URL('..', import.meta.url))));
  const rows = sides.ours.cases.filter(
    (row) =>
      filters.some((filter) => row.name.includes(filter)) &&
      row.size === (size ?? row.size) &&
      sides.theirs.cases.some((theirs) => theirs.name === row.name && theirs.size === row.size),
  );
  if (rows.length === 0) throw new Error('No case that both checkouts have fits the filter and the size.');
  await timeByTurns(sides, rows, rounds);
  const machine = `Node ${process.version}, ${cpus()[0]?.model ?? process.arch}`;
  if (json)
    console.log(JSON.stringify(rows.map((row) => ({ ...row, ratio: rounded(row.theirs / row.ours) }))));
  else console.log(`${formatRows(rows)}\n\nLowest CPU time for one run. ${machine}.`);
} catch (error) {
  refuse(error.message);
} finally {
  for (const side of Object.values(sides)) side.stop();
}
