// Measures Deepfuse against other libraries. Usage: npm run bench:peers -- [--json] [--filter TEXT]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { JOBS } from './jobs.mjs';

const USAGE = `Usage: npm run bench:peers -- [--json] [--filter TEXT]\nJobs: ${JOBS.map(({ name }) => name).join(', ')}`;
const rounded = (value) => Number(value.toPrecision(3));

function refuse(cause) {
  console.error(`${cause}\n${USAGE}`);
  process.exit(2);
}

function readOptions() {
  const options = { json: { type: 'boolean' }, filter: { type: 'string' }, help: { type: 'boolean' } };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

function formatTable(rows) {
  const table = [
    ['job', 'peer', 'ours µs', 'peer µs', 'ratio', ''],
    ...rows.map(({ job, peer, ours, theirs, note = '' }) => [
      job,
      peer,
      ...[ours, theirs, theirs / ours].map((value) => rounded(value).toLocaleString('en')),
      note,
    ]),
  ];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  const pad = (text, column) => text[column >= 2 && column <= 4 ? 'padStart' : 'padEnd'](widths[column]);
  return table.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

const { json, filter = '', help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
const jobs = JOBS.filter(({ name }) => name.includes(filter.trim().toLowerCase()));
if (jobs.length === 0) refuse(`No job's name contains ${JSON.stringify(filter)}.`);

const rows = [];
for (const { name, run } of jobs) {
  const say = (message) => console.error(`${name}: ${message}`);
  say('measuring');
  for (const row of await run(say)) rows.push({ job: name, ...row });
}
if (json) {
  console.log(
    JSON.stringify(rows.map(({ job, peer, ours, theirs }) => ({ job, peer, ratio: rounded(theirs / ours) }))),
  );
} else {
  console.log(formatTable(rows));
  console.log(
    `\nMedian CPU time for one operation. Node ${process.version}, ${cpus()[0]?.model ?? process.arch}.`,
  );
}
