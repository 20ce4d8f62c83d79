import { InputError } from '../../core/input-error.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { BEAT_MS, LIMITS } from '../limits.ts';
import type { MatchSettings, News, Request, RoomView } from '../messages.ts';
import {
  type ClientMessage,
  type Line,
  packBatch,
  readClientMessage,
  writeBatch,
  writeJson,
  writeReplayFile,
} from '../wire.ts';
import { Lobby, type Member } from './lobby.ts';
import { Match } from './match.ts';

const PULSE_MS = 1000;
const REPAIR_EVERY_MS = 500;
const QUICK_WAIT_MS = 20_000;
/** Long enough for a reload, so that a match does not start behind someone's back. */
const GRACE_MS = 4000;
const NO_RECEIPT = { applied: 0, heard: 0 };
const SHUTTING_DOWN = 'The server is shutting down.';

export interface RoomOptions {
  readonly code: string;
  /** Open to strangers, with no host. It starts by itself. */
  readonly isQuick: boolean;
  readonly terms?: MatchSettings;
  /** Of its first match. A client must not take it for one of an earlier room with this code. */
  readonly firstSerial: number;
  /** One that nobody can guess. */
  newSeed(): string;
  keepReplay?(file: Uint8Array): void;
}

/** A member, as the server alone knows him. */
interface Visitor {
  readonly member: Member;
  readonly key: string;
  line: Line | undefined;
  awaySinceMs: number;
  needsSnapshot: boolean;
  repairedAtMs: number;
}

/** A room, from its first visitor to its last. It knows no sockets and no clock: it is given lines and beats. */
export class Room {
  isClosed = false;
  /** The one being played, or else the last. */
  match: Match | undefined;
  private readonly lobby: Lobby;
  private readonly definition: OnlineDefinition;
  private readonly options: RoomOptions;
  private readonly visitors = new Set<Visitor>();
  private readonly byLine = new Map<Line, Visitor>();
  private nowMs = 0;
  private activeAtMs = 0;
  private startsAtMs: number | undefined;
  private hasChanged = false;
  private isDraining = false;

  constructor(definition: OnlineDefinition, options: RoomOptions) {
    this.definition = definition;
    this.options = options;
    this.lobby = new Lobby(definition.mode, options.terms ?? {}, !options.isQuick);
  }

  get isPlaying(): boolean {
    return this.match?.game.isOver === false;
  }

  get isEmpty(): boolean {
    return this.visitors.size === 0;
  }

  /** How many strangers could be seated at once. */
  get openSeats(): number {
    return this.options.isQuick && !this.isPlaying && !this.isClosed ? this.lobby.freeSeats : 0;
  }

  knows(line: Line): boolean {
    return this.byLine.has(line);
  }

