import { Client, type Room } from '@colyseus/sdk';
import { InputError } from '../../core/input-error.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { Guest } from '../../net/client/guest.ts';
import { LIMITS } from '../../net/limits.ts';
import type { LobbyRequest } from '../../net/messages.ts';
import {
  type Destination,
  MESSAGE_TYPE,
  type Trip,
  type Visit,
  type VisitListener,
} from '../../net/network.ts';
import { PATIENCE_MS, Refusal, type Reservation, type Server } from './server.ts';

const RETRY_MS = { first: 100, longest: 2000 };
/** A server speaks every second at least. Seconds are counted, not timed, since a busy page hears nothing. */
const SILENT_SECONDS = 4;
/** The codes with which a server closes the socket of a client that broke its limits. */
const BROKEN_LIMIT_CODES = [1008, 1009];

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Keeps a Guest connected to a Colyseus room. It comes back by its own key, which also outlives a reload. */
export class SocketVisit implements Visit {
  readonly guest: Guest;
  private readonly listener: VisitListener;

  constructor(
    definition: OnlineDefinition,
    findServer: () => Server,
    trip: Trip,
    key: string,
    listener: VisitListener,
  ) {
    this.listener = listener;
    this.guest = new Guest(definition, { key, name: trip.name, watches: trip.watches }, listener);
    this.stay(findServer, trip.destination).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      this.guest.end(error.message);
    });
  }

  request(request: LobbyRequest): void {
    this.guest.request(request);
  }

  leave(): void {
    this.guest.end('');
  }

  private async stay(findServer: () => Server, destination: Destination): Promise<void> {
    const server = findServer();
    let room: Room | undefined = await enter(server, await server.reserve(destination));
    while (room) {
      await this.listen(room);
      room = await this.comeBack(server, room.roomId);
    }
  }

  /** Resolves once the connection is lost. */
  private listen(room: Room): Promise<void> {
    const { guest } = this;
    let silentSeconds = 0;
    let isCurrent = true;
    return new Promise((resolve) => {
      const watchdog = setInterval(() => ++silentSeconds > SILENT_SECONDS && guest.disconnect(), 1000);
      room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => {
        silentSeconds = 0;
        guest.receive(bytes);
      });
      const close = (): void => {
        isCurrent = false;
        clearInterval(watchdog);
        hangUp(room);
        resolve();
      };
      room.onLeave((code) => {
        if (!isCurrent) return;
        if (BROKEN_LIMIT_CODES.includes(code))
          guest.end('The server closed the connection: it was sent too much.');
        else guest.disconnect();
      });
      if (guest.hasEnded) close();
      else
        guest.connect({
          send: (bytes) => room.connection.isOpen && room.sendBytes(MESSAGE_TYPE, bytes),
          close,
        });
      if (!guest.hasEnded) this.listener.connectionChanged(true);
    });
  }

  private async comeBack(server: Server, code: string): Promise<Room | undefined> {
    if (!this.guest.hasEnded) this.listener.connectionChanged(false);
    const deadline = Date.now() + LIMITS.returnMs;
    for (let waitMs = RETRY_MS.first; !this.guest.hasEnded; waitMs = Math.min(2 * waitMs, RETRY_MS.longest)) {
      try {
        return await enter(server, await server.reserve({ to: 'existing', code }));
      } catch (error) {
        if (error instanceof Refusal || !(error instanceof InputError)) throw error;
        if (Date.now() > deadline) throw new InputError('The connection to the server was lost.');
      }
      await sleep(waitMs);
    }
    return undefined;
  }
}

function ignore(): void {}

/** It does not wait for the other end, which may be gone. */
function hangUp({ connection }: Room): void {
  connection.events.onmessage = ignore;
  connection.close();
}

async function enter(server: Server, reservation: Reservation): Promise<Room> {
  const joining = new Client(server.url.href).consumeSeatReservation(reservation);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<undefined>(
    (resolve) => (timer = setTimeout(() => resolve(undefined), PATIENCE_MS)),
  );
  const room = await Promise.race([joining.catch(() => undefined), timeout]);
  clearTimeout(timer);
  if (!room) {
    joining.then(hangUp, ignore);
    throw new InputError('The server answered, but no WebSocket could be opened to it.');
  }
  room.reconnection.enabled = false;
  return room;
}
