import type { Mode, OptionValues } from '../../engine/mode.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import type { LobbyRequest, RoomView } from '../../net/messages.ts';
import type { Destination, Invitation, JoinOptions } from '../../net/network.ts';
import type { LinkParameters } from '../driver-messages.ts';

export interface JoinRoom {
  readonly kind: 'joinRoom';
  /** The mode to ask with. A room that exists has its own. */
  readonly mode: string;
  readonly destination: Destination;
  readonly watches?: boolean;
  readonly server?: string;
  /** The room itself has named the mode. */
  readonly isRedirected?: boolean;
}

/** The part of the model for online play. */
export interface Online {
  /** From the moment that a room is asked for, until the player is out of it. */
  readonly isInRoom: boolean;
  readonly isConnected: boolean;
  readonly room?: RoomView;
  /** The room's mode, with its server's content. */
  readonly mode?: Mode;
  /** What was last asked for. */
  readonly asked?: JoinRoom;
  /** The way back into a room that ended against the player's will. */
  readonly lastRoom?: JoinRoom;
  /** Of the save that the last room's match left. */
  readonly saveKey?: string;
  /** What has been typed for each person at this screen but the first. */
  readonly partnerNames?: Readonly<Record<number, string>>;
  readonly invitation?: Invitation;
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
  | { readonly kind: 'probe'; readonly server: string; readonly definition: OnlineDefinition }
  | { readonly kind: 'invite'; readonly link: LinkParameters }
  | { readonly kind: 'connect'; readonly joinOptions: JoinOptions }
  | { readonly kind: 'request'; readonly request: LobbyRequest }
  | { readonly kind: 'leave' };

export type OnlineMessage =
  | Extract<OnlineCommand, { kind: 'request' | 'invite' | 'leave' }>
  | { readonly kind: 'openJoinPage' | 'closeJoinPage' | 'probeAgain' }
  | { readonly kind: 'typed'; readonly field: string; readonly text: string }
  | JoinRoom
  | { readonly kind: 'joinTyped' }
  /** From a match that is over. */
  | { readonly kind: 'toLobby'; readonly isReady: boolean }
  | { readonly kind: 'probed'; readonly trouble: string }
  | { readonly kind: 'invited'; readonly invitation: Invitation | undefined }
  | { readonly kind: 'otherModeFound'; readonly mode: string }
  | { readonly kind: 'roomChanged'; readonly room: RoomView; readonly mode: Mode }
  | { readonly kind: 'connectionChanged'; readonly isUp: boolean }
  | { readonly kind: 'replayReceived'; readonly file: Uint8Array }
  | { readonly kind: 'roomEnded'; readonly reason: string; readonly saveKey?: string };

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
