import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readMatchOptions } from '../../src/cli/match-options.ts';
import { LIMITS } from '../../src/net/limits.ts';
import { hostedGame } from '../../src/server/hosted-game.ts';
import { MatchServer } from '../../src/server/matches/match-server.ts';
import { PACK } from '../support/online/pilot.ts';
import { QUARRY } from '../support/online/quarry.ts';
import {
  askToJoin,
  DUEL,
  healthOf,
  playDuel,
  rawSocket,
  startDuel,
  until,
  visit,
} from '../support/online/sockets.ts';

// The server runs in this process, so that a test can reach into a room.
const game = hostedGame(undefined, () => [PACK, QUARRY]);
const rooms = {};
const openRoom = (opening) => (rooms[opening.code] = game.openRoom(opening));
// Other programs may keep this machine busy, so only the test of the limit on load has one.
const matches = new MatchServer(readMatchOptions({ 'max-load': '100' }), { ...game, openRoom });
const server = createServer((request, response) => matches.answer(request.url.slice(1), request, response));
let url;

test.before(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await matches.attachTo(server);
  url = `http://127.0.0.1:${server.address().port}/`;
});
// Colyseus keeps timers running.
test.after(() => void setTimeout(() => process.exit(), 500));

test('a fault in one room ends that room alone, and its players are told', async () => {
  const [doomed, spared] = await Promise.all(['doomed', 'spared'].map((code) => startDuel([url, url], code)));
  const logged = [];
  const { error } = console;
  console.error = (line) => logged.push(line);
  rooms.DOOMED.match.game.step = () => assert.unreachable('planted');
  await until(() => doomed.every(({ reason }) => reason));
  console.error = error;
  assert.match(doomed[0].reason, /hit a fault/);
  assert.equal(
    logged.filter((line) => !line.includes(', pace ')),
    ['deepfuse: room DOOMED hit a fault, and was closed: planted'],
  );
  await playDuel(spared);
  await until(async () => (await healthOf(url)).rooms === 1);
});

test('on a busy server a ready room waits and is told why, and no new room opens', async () => {
  const idler = await visit(url, { to: 'open', code: 'idle', settings: DUEL });
  const players = await startDuel([url, url], 'heavy');
  const logged = [];
  const { error } = console;
  console.error = (line) => logged.push(line);
  matches.load.limit = readMatchOptions({}).mostLoad;
  // Blocks the event loop as a costly match would, without using the processor.
  const { game: heavy } = rooms.HEAVY.match;
  const step = heavy.step.bind(heavy);
  heavy.step = (inputs) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 17) && step(inputs);
  await until(async () => (await healthOf(url)).status === 'busy');
  idler.ready();
  await until(() => idler.notices.length > 0);
  assert.equal(
    [idler.match, idler.notices[0]],
    [undefined, 'The server is busy. The match starts as soon as it can.'],
  );
  assert.match((await visit(url, { to: 'new' })).reason, /too busy for another room/);
  const { load, waiting } = await healthOf(url);
  assert.ok(load >= 75 && waiting === 1);
  heavy.step = step;
  await until(() => idler.match);
  console.error = error;
  assert.match(logged.join('\n'), /refused a player: load \d+%.*waiting 1.*--max-load/);
  for (const pilot of [idler, ...players]) pilot.visit.leave();
  await until(async () => (await healthOf(url)).matches === 0);
  matches.load.limit = Infinity;
});

test('a client that reads nothing is cut off before its backlog grows large', async () => {
  const socket = await rawSocket(url, await askToJoin(url, { to: 'open', code: 'deaf' }));
  socket.greet('Deaf');
  await until(() => !rooms.DEAF.isEmpty);
  socket.pause();
  const [connection] = rooms.DEAF.byConnection.keys();
  for (let sent = 0; sent < 64 && rooms.DEAF.knows(connection); sent++)
    connection.send(new Uint8Array(LIMITS.backlogBytes));
  await until(() => !rooms.DEAF.knows(connection), 2000);
});

test('each room has its own mode, and so has each quick match', async () => {
  const pilots = [];
  for (const definition of [QUARRY, PACK, QUARRY])
    pilots.push(await visit(url, { to: 'quick' }, { definition }));
  const { code } = pilots[0].room;
  assert.equal(
    pilots.map(({ room }) => [room.mode, room.code === code]),
    [
      ['quarry', true],
      ['arena', false],
      ['quarry', true],
    ],
  );
  assert.is((await visit(url, { to: 'open', code })).otherMode, 'quarry');
  assert.is((await askToJoin(url, { to: 'new', mode: 'heist' })).refusal.key, 'online-server.no-mode');
});

test.run();
