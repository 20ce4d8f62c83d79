import { Client, type Room, ServerError } from '@colyseus/sdk';
import { InputError, messageOf } from '../../core/input-error.ts';
import { type Identity, RoomClient } from '../../net/client/room-client.ts';
import { LIMITS } from '../../net/limits.ts';
import type { LobbyRequest } from '../../net/messages.ts';
import {
  type Destination,
  type JoinOptions,
  MESSAGE_TYPE,
  type RoomHandle,
  type RoomListener,
} from '../../net/network.ts';
import { showReason } from '../../net/reasons.ts';
import { t } from '../../text/messages.ts';
import { Refusal, type Reservation, type Server, TIMEOUT_MS } from './server.ts';

const RETRY_MS = { first: 100, longest: 2000 };
/**
 * A server sends something every second. Timer ticks are counted, not the clock, since a busy page receives
 * nothing.
 */
const SILENT_SECONDS = 4;
/** The codes with which a server closes the socket of a client that broke its limits. */
const BROKEN_LIMIT_CODES = [1008, 1009];
const OVER_LIMIT_STATUSES = [429, 503];

/** The secrets by which a server, as the player typed it, knows this player again. */
export type KeysFor = (server: string) => Pick<Identity, 'key' | 'deviceKey'>;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Keeps a RoomClient connected to a Colyseus room. It reconnects by its own key, which also survives a reload. */
export class ReconnectingClient implements RoomHandle {
  readonly roomClient: RoomClient;
  private readonly listener: RoomListener;
  private readonly mode: string;

  constructor(findServer: () => Server, joinOptions: JoinOptions, keysFor: KeysFor, listener: RoomListener) {
    const { definition, destination, server, name, watches } = joinOptions;
    this.listener = listener;
    this.mode = definition.mode.id;
    this.roomClient = new RoomClient(definition, { ...keysFor(server), name, watches }, listener);
    this.run(findServer, destination).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      this.roomClient.end(messageOf(error));
    });
  }

  request(request: LobbyRequest): void {
    this.roomClient.request(request);
  }

  leave(): void {
    this.roomClient.end('');
  }

  private async run(findServer: () => Server, destination: Destination): Promise<void> {
    const server = findServer();
    let room: Room | undefined = await openSocket(
      server,
      await server.reserve({ ...destination, mode: this.mode }),
    );
    while (room) {
      await this.listen(room);
      room = await this.reconnect(server, room.roomId);
    }
  }

  /** Resolves once the connection is lost. */
  private listen(room: Room): Promise<void> {
    const { roomClient } = this;
    let silentSeconds = 0;
    let isCurrent = true;
    return new Promise((resolve) => {
      const watchdog = setInterval(() => ++silentSeconds > SILENT_SECONDS && roomClient.disconnect(), 1000);
      room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => {
        silentSeconds = 0;
        roomClient.receive(bytes);
      });
      const close = (): void => {
        isCurrent = false;
        clearInterval(watchdog);
        closeSocket(room);
        resolve();
      };
      room.onLeave((code) => {
        if (!isCurrent) return;
        if (BROKEN_LIMIT_CODES.includes(code)) roomClient.end(t('online-trouble.flooded'));
        else roomClient.disconnect();
      });
      if (roomClient.hasEnded) close();
      else
        roomClient.connect({
          send: (bytes) => room.connection.isOpen && room.sendBytes(MESSAGE_TYPE, bytes),
          close,
        });
      if (!roomClient.hasEnded) this.listener.connectionChanged(true);
    });
  }

  private async reconnect(server: Server, code: string): Promise<Room | undefined> {
    if (!this.roomClient.hasEnded) this.listener.connectionChanged(false);
    const deadline = Date.now() + LIMITS.returnMs;
    for (
      let waitMs = RETRY_MS.first;
      !this.roomClient.hasEnded;
      waitMs = Math.min(2 * waitMs, RETRY_MS.longest)
    ) {
      try {
        return await openSocket(server, await server.reserve({ to: 'existing', code, mode: this.mode }));
      } catch (error) {
        if (error instanceof Refusal || !(error instanceof InputError)) throw error;
        if (Date.now() > deadline) throw new InputError(t('online-trouble.lost'));
      }
      await sleep(waitMs);
    }
    return undefined;
  }
}

function ignore(): void {}

/** It does not wait for the other end, which may be gone. */
function closeSocket({ connection }: Room): void {
  connection.events.onmessage = ignore;
  connection.close();
}

/** A socket that is over a limit gets an HTTP status, and the key of the reason. */
function rethrowRefusal(error: unknown): undefined {
  if (error instanceof ServerError && OVER_LIMIT_STATUSES.includes(error.code))
    throw new InputError(showReason({ key: error.message }));
}

async function openSocket(server: Server, reservation: Reservation): Promise<Room> {
  const joining = new Client(server.url.href).consumeSeatReservation(reservation);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<undefined>(
    (resolve) => (timer = setTimeout(() => resolve(undefined), TIMEOUT_MS)),
  );
  const room = await Promise.race([joining.catch(rethrowRefusal), timeout]).finally(() =>
    clearTimeout(timer),
  );
  if (!room) {
    joining.then(closeSocket, ignore);
    throw new InputError(t('online-trouble.no-socket'));
  }
  room.reconnection.enabled = false;
  return room;
}