  /** A bad message costs its sender his place. Anything else that this throws is a fault of the room. */
  hear(line: Line, bytes: Uint8Array): void {
    try {
      this.obey(line, readClientMessage(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.dismiss(line, `The server refused a message: ${error.message.slice(0, 200)}`);
    }
  }

  /** For a line that has closed. Its visitor may come back. */
  drop(line: Line): void {
    const visitor = this.byLine.get(line);
    if (!visitor) return;
    this.byLine.delete(line);
    visitor.line = undefined;
    visitor.awaySinceMs = this.nowMs;
    visitor.member.isAway = true;
    this.match?.players.get(visitor.member.id)?.drop();
    this.hasChanged = true;
  }

  dismiss(line: Line, reason: string): void {
    const visitor = this.byLine.get(line);
    if (visitor) this.remove(visitor);
    sayGoodbye(line, reason);
  }

  /** Call every BEAT_MS. */
  beat(): void {
    if (this.isClosed) return;
    this.nowMs += BEAT_MS;
    for (const visitor of this.visitors)
      if (!visitor.line && this.nowMs - visitor.awaySinceMs > LIMITS.returnMs) this.remove(visitor);
    if (this.match && this.isPlaying) this.play(this.match);
    else if (this.isDue()) this.begin();
    this.sendSnapshots();
    this.sendRoom();

    if (this.isDraining && !this.isPlaying) this.close(SHUTTING_DOWN);
    else if (this.nowMs - this.activeAtMs > LIMITS.idleMs)
      this.close('The room closed, since nobody was playing.');
    else if (this.match && this.match.nextTick > this.match.game.rules.timeoutTicks)
      this.close('The match went on too long, and was called off.');
  }

  /** Lets the match finish, and then closes. */
  drain(seconds: number): void {
    this.isDraining = true;
    if (this.isPlaying)
      this.tellAll({ kind: 'notice', text: `${SHUTTING_DOWN} This match has ${seconds} s to finish.` });
    else this.close(SHUTTING_DOWN);
  }

  close(reason = SHUTTING_DOWN): void {
    this.isClosed = true;
    for (const line of [...this.byLine.keys()]) this.dismiss(line, reason);
  }

  private obey(line: Line, message: ClientMessage): void {
    const visitor = this.byLine.get(line);
    if ((message.kind === 'hello') === (visitor !== undefined))
      throw new InputError('a connection must begin with one hello');
    if (message.kind === 'hello') this.welcome(line, message);
    if (!visitor || message.kind === 'hello') return;
    const { match } = this;
    if (message.kind === 'order') {
      // One for a match that has just ended is no fault.
      if (match?.serial !== message.match || !this.isPlaying) return;
      match.players.get(visitor.member.id)?.hear(message.order, match.nextTick);
      if (message.order.words.some((word) => word !== this.definition.online.stopWord))
        this.activeAtMs = this.nowMs;
    } else if (message.kind === 'repair') {
      visitor.needsSnapshot = match !== undefined;
    } else if (message.kind === 'bye') {
      this.dismiss(line, '');
    } else {
      const refusal = this.lobby.obey(visitor.member, message);
      if (refusal) line.send(writeJson({ kind: 'notice', text: refusal }));
      if (visitor.member.isReady) this.startCountdown();
      this.noteActivity();
    }
  }

  private welcome(line: Line, { key, name, watches, awaits }: Extract<Request, { kind: 'hello' }>): void {
    let visitor = [...this.visitors].find((other) => other.key === key);
    if (this.isClosed || (!visitor && this.visitors.size >= LIMITS.members)) {
      sayGoodbye(
        line,
        this.isClosed ? 'The room has closed.' : `The room is full: it holds ${LIMITS.members}.`,
      );
      return;
    }
    if (visitor?.line) {
      const old = visitor.line;
      this.drop(old);
      sayGoodbye(old, 'You have joined this room from another tab.');
    }
    if (!visitor) {
      const member = this.lobby.add(name, watches);
      visitor = { member, key, line, awaySinceMs: 0, needsSnapshot: false, repairedAtMs: 0 };
      this.visitors.add(visitor);
      this.startCountdown();
    }
    visitor.line = line;
    visitor.member.isAway = false;
    visitor.needsSnapshot = this.isPlaying || this.match?.serial === awaits;
    if (awaits !== 0 && !visitor.needsSnapshot) line.send(writeJson({ kind: 'missed' }));
    visitor.repairedAtMs = -Infinity;
    this.byLine.set(line, visitor);
    this.noteActivity();
  }

  private noteActivity(): void {
    this.activeAtMs = this.nowMs;
    this.hasChanged = true;
  }

  private remove(visitor: Visitor): void {
    if (visitor.line) this.drop(visitor.line);
    this.visitors.delete(visitor);
    this.lobby.remove(visitor.member);
    this.match?.players.delete(visitor.member.id);
    this.hasChanged = true;
  }

  private startCountdown(): void {
    if (this.options.isQuick && !this.isPlaying) this.startsAtMs ??= this.nowMs + QUICK_WAIT_MS;
  }

  private isDue(): boolean {
    if (!this.match && this.lobby.players.length > 0) this.startCountdown();
    const { lobby, startsAtMs } = this;
    if (lobby.isReady) return ![...this.visitors].some((visitor) => this.hasJustDropped(visitor));
    if (startsAtMs === undefined) return false;
    if (lobby.players.length === 0) this.startsAtMs = undefined;
    // For a rematch, a full room still gets its time to leave.
    const isFirstAndFull = !this.match && lobby.freeSeats === 0;
    return lobby.players.length > 0 && (isFirstAndFull || this.nowMs >= startsAtMs);
  }

  private hasJustDropped({ line, member, awaySinceMs }: Visitor): boolean {
    return !line && this.lobby.seats.includes(member.id) && this.nowMs - awaySinceMs < GRACE_MS;
  }

  private begin(): void {
    const serial = this.match ? this.match.serial + 1 : this.options.firstSerial;
    this.match = new Match(this.definition, serial, this.lobby.takeLineup(), this.options.newSeed());
    this.startsAtMs = undefined;
    this.hasChanged = true;
    for (const visitor of this.visitors) {
      visitor.needsSnapshot = true;
      visitor.repairedAtMs = -Infinity;
      if (!visitor.line) this.match.players.get(visitor.member.id)?.drop();
    }
  }

  private play(match: Match): void {
    const packed = packBatch(match.beat());
    for (const { member, line, needsSnapshot } of this.visitors) {
      const receipt = match.players.get(member.id)?.endBeat() ?? NO_RECEIPT;
      if (needsSnapshot) continue;
      line?.send(writeBatch(packed, receipt));
      if (match.game.isOver) line?.send(writeReplayFile(match.replay));
    }
    if (!match.game.isOver) return;
    this.options.keepReplay?.(match.replay);
    this.hasChanged = true;
  }

  private sendSnapshots(): void {
    const { match } = this;
    for (const visitor of this.visitors) {
      const { line, needsSnapshot, repairedAtMs, member } = visitor;
      if (!match || !line || !needsSnapshot || this.nowMs - repairedAtMs < REPAIR_EVERY_MS) continue;
      visitor.needsSnapshot = false;
      visitor.repairedAtMs = this.nowMs;
      line.send(match.snapshotFor(member.id));
      if (match.game.isOver) line.send(writeReplayFile(match.replay));
    }
  }

  /** At most once a beat, however much has changed. */
  private sendRoom(): void {
    const isOnTheSecond = this.nowMs % PULSE_MS === 0;
    if (this.hasChanged || (isOnTheSecond && this.startsAtMs !== undefined)) {
      for (const [line, { member }] of this.byLine)
        line.send(writeJson({ kind: 'room', room: this.viewFor(member) }));
    } else if (isOnTheSecond && !this.isPlaying) {
      this.tellAll({ kind: 'pulse' });
    }
    this.hasChanged = false;
  }

  private viewFor({ id }: Member): RoomView {
    const { terms, members, seats, host } = this.lobby;
    const { code, isQuick } = this.options;
    const startsInSeconds = Math.max(0, Math.ceil(((this.startsAtMs ?? 0) - this.nowMs) / 1000));
    return {
      code,
      isQuick,
      terms,
      members,
      seats,
      host,
      you: id,
      isPlaying: this.isPlaying,
      startsInSeconds,
    };
  }

  private tellAll(news: News): void {
    const bytes = writeJson(news);
    for (const line of this.byLine.keys()) line.send(bytes);
  }
}

function sayGoodbye(line: Line, reason: string): void {
  line.send(writeJson({ kind: 'goodbye', reason }));
  line.close();
}
