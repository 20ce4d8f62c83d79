import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../src/core/random.ts';
import { createNetwork } from '../../src/drivers/network/network.ts';
import { LIMITS } from '../../src/net/limits.ts';
import { showReason } from '../../src/net/reasons.ts';
import { writeInputCommand, writeJson } from '../../src/net/wire.ts';
import { addressesForOthers } from '../../src/server/addresses.ts';
import { deepfuse, scratchFolder, startServer } from '../support/command.ts';
import { PACK, Pilot } from '../support/online/pilot.ts';
import {
  askToJoin,
  DUEL,
  framed,
  healthOf,
  playDuel,
  rawSocket,
  startDuel,
  until,
  visit,
} from '../support/online/sockets.ts';
import { soakCount } from '../support/soak.ts';
import { unixTest } from '../support/unix-test.ts';

function withServer(name, args, body, register = test) {
  register(name, async () => {
    const server = await startServer(args, { stderr: 'pipe' });
    server.log = '';
    server.child.stderr.on('data', (chunk) => (server.log += chunk));
    try {
      await body(server.url, server);
    } finally {
      await server.stop();
    }
  });
}

const open = (code) => ({ to: 'open', code, settings: DUEL });

withServer(
  'a code finds its room, many who ask at once get the same one, and an empty room goes',
  [],
  async (url) => {
    const maker = await visit(url, { to: 'new', settings: DUEL });
    assert.match(maker.room.code, /^[A-Z\d]{5}$/);
    const friend = await visit(url, { to: 'existing', code: maker.room.code.toLowerCase() });
    assert.equal([friend.room.members.length, friend.room.settings], [2, DUEL]);
    assert.match((await visit(url, { to: 'existing', code: 'nope' })).reason, /no room NOPE/);

    const crowd = await Promise.all(Array.from({ length: 6 }, () => visit(url, open('same'))));
    await until(() => crowd.every(({ room }) => room.members.length === 6));
    const { rooms, clients, status } = await healthOf(url);
    assert.equal([rooms, clients, status], [2, 8, 'ok']);
    for (const pilot of [maker, friend, ...crowd]) pilot.visit.leave();
    await until(async () => (await healthOf(url)).rooms === 0);

    // A class behind one address, which all reconnects before its old sockets have closed.
    const pupils = await Promise.all(
      Array.from({ length: 2 * 35 }, (_, index) => visit(url, open(`class-${index % 9}`))),
    );
    assert.equal(
      pupils.flatMap(({ reason }) => reason ?? []),
      [],
    );
  },
);

withServer('quick match fills one room before it opens the next', [], async (url) => {
  const pilots = await Promise.all(Array.from({ length: 6 }, () => visit(url, { to: 'quick' })));
  await until(() => pilots.filter(({ match }) => match).length === 4);
  const waiting = pilots.filter(({ match }) => !match);
  assert.is(waiting[0].room.code, waiting[1].room.code);
  assert.ok(pilots.every(({ room }) => room.seats.includes(room.you)));
});

withServer('a client of another version is told so', [], async (url) => {
  const definition = { ...PACK, mode: { ...PACK.mode, revision: 99 } };
  const network = createNetwork({ page: url, server: '' }, () => ({ key: 'k'.repeat(16) }));
  const pilot = new Pilot();
  network.join({ definition, server: '', destination: open('a'), name: '', watches: false }, pilot);
  await until(() => pilot.reason);
  for (const told of [pilot.reason, await network.probe('', definition)])
    assert.match(told, /another version.*you have 3\.99\./);
});

withServer("/health has Arena's version, with which a program may ask to join", [], async (url) => {
  const { version, protocol, modes } = await healthOf(url);
  assert.equal(
    [version, protocol, Object.keys(modes).sort()],
    [modes.arena, version.split('.')[0], ['arena', 'descent']],
  );
  const body = JSON.stringify({ version, destination: { mode: 'arena', ...open('a') } });
  assert.is((await fetch(`${url}join`, { method: 'POST', body })).status, 200);
});

