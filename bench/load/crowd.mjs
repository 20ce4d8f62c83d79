// Clients that cost little, so that one core can be hundreds of them: they keep no world, and press keys at random.
import { createRandom, randomBelow } from '../../src/core/random.ts';
import { AIMED, LEAVE } from '../../src/modes/descent/sim/input.ts';
import { showReason } from '../../src/net/reasons.ts';
import { readServerMessage, writeInputCommand } from '../../src/net/wire.ts';
import { BOMB, steer } from '../../src/systems/steering.ts';
import { askToJoin, framed, rawSocket } from '../../tests/support/online/sockets.ts';

/** A busy player's rate, and a little over that at which the game's client repeats itself. */
const ORDER_MS = 160;
const BOMB_EVERY = 40;
const LEAVE_EVERY = 20;
const LEAD_TICKS = 6;
const random = createRandom('load');

export class Client {
  /** Updates of play that have come, and the gaps between them. */
  updates = 0;
  gapsMs = [];
  tick = 0;
  serial = 0;

  async join(url, code, { definition, settings, people }) {
    this.people = people;
    this.isMiner = definition.mode.id === 'descent';
    const place = await askToJoin(url, { to: 'open', mode: definition.mode.id, code, settings });
    if (place.refusal?.key === 'online-server.overloaded') return undefined;
    if (place.refusal) throw new Error(showReason(place.refusal));
    this.socket = await rawSocket(url, place, { hear: (bytes) => this.receive(readServerMessage(bytes)) });
    this.socket.greet('Load', definition);
    this.timer = setInterval(() => this.press(), ORDER_MS);
    return this;
  }

  /** On the wire above TCP, WebSocket frames included. */
  get bytes() {
    return { down: this.socket._socket.bytesRead, up: this.socket._socket.bytesWritten };
  }

  receive(message) {
    if (message.kind === 'room') {
      const { members, you, isPlaying } = message.room;
      const isReady = members.find(({ id }) => id === you).isReady;
      if (members.length === this.people && !isPlaying && !isReady)
        this.socket.say({ kind: 'ready', isReady: true });
    } else if (message.kind === 'snapshot') {
      Object.assign(this, { match: message.header.serial, tick: 0, lastUpdateMs: undefined });
    } else if (message.kind === 'batch') {
      const nowMs = performance.now();
      if (this.lastUpdateMs) this.gapsMs.push(nowMs - this.lastUpdateMs);
      this.lastUpdateMs = nowMs;
      this.updates++;
      this.tick += message.batch.ticks.length;
    }
  }

  press() {
    if (!this.match) return;
    const word =
      steer(randomBelow(random, 3) - 1, randomBelow(random, 3) - 1) |
      (randomBelow(random, BOMB_EVERY) ? 0 : BOMB) |
      // A miner's words are aimed at no cell, so he digs no mines, and he soon leaves a shop.
      (this.isMiner ? AIMED | (randomBelow(random, LEAVE_EVERY) ? 0 : LEAVE) : 0);
    this.socket.send(
      framed(
        writeInputCommand(this.match, { serial: ++this.serial, tick: this.tick + LEAD_TICKS, words: [word] }),
      ),
    );
  }

  leave() {
    clearInterval(this.timer);
    this.socket.say({ kind: 'bye' });
    return this.socket.closed;
  }
}

let roomCount = 0;

/** Clients who play one match after another, beside bots in the other seats. None, if the server is too busy. */
export async function fillRoom(url, room) {
  const code = `load-${roomCount++}`;
  const join = () => new Client().join(url, code, room);
  const host = await join();
  return host ? [host, ...(await Promise.all(Array.from({ length: room.people - 1 }, join)))] : [];
}
