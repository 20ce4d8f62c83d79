import * as v from 'valibot';
import { wholeBetween } from '../core/json.ts';
import { DIFFICULTIES } from '../engine/mode.ts';
import { LIMITS } from './limits.ts';

// The messages that travel as JSON. Each side checks all that it is sent against these.

export const NOBODY = 0;

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const serial = wholeBetween(0, 2 ** 31);
const seat = wholeBetween(0, LIMITS.seats - 1);
/** A character may take two units. */
const name = text(2 * LIMITS.nameLength);
const bySeat = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(LIMITS.seats));

export const MATCH_SETTINGS = v.object({
  rules: text(32),
  difficulty: v.picklist(DIFFICULTIES),
  options: v.optional(v.record(text(32), text(32))),
});

/** What the host of a room chooses: a setup, less the mode and the seed, which stays on the server. */
export type MatchSettings = Readonly<v.InferOutput<typeof MATCH_SETTINGS>>;

export const REQUEST = v.variant('kind', [
  v.object({
    kind: v.literal('hello'),
    /** A secret of the client's own making, by which it is known when it comes back. */
    key: v.pipe(text(64), v.minLength(16)),
    name,
    watches: v.boolean(),
    /** The match whose ending it has not had yet, or 0. */
    awaits: serial,
  }),
  v.object({ kind: v.literal('rename'), name }),
  /** Moves to a free seat, or with `isExtra`, takes it for another person at the same screen. */
  v.object({ kind: v.literal('sit'), seat, isExtra: v.boolean() }),
  v.object({ kind: v.literal('stand'), seat }),
  v.object({ kind: v.literal('terms'), terms: MATCH_SETTINGS }),
  v.object({ kind: v.literal('ready'), isReady: v.boolean() }),
  v.object({ kind: v.literal('repair') }),
  v.object({ kind: v.literal('bye') }),
]);

export type Request = v.InferOutput<typeof REQUEST>;
export type LobbyRequest = Exclude<Request, { kind: 'hello' | 'repair' | 'bye' }>;

const ROOM = v.object({
  code: text(LIMITS.codeLength),
  isQuick: v.boolean(),
  terms: MATCH_SETTINGS,
  members: v.pipe(
    v.array(v.object({ id: serial, name, isReady: v.boolean(), isAway: v.boolean() })),
    v.maxLength(LIMITS.members),
  ),
  /** The member who has each seat of the next match, or NOBODY for a bot. */
  seats: bySeat(serial),
  host: serial,
  you: serial,
  isPlaying: v.boolean(),
  /** In a quick match: the seconds until it starts with whoever is there, or 0. */
  startsInSeconds: serial,
});

export type RoomView = v.InferOutput<typeof ROOM>;

export const NEWS = v.variant('kind', [
  v.object({ kind: v.literal('room'), room: ROOM }),
  v.object({ kind: v.literal('notice'), text: text(300) }),
  /** The last message: the client must not come back by itself. */
  v.object({ kind: v.literal('goodbye'), reason: text(300) }),
  /** The match that the client awaits is over and gone. */
  v.object({ kind: v.literal('missed') }),
  /** Shows that the connection is alive while there is nothing to say. */
  v.object({ kind: v.literal('pulse') }),
]);

export type News = v.InferOutput<typeof NEWS>;

/** What a snapshot says of its match. */
export const MATCH_HEADER = v.object({
  serial,
  terms: MATCH_SETTINGS,
  names: bySeat(name),
  /** The receiver's own, in the order of the words that it sends. */
  ownSeats: bySeat(seat),
  /** Each seat's word in the last tick. */
  words: bySeat(serial),
});

export type MatchHeader = v.InferOutput<typeof MATCH_HEADER>;
