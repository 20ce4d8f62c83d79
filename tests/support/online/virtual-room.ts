import { createNetwork } from '../../../src/drivers/network/network.ts';
import { RoomClient } from '../../../src/net/client/room-client.ts';
import { Room } from '../../../src/net/host/room.ts';
import { UPDATE_INTERVAL_MS } from '../../../src/net/limits.ts';
import { ROOM_UI } from '../../../src/shell/online/room-ui.ts';
import { installRoomUi } from '../../../src/shell/online/room-ui-slot.ts';
import { ONE_ROUND, PACK, Pilot } from './pilot.ts';

const FRAME_MS = 10;

/** A room and its clients in one process, on a clock of their own. */
export class VirtualRoom {
  nowMs = 0;
  links = [];
  /** Each is called once a frame. */
  framed = new Set();

  constructor({ seed = '7', delayMs = 40, definition = PACK, ...options } = {}) {
    this.definition = definition;
    this.room = new Room(definition, {
      code: 'TEST',
      firstSerial: 1,
      isQuick: false,
      settings: ONE_ROUND,
      newSeed: () => seed,
      ...options,
    });
    this.delayMs = delayMs;
  }

  /** Gives a client a new connection. A test may set its `delayMs` and `isStalled`, and `cut` it. */
  connect(roomClient) {
    const link = {
      delayMs: this.delayMs,
      up: [],
      down: [],
      received: [],
      isStalled: false,
      isCut: false,
      roomClient,
    };
    const post = (queue) => (bytes) => void queue.push({ bytes, atMs: this.nowMs + link.delayMs });
    link.serverEnd = { send: post(link.down), close: () => (link.isClosed = true) };
    link.send = post(link.up);
    link.cut = () => {
      link.isCut = true;
      roomClient.disconnect();
      this.room.drop(link.serverEnd);
    };
    this.links.push(link);
    roomClient.connect({ send: link.send, close() {} });
    return link;
  }

  join(
    name,
    { watches = false, key = name.padEnd(16, '-'), deviceKey, definition = this.definition, ...options } = {},
  ) {
    const pilot = new Pilot({ seed: name, ...options });
    const roomClient = new RoomClient(definition, { key, deviceKey, name, watches }, pilot);
    Object.assign(pilot, { roomClient, link: this.connect(roomClient) });
    pilot.ask = (request) => {
      roomClient.request(request);
      this.run(2 * this.delayMs + 2 * UPDATE_INTERVAL_MS);
    };
    this.framed.add(pilot);
    this.run(2 * this.delayMs + 2 * UPDATE_INTERVAL_MS);
    return pilot;
  }

  start(...pilots) {
    for (const pilot of pilots) pilot.ask({ kind: 'ready', isReady: true });
  }

  run(ms) {
    for (const end = this.nowMs + ms; this.nowMs < end; ) {
      this.nowMs += FRAME_MS;
      for (const link of this.links) if (!link.isCut && !link.isStalled) this.deliver(link);
      if (this.nowMs % UPDATE_INTERVAL_MS === 0) this.room.update();
      for (const client of this.framed) client.frame(FRAME_MS);
    }
  }

  runUntil(isDone, mostMs = 300_000) {
    for (const end = this.nowMs + mostMs; !isDone(); this.run(FRAME_MS))
      if (this.nowMs > end) throw new Error(`Still waiting after ${mostMs} ms for ${isDone}`);
  }

  deliver(link) {
    while (link.up[0]?.atMs <= this.nowMs) {
      const { bytes } = link.up.shift();
      if (!link.isClosed) this.room.receive(link.serverEnd, bytes);
    }
    while (link.down[0]?.atMs <= this.nowMs) {
      const { bytes } = link.down.shift();
      link.received.push(bytes);
      link.roomClient.receive(bytes);
    }
  }

  /** For the shell's driver. */
  network(key) {
    installRoomUi(ROOM_UI);
    return {
      invite: createNetwork({ page: 'http://192.168.1.20:8080/', server: '' }).invite,
      probe: async () => '',
      join: (joinOptions, listener) => {
        const { definition, name, watches } = joinOptions;
        const roomClient = new RoomClient(definition, { name, watches, key: key.padEnd(16, '-') }, listener);
        Object.assign(this, { lastJoinOptions: joinOptions, lastListener: listener });
        this.connect(roomClient);
        listener.connectionChanged(true);
        return { request: (request) => roomClient.request(request), leave: () => roomClient.end('') };
      },
    };
  }
}
