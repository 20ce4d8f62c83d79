import { InputError } from '../../core/input-error.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import type { Request, RoomView } from '../messages.ts';
import { cleanName } from '../names.ts';
import { checkTerms } from '../terms.ts';
import { type Line, readServerMessage, type ServerMessage, writeJson } from '../wire.ts';
import { LiveMatch } from './live-match.ts';

export interface Identity {
  readonly key: string;
  readonly name: string;
  readonly watches: boolean;
}

export interface GuestListener {
  roomChanged(room: RoomView): void;
  matchBegan(match: LiveMatch): void;
  /** It ended while the client was away, and there is nothing left to show. */
  matchMissed(): void;
  replayCame(file: Uint8Array): void;
  notify(text: string): void;
  /** The last call. With no reason, the player asked to leave. */
  ended(reason: string): void;
}

/** A client's side of a room, across any number of connections. */
export class Guest {
  match: LiveMatch | undefined;
  hasEnded = false;
  private readonly definition: OnlineDefinition;
  private readonly identity: Identity;
  private readonly listener: GuestListener;
  private line: Line | undefined;
  /** The match whose replay has not come. */
  private awaits = 0;

  constructor(definition: OnlineDefinition, identity: Identity, listener: GuestListener) {
    this.definition = definition;
    this.identity = identity;
    this.listener = listener;
  }

  connect(line: Line): void {
    this.line = line;
    const awaits = this.match?.confirmed.hasDrifted ? this.match.serial : this.awaits;
    this.request({ kind: 'hello', ...this.identity, name: cleanName(this.identity.name), awaits });
  }

  disconnect(): void {
    this.line?.close();
    this.line = undefined;
  }

  request(request: Request): void {
    this.line?.send(writeJson(request));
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
      if (!this.hasEnded) this.hear(readServerMessage(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.end(`The server sent something that cannot be right: ${error.message}`);
    }
  }

  private hear(message: ServerMessage): void {
    const { listener, match } = this;
    switch (message.kind) {
      case 'room':
        listener.roomChanged({
          ...message.room,
          terms: checkTerms(this.definition.mode, message.room.terms),
        });
        break;
      case 'snapshot':
        // One who comes back too late has lost his seats.
        if (
          match?.serial === message.billing.serial &&
          match.ownSeats.length === message.billing.ownSeats.length
        ) {
          match.restore(message.billing, message.state);
          break;
        }
        this.match = new LiveMatch(this.definition, message.billing, message.state, (bytes) =>
          this.line?.send(bytes),
        );
        this.awaits = this.match.serial;
        listener.matchBegan(this.match);
        break;
      case 'batch':
        match?.receive(message.batch, message.receipt);
        break;
      case 'replay':
        if (this.awaits !== 0) listener.replayCame(message.file.slice());
        this.awaits = 0;
        break;
      case 'missed':
        this.match = undefined;
        this.awaits = 0;
        listener.matchMissed();
        break;
      case 'notice':
        listener.notify(message.text);
        break;
      case 'goodbye':
        this.end(message.reason);
        break;
    }
  }
}
