import type { GuestListener } from './client/guest.ts';
import type { LobbyRequest, MatchSettings } from './messages.ts';

// What the shell asks of a platform that can play online.

/** The routes of a server, beside the files of its site. */
export const ROUTES = { health: 'health', join: 'join' } as const;
/** The name of the Colyseus room, and the type of its one kind of message. */
export const ROOM_NAME = 'match';
export const MESSAGE_TYPE = 0;

export type Destination =
  | { readonly to: 'new'; readonly terms?: MatchSettings }
  | { readonly to: 'quick' }
  /** `open` makes the room, on those terms, if there is none. */
  | { readonly to: 'open' | 'existing'; readonly code: string; readonly terms?: MatchSettings };

export interface Trip {
  /** As the player typed it, or empty for the platform's own. */
  readonly server: string;
  readonly destination: Destination;
  readonly name: string;
  readonly watches: boolean;
}

export interface VisitListener extends GuestListener {
  /** While it is false, the visit is trying to get back in. */
  connectionChanged(isUp: boolean): void;
}

export interface Visit {
  request(request: LobbyRequest): void;
  leave(): void;
}

export interface Network {
  /** Resolves to why nobody can play on that server, or to empty. */
  probe(server: string): Promise<string>;
  visit(trip: Trip, listener: VisitListener): Visit;
}
