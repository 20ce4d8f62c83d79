import { InputError } from '../../core/input-error.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { LIMITS, UPDATE_INTERVAL_MS } from '../limits.ts';
import { contentHashOf, versionOf } from '../match-settings.ts';
import {
  type Hello,
  type LobbyRequest,
  type MatchSettings,
  NOBODY,
  type RoomEvent,
  type RoomView,
  seatsOf,
} from '../messages.ts';
import { badRequest, type Reason, reason } from '../reasons.ts';
import {
  type ClientMessage,
  type Connection,
  packBatch,
  readClientMessage,
  writeBatch,
  writeContent,
  writeJson,
  writeReplayFile,
} from '../wire.ts';
import { Lobby, type Member } from './lobby.ts';
import { Match, PATIENCE_MS } from './match.ts';
import { type Peer, Peers } from './peers.ts';
import type { Player } from './player.ts';

const HEARTBEAT_MS = 1000;
const RESYNC_EVERY_MS = 500;
const QUICK_WAIT_MS = 20_000;
/** How long a match waits for a player who has just dropped. It is enough for a reload. */
const GRACE_MS = 4000;
const WAITING_NOTICE = { afterMs: 500, everyMs: 4000 };
const NO_ACK = { applied: 0, received: 0 };
const SHUTTING_DOWN = reason('online-server.shutting-down');

/** What the server has time for. */
export interface Capacity {
  /** Asked at each update while a match is due. Matches of one `kind` cost about the same. */
  mayStart(kind: string): boolean;
  mayHurry(): boolean;
}

export interface RoomOptions {
  readonly code: string;
  /** Open to strangers, with no host. It starts by itself. */
  readonly isQuick: boolean;
  /** A link named it, and it did not exist. */
  readonly isFromLink?: boolean;
  readonly settings?: MatchSettings;
  /** The serial of its first match, which must differ from those of any earlier room with this code. */
  readonly firstSerial: number;
  /** It must be unguessable. */
  newSeed(): string;
  readonly capacity?: Capacity;
  keepReplay?(file: Uint8Array): void;
}

/**
 * The server's side of a room: its lobby, its matches and its peers. It knows no sockets and no clock. The server
 * passes each message to `receive`, and calls `update` at a fixed interval.
 */
export class Room {
  isClosed = false;
  /** The one being played, or else the last. */
  match: Match | undefined;
  private readonly lobby: Lobby;
  private readonly definition: OnlineDefinition;
  private readonly options: RoomOptions;
  private readonly peers = new Peers();
  private readonly byConnection = new Map<Connection, Peer>();
  private arrivals = 0;
  private nowMs = 0;
  private activeAtMs = 0;
  private startsAtMs: number | undefined;
  private waitedMs = 0;
  private hasChanged = false;
  private isDraining = false;

  constructor(definition: OnlineDefinition, options: RoomOptions) {
    this.definition = definition;
    this.options = options;
    this.lobby = new Lobby(definition, options.settings ?? {}, !options.isQuick);
  }

  get isPlaying(): boolean {
    return this.match?.game.isOver === false;
  }

  /** Whether it has no members, and no match that someone who dropped may still come back to. */
  get isEmpty(): boolean {
    const { current, departed } = this.peers;
    const waitMs = this.isPlaying ? Math.min(this.match?.playedMs ?? 0, LIMITS.waitMs) : 0;
    const isAwaited = ({ hasQuit, awaySinceMs }: Peer): boolean =>
      !hasQuit && this.nowMs - awaySinceMs < waitMs;
    return current.size === 0 && ![...departed].some(isAwaited);
  }

  /** How many strangers could be seated at once. */
  get openSeats(): number {
    return this.options.isQuick && !this.isPlaying && !this.isClosed ? this.lobby.freeSeats : 0;
  }

  knows(connection: Connection): boolean {
    return this.byConnection.has(connection);
  }

