// Online play. The server owns the true game (host/), and each client predicts ahead of it and rolls back (client/).
// Rooms are run with the JSON messages of this file, and each side checks all that it is sent against them. A match's
// inputs travel as bytes (wire.ts). Nothing in this folder knows a socket: see network.ts.

import * as v from 'valibot';
import { wholeBetween } from '../core/json.ts';
import { DIFFICULTIES } from '../engine/mode.ts';
import { cleanName, UNITS_PER_CHARACTER } from '../text/names.ts';
import { GUEST_NUMBERS } from '../text/player-names.ts';
import { LIMITS } from './limits.ts';
import { REASON } from './reasons.ts';

export const NOBODY = 0;

/** `holders` has the member in each seat. */
export function seatsOf(holders: readonly number[], member: number): number[] {
  return holders.flatMap((holder, seat) => (holder === member ? seat : []));
}

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const serial = wholeBetween(0, 2 ** 31);
const seat = wholeBetween(0, LIMITS.seats - 1);
/** Neither side trusts the other to have cleaned a name. */
const name = v.pipe(
  text(LIMITS.nameLength * UNITS_PER_CHARACTER),
  v.transform((sent) => cleanName(sent, LIMITS.nameLength)),
);
const secret = v.pipe(text(64), v.minLength(16));
const playerName = v.union([name, wholeBetween(0, GUEST_NUMBERS - 1)]);
const bySeat = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(LIMITS.seats));

export const MATCH_SETTINGS = v.object({
  rules: text(32),
  difficulty: v.picklist(DIFFICULTIES),
  options: v.optional(v.record(text(32), text(64))),
});

/** What the host of a room chooses: a setup, less the mode and the seed, which stays on the server. */
export type MatchSettings = Readonly<v.InferOutput<typeof MATCH_SETTINGS>>;

export const REQUEST = v.variant('kind', [
  v.object({
    kind: v.literal('hello'),
    /** The mode that the client has loaded, and its version of that. */
    mode: text(32),
    version: text(32),
    /** Of the pack that it has for the room. If the server's is another, that is sent. */
    contentHash: v.optional(text(16)),
    /** Random secrets that the client makes, by which the server knows its tab and its device again. */
    key: secret,
    deviceKey: v.optional(secret),
    name,
    watches: v.boolean(),
    /** The serial of a match whose ending the client has not received yet, or 0. */
    awaitedMatch: serial,
  }),
  /** `person` counts those at one screen from 0. */
  v.object({ kind: v.literal('rename'), name, person: v.optional(seat) }),
  /** Moves to a free seat, or with `isExtra`, takes that or any other for one more person at the same screen. */
  v.object({ kind: v.literal('sit'), seat, isExtra: v.boolean() }),
  v.object({ kind: v.literal('stand'), seat }),
  v.object({ kind: v.literal('settings'), settings: MATCH_SETTINGS }),
  /** The value of a seat's own option, such as its kit. It stays with the person who sits there. */
  v.object({ kind: v.literal('choose'), seat, value: text(64) }),
  /** `players` is how many the client saw seated and connected. If one has gone since, it is not ready after all. */
  v.object({ kind: v.literal('ready'), isReady: v.boolean(), players: v.optional(serial) }),
  v.object({ kind: v.literal('leaveResults') }),
  v.object({ kind: v.literal('resync') }),
  v.object({ kind: v.literal('bye') }),
]);

export type Request = v.InferOutput<typeof REQUEST>;
export type Hello = Extract<Request, { kind: 'hello' }>;
export type LobbyRequest = Exclude<Request, { kind: 'hello' | 'resync' | 'bye' }>;

const ROOM = v.object({
  code: text(LIMITS.codeLength),
  mode: text(32),
  isQuick: v.boolean(),
  /** A link named it when it did not exist, and nobody else has come since. */
  isNewFromLink: v.boolean(),
  settings: MATCH_SETTINGS,
  /** The title of the server's pack, if that changes this mode's content. */
  pack: v.optional(text(40)),
  members: v.pipe(
    v.array(v.object({ id: serial, name: playerName, isReady: v.boolean(), isAway: v.boolean() })),
    v.maxLength(LIMITS.members),
  ),
  /** The member who has each seat of the next match, or NOBODY for a bot. */
  seats: bySeat(serial),
  /** By seat, and empty for a bot's. */
  names: bySeat(playerName),
  /** With those that the party could still grow by. */
  freeSeats: serial,
  /** Those who played the last match, and are now gone, away or without a seat. */
  missing: bySeat(playerName),
  host: serial,
  you: serial,
  isPlaying: v.boolean(),
  /** In a quick match: the seconds until it starts with whoever is there, or 0. */
  startsInSeconds: serial,
});

export type RoomView = v.InferOutput<typeof ROOM>;

export const ROOM_EVENT = v.variant('kind', [
  v.object({ kind: v.literal('room'), room: ROOM }),
  v.object({ kind: v.literal('notice'), reason: REASON }),
  /** The last message. The client must not reconnect by itself. It has no reason if the client asked to leave. */
  v.object({ kind: v.literal('goodbye'), reason: v.optional(REASON) }),
  /** The last message, in answer to a hello for another mode. The client may load this one, and come again. */
  v.object({ kind: v.literal('otherMode'), mode: text(32) }),
  /** The match that the client awaits is over, and the server no longer has it. */
  v.object({ kind: v.literal('missed') }),
  /** Shows that the connection is alive when there is nothing else to send. */
  v.object({ kind: v.literal('heartbeat') }),
]);

export type RoomEvent = v.InferOutput<typeof ROOM_EVENT>;

/** What a snapshot says of its match, beside the save that holds the game. */
export const MATCH_HEADER = v.object({
  serial,
  names: bySeat(playerName),
  /** The receiver's own seats, in the sequence of the input words that it sends. */
  ownSeats: bySeat(seat),
  /** Each seat's input word in the last tick. */
  words: bySeat(serial),
  /** As in a batch. */
  botSeats: serial,
  goneSeats: serial,
});

export type MatchHeader = v.InferOutput<typeof MATCH_HEADER>;

/** The notes of a snapshot's save. */
export const PAST_MOMENTS = v.pipe(
  v.array(v.object({ tick: serial, kind: text(128), label: text(128) })),
  v.maxLength(LIMITS.moments),
);
