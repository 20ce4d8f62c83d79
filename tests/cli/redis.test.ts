import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deepfuse, startServer } from '../support/command.ts';
import { healthOf, playDuel, startDuel, until, visit } from '../support/online/sockets.ts';
import { freePort } from '../support/programs.ts';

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
  return { stop: () => child.kill('SIGKILL') && once(child, 'exit') };
}

withRedis('two processes share their rooms, and a match outlives Redis', async () => {
  const port = await freePort();
  let redis = await startRedis(port);
  const servers = await Promise.all(
    [0, 1].map(() => startServer(['--redis', `redis://127.0.0.1:${port}`], { stderr: 'ignore' })),
  );
  const urls = servers.map(({ url }) => url);
  try {
    const pilots = await startDuel(urls, 'both');
    const loads = (await Promise.all(urls.map(healthOf))).map(({ rooms, clients }) => [rooms, clients]);
    assert.equal(loads, [
      [1, 2],
      [0, 0],
    ]);
    await playDuel(pilots);

    for (const destination of [{ to: 'quick' }, { to: 'open', code: 'race' }]) {
      const racers = await Promise.all(urls.map((url) => visit(url, destination)));
      await until(() => racers.every(({ room }) => room.members.length === 2));
    }

    const survivors = await startDuel(urls.toReversed(), 'outage');
    await redis.stop();
    await playDuel(survivors);
    redis = await startRedis(port);
    await until(async () => (await visit(urls[0], { to: 'new' })).room);
  } finally {
    await Promise.all([...servers, redis].map(({ stop }) => stop()));
  }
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
