import type { OnlineDefinition } from '../modes/mode-definition.ts';
import type { RoomClientListener } from './client/room-client.ts';
import type { LobbyRequest, MatchSettings } from './messages.ts';

// Online play: an authoritative server, with client-side prediction and rollback. `host/` runs rooms and the true
// game. `client/` predicts ahead of the server, and rolls back as confirmed ticks arrive. Neither end knows
// sockets or clocks: both are handed a Connection (wire.ts) and the time, so tests run whole rooms in one
// process. docs/online.md describes the protocol.
//
// This file is what the shell asks of a platform that can play online.

/** The routes of a server, beside the files of its site. */
export const ROUTES = { health: 'health', join: 'join' } as const;
/** The name of the Colyseus room, and the type of its one kind of message. */
export const ROOM_NAME = 'match';
export const MESSAGE_TYPE = 0;

export type Destination =
  | { readonly to: 'new'; readonly settings?: MatchSettings }
  | { readonly to: 'quick' }
  /** `open` creates the room, with those settings, if it does not exist. */
  | { readonly to: 'open' | 'existing'; readonly code: string; readonly settings?: MatchSettings };

/** What a client asks a server for. A room that is made for it plays this mode. */
export type RoomRequest = Destination & { readonly mode: string };

export interface JoinOptions {
  /** The room turns the client away if it plays another mode, and says which. */
  readonly definition: OnlineDefinition;
  /** As the player typed it, or empty for the platform's default. */
  readonly server: string;
  readonly destination: Destination;
  readonly name: string;
  readonly watches: boolean;
}

export interface RoomListener extends RoomClientListener {
  /** While `isUp` is false, the client is trying to reconnect. */
  connectionChanged(isUp: boolean): void;
}

export interface RoomHandle {
  request(request: LobbyRequest): void;
  leave(): void;
}

/** A link to the game, for other devices to open. */
export interface Invitation {
  readonly url: string;
  /** The rows of its QR code, margin included, with `#` for dark. */
  readonly qrCode: readonly string[];
  /** Only this machine can open it. */
  readonly isLocal: boolean;
}

export interface Network {
  invite(link: Readonly<Record<string, string>>): Invitation;
  /** Resolves to the reason why nobody can play the mode on that server, or to an empty string if they can. */
  probe(server: string, definition: OnlineDefinition): Promise<string>;
  join(joinOptions: JoinOptions, listener: RoomListener): RoomHandle;
}
