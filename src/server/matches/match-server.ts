import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server as ColyseusServer, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { messageOf } from '../../core/input-error.ts';
import { LIMITS } from '../../net/limits.ts';
import type { MatchSettings } from '../../net/messages.ts';
import { ROOM_NAME, ROUTES } from '../../net/network.ts';
import { reason } from '../../net/reasons.ts';
import { AdmissionControl, type AdmissionOptions } from './admission-control.ts';
import { GuardedSocket } from './guarded-socket.ts';
import { HostedRoom, type RoomContext } from './hosted-room.ts';
import { LoadControl } from './load-control.ts';
import { describeLoad, LOAD_ADVICE, type LoadReport, loadFigures, watchLoad } from './load-report.ts';
import { Matchmaking } from './matchmaking.ts';
import { log } from './operator-log.ts';
import { HttpRefusal, loggedRefusal } from './refusal.ts';
import { readJoin, replyJson, replyRefusal } from './routes.ts';

/** The Colyseus frame round a message. */
const FRAME_BYTES = 2;
const JOIN_TIMEOUT_MS = 4500;
/** Time for the goodbyes to leave. */
const FLUSH_MS = 300;
/** For pages and requests, beside the sockets of the players. */
const SPARE_CONNECTIONS = 1000;
const SOCKET_PATH = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)$/;
/** Colyseus reports each client's mistake with a stack trace. Ours are reported where they are caught. */
const SILENT = { debug() {}, error() {}, info() {}, trace() {}, warn() {} };

export interface MatchOptions extends AdmissionOptions {
  readonly mostRooms: number;
  /** The share of a core that matches may fill, from 0 to 1. */
  readonly mostLoad: number;
  readonly drainSeconds: number;
  readonly redis?: URL;
  readonly redisTimeoutMs: number;
  /** Where clients reach this very process, when there are several. */
  readonly address?: string;
}

/** The game's side, handed in so that the simulation stays out of this part of the bundle. */
export interface HostedGame extends Pick<RoomContext, 'openRoom'> {
  /** The version of the protocol. */
  readonly protocol: string;
  /** Arena's version. A request to join may give it in place of the protocol's. */
  readonly version: string;
  /** The version of each mode that it hosts, by its id. */
  readonly modes: Readonly<Record<string, string>>;
  /** Throws an InputError. */
  checkMatchSettings(mode: string, settings: MatchSettings): unknown;
}

/**
 * The match server. A client posts to /join, passes admission control, and gets a Colyseus seat reservation from
 * matchmaking. Its WebSocket then reaches a HostedRoom, which wraps the Room of src/net/. It shares an HTTP server
 * with the site, and Colyseus allows only one in a process.
 */
export class MatchServer {
  private readonly options: MatchOptions;
  private readonly game: HostedGame;
  private readonly admission: AdmissionControl;
  private readonly load: LoadControl;
  private readonly refusals = new WeakMap<Socket, HttpRefusal>();
  private readonly rooms = new Set<HostedRoom>();
  private readonly matchmaking = new Matchmaking(() => this.checkVacancy());
  private isDraining = false;

  constructor(options: MatchOptions, game: HostedGame) {
    this.options = options;
    this.game = game;
    this.admission = new AdmissionControl(options);
    this.load = new LoadControl(options.mostLoad);
  }

  /** `intercept` sees each WebSocket first, and returns true if it has taken it. */
  async attachTo(
    server: Server,
    publicAddress?: string,
    intercept?: (request: IncomingMessage) => boolean,
  ): Promise<void> {
    const { redis, redisTimeoutMs, drainSeconds, mostClients } = this.options;
    // Colyseus reads this global, which Node 20 lacks.
    Object.assign(globalThis, { WebSocket });
    // It also leaves its writes to Redis unwatched, and an outage must not end the matches.
    process.on('unhandledRejection', (error) => redis || log(messageOf(error)));
    const { presence, directory } = redis
      ? await (await import('./redis.ts')).connectRedis(redis, redisTimeoutMs)
      : { presence: new LocalPresence(), directory: undefined };
    const transport = new WebSocketTransport({
      noServer: true,
      maxPayload: LIMITS.messageBytes + FRAME_BYTES,
      WebSocket: GuardedSocket,
    });
    const { rooms, load, refusals } = this;
    HostedRoom.context = { rooms, drainSeconds, load, directory, refusals, openRoom: this.game.openRoom };
    this.matchmaking.directory = directory;
    // Colyseus awaits its driver as rooms open and close, so the driver must never depend on Redis.
    const driver = new LocalDriver();
    const quiet = { greet: false, gracefullyShutdown: false, logger: SILENT };
    new ColyseusServer({ ...quiet, presence, driver, transport, publicAddress }).define(
      ROOM_NAME,
      HostedRoom,
    );
    await matchMaker.accept();
    await directory?.start();
    watchLoad(load, () => this.loadReport);
    server.maxConnections = mostClients + SPARE_CONNECTIONS;
    transport.attachToServer(server, {
      filter: (request) => !intercept?.(request) && this.admitsSocket(request),
    });
  }

