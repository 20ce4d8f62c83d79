import { InputError, messageOf } from '../../core/input-error.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { t } from '../../text/messages.ts';
import { cleanName } from '../../text/names.ts';
import { LIMITS } from '../limits.ts';
import { checkMatchSettings } from '../match-settings.ts';
import type { Request, RoomView } from '../messages.ts';
import { showReason } from '../reasons.ts';
import { type Connection, readServerMessage, type ServerMessage, writeJson } from '../wire.ts';
import { LiveMatch } from './live-match.ts';

export interface Identity {
  readonly key: string;
  readonly name: string;
  readonly watches: boolean;
}

export interface RoomClientListener {
  roomChanged(room: RoomView): void;
  matchStarted(match: LiveMatch): void;
  /** The match ended while the client was disconnected, and there is nothing left to show. */
  matchMissed(): void;
  replayReceived(file: Uint8Array): void;
  notify(text: string): void;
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
  /** The match whose replay has not come. */
  private awaitedMatch = 0;

  constructor(definition: OnlineDefinition, identity: Identity, listener: RoomClientListener) {
    this.definition = definition;
    this.identity = identity;
    this.listener = listener;
  }

  connect(connection: Connection): void {
    this.connection = connection;
    const awaitedMatch = this.match?.confirmed.isDesynced ? this.match.serial : this.awaitedMatch;
    const name = cleanName(this.identity.name, LIMITS.nameLength);
    this.request({ kind: 'hello', ...this.identity, name, awaitedMatch });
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

  private handle(message: ServerMessage): void {
    const { listener, match } = this;
    switch (message.kind) {
      case 'room':
        listener.roomChanged({
          ...message.room,
          settings: checkMatchSettings(this.definition.mode, message.room.settings),
        });
        break;
      case 'snapshot':
        // A client that reconnects too late has lost its seats, and starts again as a spectator.
        if (
          match?.serial === message.header.serial &&
          match.ownSeats.length === message.header.ownSeats.length
        ) {
          match.restore(message.header, message.state);
          break;
        }
        this.match = new LiveMatch(this.definition, message.header, message.state, (bytes) =>
          this.connection?.send(bytes),
        );
        this.awaitedMatch = this.match.serial;
        listener.matchStarted(this.match);
        break;
      case 'batch':
        match?.receive(message.batch, message.ack);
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