withServer(
  'only its own pages and the named sites may join',
  ['--origin', 'https://Friend.example/game, null'],
  async (url) => {
    const own = new URL(url).origin;
    const statusFrom = async (origin) => (await askToJoin(url, open('a'), { origin })).status;
    const origins = [own, 'https://friend.example', 'null', 'https://foe.example', `${own}.foe.example`];
    assert.equal(await Promise.all(origins.map(statusFrom)), [200, 200, 200, 403, 403]);
    const enters = async (origin) =>
      (await rawSocket(url, await askToJoin(url, open('a'), { origin: own }), { origin })).isIn;
    assert.equal([await enters(own), await enters('https://foe.example')], [true, false]);
    assert.not.ok((await rawSocket(url, { processId: 'p', roomId: 'A', sessionId: 'guess' })).isIn);
    assert.not.ok((await rawSocket(url, { processId: 'p', roomId: 'constructor', sessionId: 'x' })).isIn);
    assert.not.ok((await rawSocket(url, { processId: 'p', roomId: 'A', sessionId: 'constructor' })).isIn);
    assert.is((await fetch(`${url}matchmake/create/match`, { method: 'POST', body: '{}' })).status, 405);
  },
);

withServer(
  'rooms, connections and tries are limited',
  ['--max-rooms', '1', '--max-clients', '3', '--max-per-ip', '2', '--behind-proxy'],
  async (url, server) => {
    async function enter(address, code = 'a') {
      // A client can forge all but the last.
      const headers = { 'x-forwarded-for': `${Math.random()}, ${address}` };
      const place = await askToJoin(url, open(code), headers);
      if (place.status === 200) (await rawSocket(url, place, { headers })).greet('Raw');
      return place.refusal ? showReason(place.refusal) : 'in';
    }
    assert.equal([await enter('one'), await enter('one')], ['in', 'in']);
    assert.match(await enter('one'), /from your address/);
    assert.match(await enter('two', 'b'), /no room free/);
    assert.is(await enter('two'), 'in');
    assert.match(await enter('three'), /server is full/);
    await enter('one');
    assert.match(await enter('one'), /Too many tries/);
    const headers = { 'x-forwarded-for': 'one' };
    const old = await fetch(`${url}join`, { method: 'POST', headers, body: '{"version":"1.1.0"}' });
    assert.is(
      old.status,
      409,
      'a client of another version is told so, since it could read no other refusal',
    );
    await until(() => server.log.includes('tries'));
    assert.equal(server.log.replaceAll('deepfuse: refused a player: ', '').trim().split('\n'), [
      'too many connections from one. Raise --max-per-ip, which is 2',
      'all 1 rooms are in use. Raise --max-rooms',
      'all 3 connections are in use. Raise --max-clients',
      'too many tries from one. Raise --max-per-ip, which is 2',
    ]);
  },
);

withServer(
  'those who lose a race for the last places are told of the limit',
  ['--max-per-ip', '4'],
  async (url) => {
    const pilots = await Promise.all(Array.from({ length: 8 }, () => visit(url, open('race'))));
    const reasons = pilots.flatMap(({ reason }) => reason ?? []);
    assert.equal(reasons, Array(4).fill('Too many players are connected from your address.'));
  },
);

withServer('a bad request to join gets its cause', [], async (url) => {
  const post = async (body) => {
    const response = await fetch(`${url}join`, { method: 'POST', body });
    return `${response.status} ${showReason((await response.json()).refusal)}`;
  };
  assert.match(await post('{'), /^400 .*the request: not JSON/);
  assert.match(await post(' '.repeat(2000)), /^413 .*512 bytes/);
  assert.match(showReason((await askToJoin(url, { to: 'far' })).refusal), /destination\.to/);
  assert.match(showReason((await askToJoin(url, open('a/b'))).refusal), /letters, digits or hyphens/);
  assert.match(
    showReason((await askToJoin(url, { to: 'new', settings: { ...DUEL, rules: 'chess' } })).refusal),
    /rules.*chess/,
  );
  assert.is((await healthOf(url)).rooms, 0);
});

