// Measures Deepfuse against other libraries. Usage: npm run bench:peers -- [--json] [--filter TEXT]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { JOBS } from './jobs.mjs';
import { formatTable, rounded } from './table.mjs';

const USAGE = `Usage: npm run bench:peers -- [--json] [--filter TEXT]\nJobs: ${JOBS.map(({ name }) => name).join(', ')}`;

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

function formatRows(rows) {
  return formatTable(
    ['job', 'peer', 'ours µs', 'peer µs', 'ratio', ''],
    rows.map(({ job, peer, ours, theirs, note = '' }) => [job, peer, ours, theirs, theirs / ours, note]),
  );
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
  console.log(formatRows(rows));
  console.log(
    `\nMedian CPU time for one operation. Node ${process.version}, ${cpus()[0]?.model ?? process.arch}.`,
  );
}
