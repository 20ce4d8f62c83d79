import { InputError, messageOf } from '../../core/input-error.ts';
import { withContent, withoutPack } from '../../engine/content/with-content.ts';
import type { Mode } from '../../engine/mode.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { t } from '../../text/messages.ts';
import { cleanName } from '../../text/names.ts';
import { LIMITS } from '../limits.ts';
import { checkMatchSettings, contentHashOf, versionOf } from '../match-settings.ts';
import type { Request, RoomView } from '../messages.ts';
import { showReason } from '../reasons.ts';
import {
  type Ack,
  type Batch,
  type Connection,
  readServerMessage,
  type ServerMessage,
  writeJson,
} from '../wire.ts';
import { LiveMatch } from './live-match.ts';
import { newsOfMembers, newsOfSeats } from './news.ts';

export interface Identity {
  readonly key: string;
  readonly deviceKey?: string;
  readonly name: string;
  readonly watches: boolean;
}

export interface RoomClientListener {
  /** `mode` has the server's content, which may be another pack's than the client's own. */
  roomChanged(room: RoomView, mode: Mode): void;
  matchStarted(match: LiveMatch): void;
  /** The match ended while the client was disconnected, and there is nothing left to show. */
  matchMissed(): void;
  replayReceived(file: Uint8Array): void;
  notify(text: string): void;
  /** Someone has left, or come back. */
  announce(text: string): void;
  /** The last call, in place of `ended`: the room plays another mode than the one that the client came with. */
  otherModeFound(mode: string): void;
  /** The last call. With no reason, the player asked to leave. */
  ended(reason: string): void;
}

/** A client's side of a room, across any number of connections. */
export class RoomClient {
  match: LiveMatch | undefined;
  hasEnded = false;
  private readonly definition: OnlineDefinition;
  private readonly identity: Identity;
  private readonly listener: RoomClientListener;
  private connection: Connection | undefined;
  private room: RoomView | undefined;
  /** With the content that the room plays, once that is known. */
  private roomMode: Mode;
  /** The match whose replay has not come. */
  private awaitedMatch = 0;

  constructor(definition: OnlineDefinition, identity: Identity, listener: RoomClientListener) {
    this.definition = definition;
    this.roomMode = definition.mode;
    this.identity = identity;
    this.listener = listener;
  }

  connect(connection: Connection): void {
    this.connection = connection;
    const awaitedMatch = this.match?.confirmed.isDesynced ? this.match.serial : this.awaitedMatch;
    const name = cleanName(this.identity.name, LIMITS.nameLength);
    const mode = this.roomMode;
    const loaded = { mode: mode.id, version: versionOf(mode), contentHash: contentHashOf(mode) };
    this.request({ kind: 'hello', ...this.identity, ...loaded, name, awaitedMatch });
  }

  disconnect(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  request(request: Request): void {
    this.connection?.send(writeJson(request));
  }

  end(reason: string): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.request({ kind: 'bye' });
    this.disconnect();
    this.listener.ended(reason);
  }

  receive(bytes: Uint8Array): void {
    try {
      if (!this.hasEnded) this.handle(readServerMessage(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.end(t('online-trouble.bad-message', { cause: messageOf(error) }));
    }
  }

  private followRoom(sent: RoomView): void {
    const { mode } = this.definition;
    if (sent.mode !== mode.id) throw new InputError('it has changed its mode');
    const before = this.room;
    const lacksPack = sent.pack !== undefined && sent.pack !== mode.content?.content.pack?.title;
    if (sent.pack === undefined) this.roomMode = withoutPack(mode);
    this.room = { ...sent, settings: checkMatchSettings(this.roomMode, sent.settings) };
    this.listener.roomChanged(this.room, this.roomMode);
    if (lacksPack && !before) this.announce(t('packs-room', { title: cleanName(sent.pack ?? '') }));
    // A client that was gone too long is a new member, and has no news of its old self.
    if (before?.you === sent.you) this.announce(newsOfMembers(before, this.room));
  }

  private followMatch(match: LiveMatch, batch: Batch, ack: Ack): void {
    const { names } = match;
    match.receive(batch, ack);
    if (match.names !== names) this.announce(newsOfSeats(names, match));
  }

  private announce(news: string): void {
    if (news) this.listener.announce(news);
  }

  private handle(message: ServerMessage): void {
    const { listener, match } = this;
    switch (message.kind) {
      case 'room':
        this.followRoom(message.room);
        break;
      case 'content':
        this.roomMode = withContent(this.definition.mode, message.content);
        break;
      case 'otherMode':
        if (this.room || message.mode === this.definition.mode.id)
          throw new InputError('it has changed its mode');
        this.hasEnded = true;
        this.disconnect();
        listener.otherModeFound(message.mode);
        break;
      case 'snapshot':
        // A client whose seats another tab has taken starts again as a spectator.
        if (
          match?.serial === message.header.serial &&
          match.ownSeats.length === message.header.ownSeats.length
        ) {
          match.restore(message);
          break;
        }
        this.match = new LiveMatch(this.definition, message, (bytes) => this.connection?.send(bytes));
        this.awaitedMatch = this.match.serial;
        listener.matchStarted(this.match);
        break;
      case 'batch':
        if (match) this.followMatch(match, message.batch, message.ack);
        break;
      case 'replay':
        if (this.awaitedMatch !== 0) listener.replayReceived(message.file.slice());
        this.awaitedMatch = 0;
        break;
      case 'missed':
        this.match = undefined;
        this.awaitedMatch = 0;
        listener.matchMissed();
        break;
      case 'notice':
        listener.notify(showReason(message.reason));
        break;
      case 'goodbye':
        this.end(message.reason ? showReason(message.reason) : '');
        break;
    }
  }
}
