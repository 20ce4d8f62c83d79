import { type AuthContext, type Client, ClientState, Room as ColyseusRoom } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { messageOf } from '../../core/input-error.ts';
import type { Room } from '../../net/host/room.ts';
import { BEAT_MS, LIMITS } from '../../net/limits.ts';
import type { MatchSettings } from '../../net/messages.ts';
import { MESSAGE_TYPE } from '../../net/network.ts';
import type { Line } from '../../net/wire.ts';

/** How long a client has to connect once it has a place, and then to say hello. */
const ARRIVAL_SECONDS = 10;
/** A server that falls further behind than this lets the time go, and its matches run slow. */
const LONGEST_CATCH_UP_MS = 250;

export interface Opening {
  readonly code: string;
  readonly isQuick: boolean;
  readonly terms?: MatchSettings;
}

/** What the rooms of one process share. */
export interface House {
  readonly rooms: Set<HostedRoom>;
  readonly drainSeconds: number;
  /** Throws an InputError for bad terms. */
  openRoom(opening: Opening): Room;
}

/** Gives a Room its sockets and its clock. Whatever it throws ends this room and no other. */
export class HostedRoom extends ColyseusRoom {
  static house: House;
  room!: Room;
  private readonly lines = new Map<Client, Line>();
  /** When each stranger who was sent here is no longer expected. */
  private expectedUntilMs: number[] = [];
  private nextBeatMs = 0;
  private timer: NodeJS.Timeout | undefined;

  override onCreate(opening: Opening): void {
    this.roomId = opening.code;
    this.room = HostedRoom.house.openRoom(opening);
    this.seatReservationTimeout = ARRIVAL_SECONDS;
    // There is no Colyseus state to patch, but with no rate it would tick a clock 60 times a second.
    this.patchRate = 1000;
    this.onMessageBytes(MESSAGE_TYPE, (client: Client, bytes: Uint8Array) => this.hear(client, bytes));
    HostedRoom.house.rooms.add(this);
    this.nextBeatMs = performance.now();
    this.scheduleBeat();
  }

  /** The socket must come from the page that was given the place. */
  override onAuth(_client: Client, { origin }: { origin: string }, { headers }: AuthContext): boolean {
    return (headers.get('origin') ?? '') === origin;
  }

  override onJoin(client: Client): void {
    const socket = client.ref as unknown as WebSocket;
    const line: Line = {
      send: (bytes) =>
        socket.bufferedAmount > LIMITS.backlogBytes
          ? socket.terminate()
          : client.sendBytes(MESSAGE_TYPE, bytes),
      close: () => {
        this.lines.delete(client);
        client.leave();
      },
    };
    this.lines.set(client, line);
    this.clock.setTimeout(() => this.room.knows(line) || socket.terminate(), ARRIVAL_SECONDS * 1000);
  }

  override onLeave(client: Client): void {
    const line = this.lines.get(client);
    this.lines.delete(client);
    if (line) this.guarded(() => this.room.drop(line));
  }

  override onBeforeShutdown(): void {
    this.guarded(() => this.room.drain(HostedRoom.house.drainSeconds));
  }

  override onDispose(): void {
    clearTimeout(this.timer);
    HostedRoom.house.rooms.delete(this);
  }

  /** For a quick match, from any process. Returns whether a seat will be free when the stranger comes. */
  promiseSeat(): boolean {
    this.expectedUntilMs = this.expectedUntilMs.filter((ms) => ms > performance.now());
    if (this.room.openSeats <= this.expectedUntilMs.length) return false;
    this.expectedUntilMs.push(performance.now() + ARRIVAL_SECONDS * 1000);
    return true;
  }

  private hear(client: Client, bytes: Uint8Array): void {
    const line = this.lines.get(client);
    // Until the handshake is done, Colyseus would queue all that is sent, without limit.
    if (!line || client.state !== ClientState.JOINED) return;
    if (!this.room.knows(line)) this.expectedUntilMs.shift();
    this.guarded(() => this.room.hear(line, bytes));
  }

  /** Each beat has its own due time, so a late one does not delay the next. */
  private scheduleBeat(): void {
    this.nextBeatMs = Math.max(this.nextBeatMs + BEAT_MS, performance.now() - LONGEST_CATCH_UP_MS);
    this.timer = setTimeout(() => this.beat(), this.nextBeatMs - performance.now());
  }

  private beat(): void {
    const { room } = this;
    this.guarded(() => room.beat());
    // A room with no connections lives on while someone may come back to it.
    this.autoDispose = room.isEmpty;
    if (room.isClosed) void this.disconnect();
    else this.scheduleBeat();
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(`deepfuse: room ${this.roomId} hit a fault, and was closed: ${messageOf(error)}`);
      this.room.close('The room hit a fault, and had to close. Sorry!');
    }
  }
}