withServer(
  'malformed and flooding clients are thrown out, while a match next door goes on undisturbed',
  ['--max-per-ip', '9999'],
  async (url) => {
    const pilots = await startDuel([url, url], 'calm');
    const random = createRandom('abuse');
    const noise = (length) => Buffer.from(Array.from({ length }, () => randomBelow(random, 256)));
    const repeat = (socket, send) => Array.from({ length: 3 * LIMITS.messageBurst }, () => send(socket));
    const abuses = [
      (socket) =>
        socket.send(
          Buffer.concat([Buffer.of(13 + randomBelow(random, 12)), noise(1 + randomBelow(random, 99))]),
        ),
      (socket) => socket.send(framed(noise(1 + randomBelow(random, 400)))),
      (socket) => socket.send(framed(noise(LIMITS.messageBytes + 1))),
      (socket) => socket.send(Buffer.alloc(4_000_000)),
      (socket) => socket.send('words'),
      (socket) => socket.send(Buffer.alloc(0)),
      (socket) => socket._socket.write(Buffer.alloc(64, 0xff)),
      (socket) => socket.send(framed(writeJson({ kind: 'sit', seat: -1 }))),
      (socket) => socket.greet('Twice'),
      (socket) => repeat(socket, () => socket.say({ kind: 'resync' })),
      (socket) =>
        repeat(socket, () =>
          socket.send(framed(writeInputCommand(1, { serial: 1, tick: 2 ** 32 - 1, words: [1] }))),
        ),
      (socket) => repeat(socket, () => socket.ping()),
    ];
    for (let round = 0; round < soakCount(3, 100); round++) {
      await Promise.all(
        abuses.map(async (abuse, index) => {
          const socket = await rawSocket(url, await askToJoin(url, open(`abuse-${round % 50}-${index % 3}`)));
          socket.greet('Raw');
          socket.say({ kind: 'ready', isReady: true });
          abuse(socket);
          await until(() => socket.readyState === socket.CLOSED, 20_000).catch(() =>
            assert.unreachable(`${abuse} went unpunished`),
          );
        }),
      );
    }
    await playDuel(pilots);
    for (const { drops, match } of pilots) assert.equal([drops, match.resyncs], [0, 0]);
  },
);

const replays = join(scratchFolder(), 'new', 'folder');
withServer(
  'SIGTERM tells the players, lets the match finish, keeps its replay, and exits',
  ['--replays', replays],
  async (url, server) => {
    const pilots = await startDuel([url, url], 'last');
    const idler = await visit(url, open('idle'));
    server.child.kill('SIGTERM');
    await until(() => idler.reason && pilots[0].notices.length > 0);
    assert.match(idler.reason, /shutting down/);
    assert.match(pilots[0].notices[0], /120 s to finish/);
    assert.is((await fetch(`${url}health`)).status, 503);
    assert.match((await visit(url, { to: 'new' })).reason, /shutting down/);
    await playDuel(pilots);
    assert.is(await server.exited, 0);
    const [name] = readdirSync(replays);
    assert.equal(new Uint8Array(readFileSync(join(replays, name))), pilots[0].replay);
    assert.is(JSON.parse(deepfuse('replay', join(replays, name)).stdout).outcome, 'lost');
  },
  unixTest,
);

withServer(
  'a match that outlasts the drain is told why it ends',
  ['--drain', '1'],
  async (url, server) => {
    const [pilot] = await startDuel([url, url], 'long');
    server.child.kill('SIGTERM');
    assert.is(await server.exited, 0);
    await sleep(50);
    assert.is(pilot.reason, 'The server is shutting down.');
  },
  unixTest,
);

test('wrong options for the match server get a short message', () => {
  const cases = [
    [['--origin', 'example.org'], /--origin takes addresses/],
    [['--max-rooms', '-1'], /--max-rooms/],
    [['--max-load', '101'], /--max-load/],
    [['--drain', 'soon'], /--drain takes a whole number/],
    [['--redis', 'localhost'], /--redis takes an address/],
    [['--address', 'a.example'], /only for use with --redis/],
    [['--replays', 'package.json/x'], /--replays: cannot make/],
  ];
  for (const [args, cause] of cases) {
    const { status, stderr } = deepfuse('serve', '--port', '0', ...args);
    assert.equal([status, stderr.trim().split('\n').length], [2, 1]);
    assert.match(stderr, cause);
  }
});

test('the address for others is each outward one, and none on loopback', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    lan: [
      { address: '192.0.2.7', family: 'IPv4', internal: false },
      { address: 'fe80::1', family: 'IPv6', internal: false },
    ],
  };
  const forHost = (host) => addressesForOthers(host, 80, interfaces);
  assert.equal(['0.0.0.0', '2001:db8::1', '127.0.0.1'].map(forHost), [
    ['192.0.2.7:80'],
    ['[2001:db8::1]:80'],
    [],
  ]);
});

test.run();
