import type { Socket } from 'node:net';
import {
  type AuthContext,
  type Client,
  ClientState,
  Room as ColyseusRoom,
  ServerError,
} from '@colyseus/core';
import type { WebSocket } from 'ws';
import { messageOf } from '../../core/input-error.ts';
import type { Capacity, Room } from '../../net/host/room.ts';
import { LIMITS, UPDATE_INTERVAL_MS } from '../../net/limits.ts';
import type { MatchSettings } from '../../net/messages.ts';
import { MESSAGE_TYPE } from '../../net/network.ts';
import { reason } from '../../net/reasons.ts';
import type { Connection } from '../../net/wire.ts';
import type { LoadControl } from './load-control.ts';
import { log } from './operator-log.ts';
import type { HttpRefusal } from './refusal.ts';
import type { RoomDirectory } from './room-directory.ts';

/** How long a client has to connect once it has a place, and then to say hello. */
const ARRIVAL_SECONDS = 10;
/** A server that falls further behind than this stops catching up, and its matches run slow. */
const LONGEST_CATCH_UP_MS = 250;

export interface NewRoomOptions {
  readonly code: string;
  readonly mode: string;
  readonly isQuick: boolean;
  readonly isFromLink?: boolean;
  readonly settings?: MatchSettings;
}

/** What the rooms of one process share. */
export interface RoomContext {
  readonly rooms: Set<HostedRoom>;
  readonly drainSeconds: number;
  readonly load: LoadControl;
  readonly directory: RoomDirectory | undefined;
  /** The sockets that are over a limit, and were opened only to be told so. */
  readonly refusals: WeakMap<Socket, HttpRefusal>;
  /** Throws an InputError for bad settings. */
  openRoom(options: NewRoomOptions & { readonly capacity: Capacity }): Room;
}

/** Gives a Room its sockets and its clock. An exception closes this room and no other. */
export class HostedRoom extends ColyseusRoom {
  static context: RoomContext;
  room!: Room;
  private readonly connections = new Map<Client, Connection>();
  /** For each quick-match player who was sent here and has not arrived: when the promised seat expires. */
  private expectedUntilMs: number[] = [];
  private nextUpdateMs = 0;
  private timer: NodeJS.Timeout | undefined;

  override onCreate(options: NewRoomOptions): void {
    this.roomId = options.code;
    const { load, openRoom } = HostedRoom.context;
    const capacity: Capacity = {
      mayStart: (kind) => load.mayStart(this, kind),
      mayHurry: () => load.mayHurry,
    };
    this.room = openRoom({ ...options, capacity });
    this.seatReservationTimeout = ARRIVAL_SECONDS;
    // There is no Colyseus state to patch, but with no rate it would tick a clock 60 times a second.
    this.patchRate = 1000;
    this.onMessageBytes(MESSAGE_TYPE, (client: Client, bytes: Uint8Array) => this.receive(client, bytes));
    HostedRoom.context.rooms.add(this);
    this.nextUpdateMs = performance.now();
    this.scheduleUpdate();
  }

  /** The socket must come from the page that was given the place. */
  override onAuth(client: Client, { origin }: { origin: string }, { headers }: AuthContext): boolean {
    const refusal = HostedRoom.context.refusals.get((client.ref as unknown as { _socket: Socket })._socket);
    if (refusal) throw new ServerError(refusal.status, refusal.reason.key);
    return (headers.get('origin') ?? '') === origin;
  }

  override onJoin(client: Client): void {
    const socket = client.ref as unknown as WebSocket;
    const connection: Connection = {
      send: (bytes) =>
        socket.bufferedAmount > LIMITS.backlogBytes
          ? socket.terminate()
          : client.sendBytes(MESSAGE_TYPE, bytes),
      close: () => {
        this.connections.delete(client);
        client.leave();
      },
    };
    this.connections.set(client, connection);
    this.clock.setTimeout(() => this.room.knows(connection) || socket.terminate(), ARRIVAL_SECONDS * 1000);
  }

  override onLeave(client: Client): void {
    const connection = this.connections.get(client);
    this.connections.delete(client);
    if (connection) this.guarded(() => this.room.drop(connection));
  }

  override onBeforeShutdown(): void {
    this.guarded(() => this.room.drain(HostedRoom.context.drainSeconds));
  }

  override onDispose(): void {
    clearTimeout(this.timer);
    const { rooms, load, directory } = HostedRoom.context;
    rooms.delete(this);
    load.endMatch(this);
    directory?.unlist(this.roomId);
  }

  /** For a quick match, from any process. Returns whether a seat will be free when the player arrives. */
  promiseSeat(): boolean {
    this.expectedUntilMs = this.expectedUntilMs.filter((ms) => ms > performance.now());
    if (this.room.openSeats <= this.expectedUntilMs.length) return false;
    this.expectedUntilMs.push(performance.now() + ARRIVAL_SECONDS * 1000);
    return true;
  }

  private receive(client: Client, bytes: Uint8Array): void {
    const connection = this.connections.get(client);
    // Until the handshake is done, Colyseus would queue all that is sent, without limit.
    if (!connection || client.state !== ClientState.JOINED) return;
    if (!this.room.knows(connection)) this.expectedUntilMs.shift();
    this.guarded(() => this.room.receive(connection, bytes));
  }

  /** Each update has its own due time, so a late one does not delay the next. */
  private scheduleUpdate(): void {
    this.nextUpdateMs = Math.max(
      this.nextUpdateMs + UPDATE_INTERVAL_MS,
      performance.now() - LONGEST_CATCH_UP_MS,
    );
    this.timer = setTimeout(() => this.update(), this.nextUpdateMs - performance.now());
  }

  private update(): void {
    const { room } = this;
    const { load } = HostedRoom.context;
    const startMs = performance.now();
    this.guarded(() => room.update());
    if (room.isPlaying) load.noteUpdate(this, performance.now() - startMs);
    else load.endMatch(this);
    // A room with no connections lives on while someone may come back to it.
    this.autoDispose = room.isEmpty;
    if (room.isClosed) void this.disconnect();
    else this.scheduleUpdate();
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      log(`room ${this.roomId} hit a fault, and was closed: ${messageOf(error)}`);
      this.room.close(reason('online-server.room-fault'));
    }
  }
}