  /** A bad message gets its sender removed. Anything that this throws is a bug in the room. */
  receive(connection: Connection, bytes: Uint8Array): void {
    try {
      this.handle(connection, readClientMessage(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.kick(connection, badRequest(error));
    }
  }

  /** Call when a connection has closed. Its peer may still reconnect. */
  drop(connection: Connection): void {
    const peer = this.byConnection.get(connection);
    if (!peer) return;
    this.byConnection.delete(connection);
    peer.connection = undefined;
    peer.awaySinceMs = this.nowMs;
    peer.member.isAway = true;
    this.playerOf(peer)?.drop('away');
    this.hasChanged = true;
  }

  kick(connection: Connection, why?: Reason): void {
    const peer = this.byConnection.get(connection);
    if (peer) {
      peer.hasQuit = true;
      this.remove(peer);
    }
    sayGoodbye(connection, why);
  }

  /** Call every UPDATE_INTERVAL_MS. */
  update(): void {
    if (this.isClosed) return;
    this.nowMs += UPDATE_INTERVAL_MS;
    for (const peer of this.peers.current) if (!peer.connection) this.checkAbsence(peer);
    if (this.match && this.isPlaying) this.play(this.match);
    else if (this.isDue()) this.beginOrWait();
    else this.waitedMs = 0;
    this.sendSnapshots();
    this.sendRoom();

    if (this.isDraining && (!this.isPlaying || this.peers.current.size === 0)) this.close(SHUTTING_DOWN);
    else if (this.nowMs - this.activeAtMs > LIMITS.idleMs) this.close(reason('online-server.room-idle'));
    else if (this.match && this.match.nextTick > this.match.game.rules.timeoutTicks)
      this.close(reason('online-server.match-too-long'));
  }

  /** Lets the match finish, and then closes. */
  drain(seconds: number): void {
    this.isDraining = true;
    if (this.isPlaying)
      this.broadcast({ kind: 'notice', reason: reason('online-server.draining', { seconds }) });
    else this.close(SHUTTING_DOWN);
  }

  close(why = SHUTTING_DOWN): void {
    this.isClosed = true;
    for (const connection of [...this.byConnection.keys()]) this.kick(connection, why);
  }

  private handle(connection: Connection, message: ClientMessage): void {
    const peer = this.byConnection.get(connection);
    if ((message.kind === 'hello') === (peer !== undefined))
      throw new InputError('a connection must begin with one hello');
    if (message.kind === 'hello') this.handleHello(connection, message);
    if (!peer || message.kind === 'hello') return;
    const { match } = this;
    if (message.kind === 'command') {
      // A command for a match that has just ended is not an error.
      if (match?.serial !== message.match || !this.isPlaying) return;
      match.players.get(peer.member.id)?.receive(message.command, match.nextTick);
      if (message.command.words.some((word) => word !== this.definition.online.stopWord))
        this.activeAtMs = this.nowMs;
    } else if (message.kind === 'resync') {
      peer.needsSnapshot = match !== undefined;
    } else if (message.kind === 'bye') {
      this.kick(connection);
    } else {
      this.handleLobbyRequest(peer, message);
    }
  }

  private handleHello(connection: Connection, hello: Hello): void {
    const { peers, match } = this;
    const { mode } = this.definition;
    if (hello.mode !== mode.id) {
      connection.send(writeJson({ kind: 'otherMode', mode: mode.id }));
      connection.close();
      return;
    }
    const known = peers.recognise(hello, (peer) => this.isInUse(peer));
    const refusal = this.refusalOf(hello, known === undefined);
    if (refusal) {
      sayGoodbye(connection, refusal);
      return;
    }
    const peer = known ?? this.addPeer(hello);
    if (peer.connection) {
      const old = peer.connection;
      this.drop(old);
      sayGoodbye(old, reason('online-server.other-tab'));
    }
    if (peers.departed.delete(peer)) {
      peers.current.add(peer);
      this.lobby.admit(peer.member, this.playerOf(peer)?.seats ?? []);
    }
    const content = mode.content?.content;
    if (content?.pack && hello.contentHash !== contentHashOf(mode)) connection.send(writeContent(content));
    peer.connection = connection;
    peer.tabKey = hello.key;
    peer.hasQuit = peer.member.isAway = false;
    peer.wantsResults ||= this.isPlaying;
    peer.needsSnapshot = peer.wantsResults || match?.serial === hello.awaitedMatch;
    if (hello.awaitedMatch !== 0 && !peer.needsSnapshot) connection.send(writeJson({ kind: 'missed' }));
    peer.resyncedAtMs = -Infinity;
    this.byConnection.set(connection, peer);
    this.noteActivity();
  }

  private refusalOf({ version }: Hello, isStranger: boolean): Reason | undefined {
    const theirs = versionOf(this.definition.mode);
    if (version !== theirs) return reason('online-server.other-version', { theirs, ours: version });
    if (this.isClosed) return reason('online-server.room-closed');
    const isFull = isStranger && this.peers.isFull;
    return isFull ? reason('online-server.room-full', { most: LIMITS.members }) : undefined;
  }

  private addPeer(hello: Hello): Peer {
    this.arrivals++;
    this.startCountdown();
    return this.peers.add(this.lobby.add(hello.name, hello.watches), hello);
  }

  private playerOf({ member }: Peer): Player | undefined {
    return this.match?.players.get(member.id);
  }

  /** In a match, a tab that is hidden or frozen is not, though its connection is still open. */
  private isInUse(peer: Peer): boolean {
    const player = this.isPlaying ? this.playerOf(peer) : undefined;
    return peer.connection !== undefined && (player?.presence ?? 'present') === 'present';
  }

  private handleLobbyRequest(peer: Peer, request: LobbyRequest): void {
    const notice = this.lobby.handle(peer.member, request);
    for (const [connection, { member }] of this.byConnection)
      if (notice?.to.includes(member.id))
        connection.send(writeJson({ kind: 'notice', reason: notice.reason }));
    if (!this.isPlaying && (request.kind === 'leaveResults' || request.kind === 'ready'))
      peer.wantsResults = false;
    if (peer.member.isReady) this.startCountdown();
    this.noteActivity();
  }

  private noteActivity(): void {
    this.activeAtMs = this.nowMs;
    this.hasChanged = true;
  }

  private remove(peer: Peer): void {
    const { lobby, peers } = this;
    // Those who got ready meant to play with this one, and not with a bot.
    if (lobby.players.includes(peer.member)) lobby.clearReady();
    if (peer.connection) this.drop(peer.connection);
    peers.current.delete(peer);
    lobby.remove(peer.member);
    this.playerOf(peer)?.drop('gone');
    if (this.playerOf(peer)) peers.departed.add(peer);
    this.hasChanged = true;
  }

  private checkAbsence(peer: Peer): void {
    const awayMs = this.nowMs - peer.awaySinceMs;
    if (awayMs > LIMITS.returnMs) this.remove(peer);
    if (awayMs !== GRACE_MS || !this.lobby.seats.includes(peer.member.id)) return;
    // It was no reload. Whether to play without them is for the others to say.
    this.lobby.clearReady();
    this.hasChanged = true;
  }

  private startCountdown(): void {
    if (this.options.isQuick && !this.isPlaying) this.startsAtMs ??= this.nowMs + QUICK_WAIT_MS;
  }

  private isDue(): boolean {
    if (!this.match && this.lobby.players.length > 0) this.startCountdown();
    const { lobby, startsAtMs } = this;
    if (lobby.isReady) return ![...this.peers.current].some((peer) => this.hasJustDropped(peer));
    if (startsAtMs === undefined) return false;
    if (lobby.players.length === 0) this.startsAtMs = undefined;
    // Before a rematch, even a full room waits, so that people have time to leave.
    const isFirstAndFull = !this.match && lobby.freeSeats === 0;
    return lobby.players.length > 0 && (isFirstAndFull || this.nowMs >= startsAtMs);
  }

  private hasJustDropped({ connection, member, awaySinceMs }: Peer): boolean {
    return !connection && this.lobby.seats.includes(member.id) && this.nowMs - awaySinceMs < GRACE_MS;
  }

  private beginOrWait(): void {
    const { settings, seats } = this.lobby;
    const kind = [
      this.definition.mode.id,
      settings.rules,
      settings.difficulty,
      seats.length,
      seatsOf(seats, NOBODY).length,
    ].join();
    if (this.options.capacity?.mayStart(kind) ?? true) {
      this.begin();
      return;
    }
    this.waitedMs += UPDATE_INTERVAL_MS;
    if (this.waitedMs % WAITING_NOTICE.everyMs === WAITING_NOTICE.afterMs)
      this.broadcast({ kind: 'notice', reason: reason('online-server.match-queued') });
  }

  private begin(): void {
    this.waitedMs = 0;
    const serial = this.match ? this.match.serial + 1 : this.options.firstSerial;
    this.match = new Match(this.definition, serial, this.lobby.takeLineup(), this.options.newSeed());
    this.startsAtMs = undefined;
    this.hasChanged = true;
    this.peers.departed.clear();
    for (const peer of this.peers.current) {
      peer.needsSnapshot = peer.wantsResults = true;
      peer.resyncedAtMs = -Infinity;
      if (!peer.connection) this.playerOf(peer)?.drop('away');
    }
  }

  private play(match: Match): void {
    const isWaiting = this.definition.online.isCooperative
      ? !match.isAnyonePresent
      : this.byConnection.size === 0;
    const packed = packBatch(match.update(isWaiting, this.options.capacity?.mayHurry()));
    for (const peer of this.peers.current) {
      const { connection, needsSnapshot } = peer;
      const ack = this.playerOf(peer)?.takeAck() ?? NO_ACK;
      if (needsSnapshot) continue;
      connection?.send(writeBatch(packed, ack));
      if (match.game.isOver) connection?.send(writeReplayFile(match.replay));
    }
    if (!isWaiting && match.heldUpMs === PATIENCE_MS.whole - PATIENCE_MS.warning) {
      const seconds = PATIENCE_MS.warning / 1000;
      this.broadcast({ kind: 'notice', reason: reason('online-server.going-on', { seconds }) });
    }
    if (!match.game.isOver) return;
    this.options.keepReplay?.(match.replay);
    this.hasChanged = true;
  }

  private sendSnapshots(): void {
    const { match } = this;
    for (const peer of this.peers.current) {
      const { connection, needsSnapshot, resyncedAtMs, member } = peer;
      if (!match || !connection || !needsSnapshot || this.nowMs - resyncedAtMs < RESYNC_EVERY_MS) continue;
      peer.needsSnapshot = false;
      peer.resyncedAtMs = this.nowMs;
      connection.send(match.snapshotFor(member.id));
      if (match.game.isOver) connection.send(writeReplayFile(match.replay));
    }
  }

  /** At most once an update, however much has changed. */
  private sendRoom(): void {
    const isOnTheSecond = this.nowMs % HEARTBEAT_MS === 0;
    if (this.hasChanged || (isOnTheSecond && this.startsAtMs !== undefined)) {
      for (const [connection, { member }] of this.byConnection)
        connection.send(writeJson({ kind: 'room', room: this.viewFor(member) }));
    } else if (isOnTheSecond && !this.isPlaying) {
      this.broadcast({ kind: 'heartbeat' });
    }
    this.hasChanged = false;
  }

  private viewFor({ id }: Member): RoomView {
    const { match, lobby, options } = this;
    const { settings, members, seats, names, freeSeats, host } = lobby;
    const stayers = [NOBODY, ...lobby.players.map((player) => player.id)];
    return {
      code: options.code,
      mode: this.definition.mode.id,
      isQuick: options.isQuick,
      isNewFromLink: options.isFromLink === true && this.arrivals === 1 && !match,
      settings,
      pack: this.definition.mode.content?.content.pack?.title,
      members,
      seats,
      names,
      freeSeats,
      missing: match?.lineup.names.filter((_, seat) => !stayers.includes(match.lineup.holders[seat])) ?? [],
      host,
      you: id,
      isPlaying: this.isPlaying,
      startsInSeconds: Math.max(0, Math.ceil(((this.startsAtMs ?? 0) - this.nowMs) / 1000)),
    };
  }

  private broadcast(event: RoomEvent): void {
    const bytes = writeJson(event);
    for (const connection of this.byConnection.keys()) connection.send(bytes);
  }
}

function sayGoodbye(connection: Connection, why?: Reason): void {
  connection.send(writeJson({ kind: 'goodbye', reason: why }));
  connection.close();
}
