import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deepfuse, startServer } from '../support/command.ts';
import { askToJoin, healthOf, playDuel, startDuel, until, visit } from '../support/online/sockets.ts';
import { freePort } from '../support/programs.ts';
import { unixTest } from '../support/unix-test.ts';

const HOW_TO_GET_ONE = 'no redis-server found; install it (Debian: apt install redis-server)';
const hasRedis = spawnSync('redis-server', ['--version']).status === 0;
if (!hasRedis && process.env.CI === 'true') throw new Error(HOW_TO_GET_ONE);
if (!hasRedis) console.log(`note: ${HOW_TO_GET_ONE}`);
const withRedis = hasRedis ? test : test.skip;

async function startRedis(port, ...args) {
  const child = spawn('redis-server', ['--port', port, '--bind', '127.0.0.1', '--save', '', ...args]);
  let log = '';
  child.stdout.on('data', (chunk) => (log += chunk));
  process.on('exit', () => child.kill('SIGKILL'));
  await until(() => log.includes('Ready to accept'));
  const exited = once(child, 'exit');
  return { child, stop: () => Promise.all([child.kill('SIGKILL'), exited]) };
}

const open = (code) => ({ to: 'open', code });
const existing = (code) => ({ to: 'existing', code });
const statusesOf = async (urls) => (await Promise.all(urls.map(healthOf))).map(({ status }) => status).join();

/** Two servers on one Redis, which the tests of outages share. */
const pair = {};

if (hasRedis) {
  test.before(async () => {
    pair.port = await freePort();
    pair.redis = await startRedis(pair.port);
    const args = [
      '--redis',
      `redis://127.0.0.1:${pair.port}`,
      '--redis-timeout',
      '500',
      '--max-per-ip',
      '9999',
    ];
    pair.servers = await Promise.all([0, 1].map(() => startServer(args, { stderr: 'pipe' })));
    pair.urls = pair.servers.map(({ url }) => url);
    pair.log = '';
    pair.servers[0].child.stderr.on('data', (chunk) => (pair.log += chunk));
  });
  test.after(async () => {
    await Promise.all([...pair.servers, pair.redis].map(({ stop }) => stop()));
    // The players of the server that was killed would go on trying to reconnect.
    setTimeout(() => process.exit(), 500);
  });
}

const askRedis = (...command) =>
  String(spawnSync('redis-cli', ['-h', '127.0.0.1', '-p', pair.port, ...command]).stdout).trim();

/** Asks until it gets a place. Meanwhile the server may only say to try again, never that there is no such room. */
async function placeOnceBack(url, destination) {
  let place;
  await until(async () => {
    place = await askToJoin(url, destination);
    assert.ok([200, 503].includes(place.status), place.refusal?.key);
    return place.status === 200;
  });
  return place;
}

/** The first server holds a room that stays, and one that empties while Redis is away. */
async function checkOutage(name, takeAway, bringBack) {
  const { urls } = pair;
  const [stays, empties] = [`${name}-stays`, `${name}-empties`];
  await visit(urls[0], open(stays));
  const { processId } = await askToJoin(urls[0], existing(stays));
  const leaver = await visit(urls[0], open(empties));
  const { rooms } = await healthOf(urls[0]);

  await takeAway();
  leaver.visit.leave();
  await until(async () => (await statusesOf(urls)) === 'degraded,degraded');
  await until(async () => (await healthOf(urls[0])).rooms === rooms - 1);
  assert.ok((await visit(urls[0], existing(stays))).room, 'its own server lets a player back in');
  for (const destination of [open(stays), { to: 'new' }, { to: 'quick' }])
    assert.match((await visit(urls[1], destination)).reason, /cannot reach its list of rooms/);

  await bringBack();
  assert.is((await placeOnceBack(urls[1], open(stays))).processId, processId, 'the link opens no twin');
  await until(async () => (await askToJoin(urls[1], existing(empties))).status === 404);
  await until(async () => (await statusesOf(urls)) === 'ok,ok');
}

withRedis('two processes share their rooms', async () => {
  const { urls } = pair;
  pair.duel = await startDuel(urls, 'both');
  const loads = (await Promise.all(urls.map(healthOf))).map(({ rooms, clients }) => [rooms, clients]);
  assert.equal(loads, [
    [1, 2],
    [0, 0],
  ]);
  for (const destination of [{ to: 'quick' }, open('race')]) {
    const racers = await Promise.all(urls.map((url) => visit(url, destination)));
    await until(() => racers.every(({ room }) => room.members.length === 2));
  }
});

withRedis(
  'while Redis is stopped, matches go on and rooms close; back and empty, it lists the rest again',
  async () => {
    await checkOutage(
      'stop',
      async () => {
        await pair.redis.stop();
        await playDuel(pair.duel);
      },
      async () => {
        pair.redis = await startRedis(pair.port);
      },
    );
    assert.match(pair.log, /Redis is out of reach(.|\n)*Redis is back/);
  },
);

(hasRedis ? unixTest : test.skip)('a Redis that hangs is an outage too', () =>
  checkOutage(
    'hang',
    // Long enough for the first tries to reconnect to time out too.
    () => pair.redis.child.kill('SIGSTOP') && sleep(2000),
    () => pair.redis.child.kill('SIGCONT'),
  ),
);

withRedis('a flush loses no room, and the codes of a server that dies come free', async () => {
  const { urls, servers } = pair;
  const { processId } = await askToJoin(urls[0], existing('both'));
  assert.is(askRedis('flushall'), 'OK');
  assert.is((await placeOnceBack(urls[1], existing('both'))).processId, processId);
  servers[0].child.kill('SIGKILL');
  await until(() => askRedis('exists', 'deepfuse:room:BOTH') === '0');
  assert.is.not((await placeOnceBack(urls[1], open('both'))).processId, processId);
});

withRedis('a Redis that turns the server away is reported, without its password', async () => {
  const port = await freePort();
  const redis = await startRedis(port, '--requirepass', 'right');
  const { status, stderr } = deepfuse(
    'serve',
    '--port',
    '0',
    '--redis',
    `redis://:hunter2@127.0.0.1:${port}`,
  );
  await redis.stop();
  assert.equal([status, stderr.trim().split('\n').length], [2, 1]);
  assert.match(stderr, /--redis: cannot use 127\.0\.0\.1:\d+: WRONGPASS/);
  assert.not.match(stderr, 'hunter2');
});

test.run();
