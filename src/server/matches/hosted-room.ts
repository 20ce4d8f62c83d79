import { type AuthContext, type Client, ClientState, Room as ColyseusRoom } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { messageOf } from '../../core/input-error.ts';
import type { Room } from '../../net/host/room.ts';
import { LIMITS, UPDATE_INTERVAL_MS } from '../../net/limits.ts';
import type { MatchSettings } from '../../net/messages.ts';
import { MESSAGE_TYPE } from '../../net/network.ts';
import { reason } from '../../net/reasons.ts';
import type { Connection } from '../../net/wire.ts';

/** How long a client has to connect once it has a place, and then to say hello. */
const ARRIVAL_SECONDS = 10;
/** A server that falls further behind than this stops catching up, and its matches run slow. */
const LONGEST_CATCH_UP_MS = 250;

export interface NewRoomOptions {
  readonly code: string;
  readonly isQuick: boolean;
  readonly settings?: MatchSettings;
}

/** What the rooms of one process share. */
export interface RoomContext {
  readonly rooms: Set<HostedRoom>;
  readonly drainSeconds: number;
  /** Throws an InputError for bad settings. */
  openRoom(options: NewRoomOptions): Room;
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
    this.room = HostedRoom.context.openRoom(options);
    this.seatReservationTimeout = ARRIVAL_SECONDS;
    // There is no Colyseus state to patch, but with no rate it would tick a clock 60 times a second.
    this.patchRate = 1000;
    this.onMessageBytes(MESSAGE_TYPE, (client: Client, bytes: Uint8Array) => this.receive(client, bytes));
    HostedRoom.context.rooms.add(this);
    this.nextUpdateMs = performance.now();
    this.scheduleUpdate();
  }

  /** The socket must come from the page that was given the place. */
  override onAuth(_client: Client, { origin }: { origin: string }, { headers }: AuthContext): boolean {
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
    HostedRoom.context.rooms.delete(this);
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
    this.guarded(() => room.update());
    // A room with no connections lives on while someone may come back to it.
    this.autoDispose = room.isEmpty;
    if (room.isClosed) void this.disconnect();
    else this.scheduleUpdate();
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(`deepfuse: room ${this.roomId} hit a fault, and was closed: ${messageOf(error)}`);
      this.room.close(reason('online-server.room-fault'));
    }
  }
}
