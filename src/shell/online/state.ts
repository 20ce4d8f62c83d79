import type { OptionValues } from '../../engine/mode.ts';
import type { LobbyRequest, RoomView } from '../../net/messages.ts';
import type { Destination, JoinOptions } from '../../net/network.ts';

/** The part of the model for online play. */
export interface Online {
  /** From the moment that a room is asked for, until the player is out of it. */
  readonly isInRoom: boolean;
  readonly isConnected: boolean;
  readonly room?: RoomView;
  /** The server that a link named, in place of the one in the settings. */
  readonly linkedServer?: string;
  readonly typedCode: string;
  /** The server in the settings did not answer when it was last asked. */
  readonly isServerDown?: boolean;
  /** By rules: the options that the room last had under them, for when its host goes back to those rules. */
  readonly optionsByRules?: Readonly<Record<string, OptionValues | undefined>>;
  /** Why online play is not possible, or why the last room ended. */
  readonly trouble: string;
  /** Of the match that has just ended. */
  readonly replay?: Uint8Array;
}

export const OFFLINE: Online = { isInRoom: false, isConnected: false, typedCode: '', trouble: '' };

export type OnlineCommand =
  | { readonly kind: 'probe'; readonly server: string }
  | { readonly kind: 'connect'; readonly joinOptions: JoinOptions }
  | { readonly kind: 'request'; readonly request: LobbyRequest }
  | { readonly kind: 'leave' };

export type OnlineMessage =
  | Extract<OnlineCommand, { kind: 'request' | 'leave' }>
  | { readonly kind: 'openJoinPage' | 'probeAgain' }
  | { readonly kind: 'typed'; readonly field: string; readonly text: string }
  | {
      readonly kind: 'joinRoom';
      readonly destination: Destination;
      readonly watches?: boolean;
      readonly server?: string;
    }
  | { readonly kind: 'joinTyped' }
  /** From a match that is over. */
  | { readonly kind: 'toLobby'; readonly isReady: boolean }
  | { readonly kind: 'probed'; readonly trouble: string }
  | { readonly kind: 'roomChanged'; readonly room: RoomView }
  | { readonly kind: 'connectionChanged'; readonly isUp: boolean }
  | { readonly kind: 'replayReceived'; readonly file: Uint8Array }
  | { readonly kind: 'roomEnded'; readonly reason: string };

/** Keeps these many kinds out of the shell's own unions. */
export interface ForOnline<Inner> {
  readonly kind: 'online';
  readonly inner: Inner;
}

export function forOnline<Inner extends OnlineMessage | OnlineCommand>(inner: Inner): ForOnline<Inner> {
  return { kind: 'online', inner };
}

export function requestOf(request: LobbyRequest): ForOnline<Extract<OnlineCommand, { kind: 'request' }>> {
  return forOnline({ kind: 'request', request });
}
