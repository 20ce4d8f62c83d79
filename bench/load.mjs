// Loads the built server, on one core, with rooms over real sockets on loopback.
// Usage: npm run bench:load -- [--rooms 100,200,...] [--seconds N] [--churn N] [--max-load PERCENT]
//   [--mode ID] [--rules NAME] [--difficulty NAME] [--options players=8,wins=5] [--people N]
// Bots take the seats that the people leave. With the default --max-load of 100, it finds the ceiling. With the
// server's own, it shows how many matches are let in.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { MODE_DEFINITIONS } from '../src/app/modes.ts';
import { startServer } from '../tests/support/command.ts';
import { healthOf, until } from '../tests/support/online/sockets.ts';
import { fillRoom } from './load/crowd.mjs';

const text = (fallback) => ({ type: 'string', default: fallback });
const { values } = parseArgs({
  options: {
    rooms: text('100,200,300,400,500'),
    seconds: text('30'),
    churn: text('1000'),
    'max-load': text('100'),
    mode: text('arena'),
    rules: { type: 'string' },
    difficulty: text('normal'),
    options: { type: 'string' },
    people: text('4'),
  },
});
function fail(message) {
  console.error(message);
  process.exit(2);
}
if (
  !/^\d+(,\d+)*$/.test(values.rooms) ||
  !/^\d+$/.test(values.churn) ||
  ![values.seconds, values.people].every((n) => /^[1-9]\d*$/.test(n))
)
  fail('--rooms takes whole numbers with commas between, and --seconds, --people and --churn one each');
const onlineModes = MODE_DEFINITIONS.filter(({ online }) => online);
const definition =
  onlineModes.find(({ mode }) => mode.id === values.mode) ??
  fail(`--mode takes ${onlineModes.map(({ mode }) => mode.id).join(' or ')}`);
const { mode } = definition;
const rules = values.rules ?? Object.keys(mode.rules)[0];
const { wins, [definition.online.partyOption]: party } = mode.options?.[rules] ?? {};
// Long matches, or a full party.
const usualOptions = wins ? 'wins=5' : party ? `${definition.online.partyOption}=${party.values.at(-1)}` : '';
// A value may hold commas too, as in pickups=bomb,range.
const options = Object.fromEntries(
  new URLSearchParams((values.options ?? usualOptions).replace(/,(?=\w+=)/g, '&')),
);
const ROOM = {
  people: Number(values.people),
  definition,
  settings: { rules, difficulty: values.difficulty, options },
};
const SETTLING_MS = 8000;
const CHURN_WAVE = 50;

const pin = (pid, core) => spawnSync('taskset', ['-a', '-p', '-c', String(core), String(pid)]).status === 0;
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function startProbedServer(mostLoad) {
  const script = ['--expose-gc', '--import', './bench/load/probe.mjs', 'dist/cli.js', 'serve'];
  const limits = ['rooms', 'clients', 'per-ip'].flatMap((limit) => [`--max-${limit}`, '100000']);
  const server = await startServer([...limits, '--max-load', mostLoad], { script });
  server.isPinned = pin(server.child.pid, 0);
  server.ask = async (question) => {
    server.child.send(question);
    return (await once(server.child, 'message'))[0];
  };
  return server;
}

async function measure(server, everyone) {
  const clients = everyone.filter(({ match }) => match);
  const totals = () => ({
    updates: sum(clients.map(({ updates }) => updates)),
    down: sum(clients.map(({ bytes }) => bytes.down)),
    up: sum(clients.map(({ bytes }) => bytes.up)),
    atMs: performance.now(),
  });
  const cpuBefore = await server.ask('time');
  const before = totals();
  for (const client of clients) client.gapsMs = [];
  await sleep(1000 * Number(values.seconds));
  const after = totals();
  const gapsMs = Float64Array.from(clients.flatMap((client) => client.gapsMs)).sort();
  const cpuAfter = await server.ask('time');
  const { status, load, pace } = await healthOf(server.url);
  const rate = (name) => (1000 * (after[name] - before[name])) / (after.atMs - before.atMs) / clients.length;
  return {
    rooms: everyone.length / ROOM.people,
    playing: clients.length / ROOM.people,
    'updates/s of 20': rate('updates').toFixed(2),
    '99% gap, ms': gapsMs[Math.floor(gapsMs.length * 0.99)].toFixed(0),
    'core, %': ((100 * (cpuAfter.cpuMs - cpuBefore.cpuMs)) / (cpuAfter.atMs - cpuBefore.atMs)).toFixed(0),
    '/health': `${status}, load ${load}, pace ${pace}`,
    'down, B/s': rate('down').toFixed(0),
    'up, B/s': rate('up').toFixed(0),
    'RSS, MB': megabytes(cpuAfter.rss),
  };
}

async function climb() {
  const server = await startProbedServer(values['max-load']);
  console.log(
    `${cpus()[0].model}, Node ${process.versions.node}; the server is ${server.isPinned ? '' : 'not '}pinned to one core`,
  );
  console.log(`${mode.id}, ${ROOM.people} people a room, ${JSON.stringify(ROOM.settings)}`);
  const clients = [];
  const rows = [];
  for (const rooms of values.rooms.split(',').map(Number).filter(Boolean)) {
    for (let open = clients.length / ROOM.people; open < rooms; open++)
      clients.push(...(await fillRoom(server.url, ROOM)));
    await sleep(SETTLING_MS);
    rows.push(await measure(server, clients));
    if (rows.at(-1)['updates/s of 20'] < 19) break;
  }
  await Promise.all(clients.map((client) => client.leave()));
  await server.stop();
  if (rows.length > 0) console.table(rows);
}

/** Each room fills, plays for a second, and empties. */
async function churn() {
  const server = await startProbedServer('100');
  const rows = [];
  for (let rooms = CHURN_WAVE; rooms <= Number(values.churn); rooms += CHURN_WAVE) {
    const clients = [];
    while (clients.length < ROOM.people * CHURN_WAVE) clients.push(...(await fillRoom(server.url, ROOM)));
    await until(() => clients.every(({ updates }) => updates >= 20));
    await Promise.all(clients.map((client) => client.leave()));
    await until(async () => (await healthOf(server.url)).rooms === 0);
    if (rooms % (4 * CHURN_WAVE) !== 0) continue;
    const { liveBytes, rss } = await server.ask('memory');
    rows.push({ 'rooms gone': rooms, 'live, MB': megabytes(liveBytes), 'RSS, MB': megabytes(rss) });
  }
  await server.stop();
  if (rows.length > 0) console.table(rows);
}

if (availableParallelism() > 1) pin(process.pid, 1);
await climb();
await churn();