  /** Returns false for a request that is not for the match server. */
  answer(route: string, request: IncomingMessage, response: ServerResponse): boolean {
    if (route === ROUTES.join && request.method === 'POST') {
      this.join(request, response).catch((error) => replyRefusal(response, error));
      return true;
    }
    if (route !== ROUTES.health || request.method === 'POST') return false;
    replyJson(response, this.isDraining ? 503 : 200, {
      game: 'deepfuse',
      status: this.status,
      version: this.game.version,
      protocol: this.game.protocol,
      modes: this.game.modes,
      ...this.loadReport,
    });
    return true;
  }

  /** Opens no more rooms, and resolves once those that are playing have finished, or have had their time. */
  async drain(): Promise<void> {
    this.isDraining = true;
    const timeUp = sleep(this.options.drainSeconds * 1000);
    void matchMaker.gracefullyShutdown().catch(() => {});
    const emptied = async (): Promise<void> => {
      while ([...this.rooms].some(({ room }) => room.isPlaying && !room.isClosed)) await sleep(100);
    };
    await Promise.race([emptied(), timeUp]);
  }

  async close(): Promise<void> {
    const hadRooms = this.rooms.size > 0;
    for (const { room } of this.rooms) room.close();
    if (!this.isDraining) void matchMaker.gracefullyShutdown().catch(() => {});
    this.isDraining = true;
    if (hadRooms || this.options.redis) await sleep(FLUSH_MS);
  }

  private get status(): 'draining' | 'degraded' | 'busy' | 'ok' {
    if (this.isDraining) return 'draining';
    if (this.matchmaking.directory?.isUp === false) return 'degraded';
    return this.load.isFull || this.load.isSlow ? 'busy' : 'ok';
  }

  private get loadReport(): LoadReport {
    return {
      rooms: this.rooms.size,
      matches: [...this.rooms].filter(({ room }) => room.isPlaying).length,
      clients: this.admission.clients,
      ...loadFigures(this.load),
    };
  }

  private checkVacancy(): void {
    if (this.isDraining) throw new HttpRefusal(503, reason('online-server.shutting-down'));
    const { mostRooms } = this.options;
    if (this.rooms.size >= mostRooms)
      throw loggedRefusal(
        503,
        reason('online-server.no-vacancy'),
        `all ${mostRooms} rooms are in use. Raise --max-rooms`,
      );
    if (this.load.isFull)
      throw loggedRefusal(
        503,
        reason('online-server.overloaded'),
        `${describeLoad(this.loadReport)}. ${LOAD_ADVICE}`,
      );
  }

  private async join(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { game } = this;
    const destination = await readJoin(request, [game.protocol, game.version]);
    // This comes first, since it is the one refusal that a client of any version can read.
    if (!destination) return replyJson(response, 409, { version: game.version });
    this.admission.checkJoin(request);
    if (destination.to !== 'existing' && !Object.hasOwn(game.modes, destination.mode))
      throw new HttpRefusal(404, reason('online-server.no-mode'));
    if ((destination.to === 'new' || destination.to === 'open') && destination.settings)
      game.checkMatchSettings(destination.mode, destination.settings);
    const reserving = this.matchmaking.reserve(destination, request.headers.origin ?? '');
    const reservation = await new Promise<object>((resolve, reject) => {
      const timer = setTimeout(reject, JOIN_TIMEOUT_MS);
      reserving.then(resolve, reject).finally(() => clearTimeout(timer));
    });
    replyJson(response, 200, reservation);
  }

  /** A socket is opened only if it has a seat reservation. */
  private admitsSocket(request: IncomingMessage): boolean {
    const { socket } = request;
    const [, roomId, sessionId] = SOCKET_PATH.exec(request.url ?? '') ?? [];
    if (!matchMaker.getLocalRoomById(roomId)?.hasReservedSeat?.(sessionId)) {
      socket
        .on('error', () => {})
        .end('HTTP/1.1 403 Refused\r\nconnection: close\r\n\r\n', () => socket.destroy());
      return false;
    }
    try {
      this.admission.admit(request, socket);
    } catch (error) {
      if (!(error instanceof HttpRefusal)) throw error;
      // Others took the last places since it asked. A page cannot read why a handshake failed, so the room tells it.
      this.refusals.set(socket, error);
    }
    return true;
  }
}
