import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import { WebSocket } from 'ws';
import { createNetwork } from '../../../src/drivers/network/network.ts';
import { decodeWorld } from '../../../src/engine/columns/encoding.ts';
import { readReplay } from '../../../src/engine/files/read.ts';
import { startAgain } from '../../../src/engine/replay/replay.ts';
import { PROTOCOL_VERSION } from '../../../src/net/match-settings.ts';
import { publicHash } from '../../../src/net/secrets.ts';
import { writeJson } from '../../../src/net/wire.ts';
import { BOMB, STEER } from '../../../src/systems/steering.ts';
import { hello, ONE_ROUND, PACK, Pilot } from './pilot.ts';

/** One short round, so that a test in real time is quick. */
export const DUEL = { ...ONE_ROUND, options: { wins: '1', players: '2' } };

const flying = new Set();
let lastFrameMs = performance.now();
setInterval(() => {
  const nowMs = performance.now();
  for (const pilot of flying) {
    pilot.frame(nowMs - lastFrameMs);
    if (pilot.reason !== undefined && (!pilot.replay || pilot.isDone)) flying.delete(pilot);
  }
  lastFrameMs = nowMs;
}, 1000 / 60).unref();

export async function until(condition, mostMs = 60_000) {
  for (const deadline = Date.now() + mostMs; !(await condition()); await sleep(20))
    if (Date.now() > deadline) throw new Error(`Still waiting after ${mostMs} ms for ${condition}`);
}

/** The game's own client, on real sockets. Resolves once it is in the room, or has been refused. */
export async function visit(
  url,
  destination,
  { name = 'Pilot', watches = false, key = randomUUID(), definition = PACK, ...options } = {},
) {
  const pilot = new Pilot({ seed: key, ...options });
  const network = createNetwork({ page: url, server: '' }, () => ({ key }));
  pilot.visit = network.join({ definition, server: '', destination, name, watches }, pilot);
  pilot.ready = () => pilot.visit.request({ kind: 'ready', isReady: true });
  flying.add(pilot);
  await until(() => pilot.room || pilot.otherMode || pilot.reason !== undefined);
  return pilot;
}

/** Of the true world at the end of a match, from the replay that the server wrote. */
export function serverHash(replayFile, definition = PACK) {
  const replay = readReplay(replayFile, 'the replay', [definition.mode]);
  const { world } = startAgain(replay, false);
  decodeWorld(world, replay.lastKeyframe);
  return publicHash(world);
}

export const healthOf = (url) => fetch(`${url}health`).then((response) => response.json());

export async function askToJoin(url, destination, headers = {}) {
  const body = JSON.stringify({
    version: PROTOCOL_VERSION,
    destination: { mode: PACK.mode.id, ...destination },
  });
  const response = await fetch(`${url}join`, { method: 'POST', body, headers });
  return { status: response.status, ...(await response.json()) };
}

const Colyseus = { joinRoom: 10, bytes: 17 };
export const framed = (bytes) => Buffer.concat([Buffer.of(Colyseus.bytes, 0), bytes]);

/** A client that sends whatever a test likes. `hear` gets each of the game's own messages. */
export async function rawSocket(url, { processId, roomId, sessionId }, { hear, ...options } = {}) {
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}${processId}/${roomId}?sessionId=${sessionId}`,
    options,
  );
  socket.closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => {}));
  socket.on('message', (frame) => frame[0] === Colyseus.bytes && hear?.(frame.subarray(2)));
  socket.say = (request) => socket.send(framed(writeJson(request)));
  socket.greet = (name, definition) => socket.say(hello(randomUUID(), name, definition));
  const greeted = new Promise((resolve) =>
    socket.once('message', (frame) => resolve(frame[0] === Colyseus.joinRoom)),
  );
  socket.isIn = await Promise.race([greeted, socket.closed.then(() => false)]);
  if (socket.isIn) socket.send(Buffer.of(Colyseus.joinRoom));
  return socket;
}

/** Two clients, each by its own server, who stand still in a match that has begun. */
export async function startDuel(urls, code) {
  const pilots = [];
  for (const url of urls) {
    const pilot = await visit(
      url,
      { to: 'open', code, settings: DUEL },
      { steer: () => STEER | (pilot.bombs ? BOMB : 0) },
    );
    pilots.push(pilot);
  }
  for (const pilot of pilots) pilot.ready();
  await until(() => pilots.every(({ match }) => match));
  return pilots;
}

/** The first blows himself up. Both must end with the server's world. */
export async function playDuel(pilots) {
  pilots[0].bombs = true;
  await until(() => pilots.every(({ isDone }) => isDone));
  for (const { hash, replay } of pilots) assert.is(hash, serverHash(replay));
}
