import type * as v from 'valibot';
import { ByteReader, ByteWriter } from '../core/bytes.ts';
import { InputError } from '../core/input-error.ts';
import { parseJson } from '../core/json.ts';
import { CONTENT, CONTENT_LIMITS, type Content } from '../engine/content/content.ts';
import type { InputCommand } from './input-queue.ts';
import { LIMITS } from './limits.ts';
import {
  MATCH_HEADER,
  type MatchHeader,
  REQUEST,
  type Request,
  ROOM_EVENT,
  type RoomEvent,
} from './messages.ts';
import type { Reveals } from './secrets.ts';

// Messages as bytes. A reader throws an InputError for anything that a writer here could not have made.

const Kind = { json: 0, command: 1, snapshot: 2, batch: 3, replay: 4, content: 5 } as const;
const LONGEST_JSON_BYTES = 16_384;
/** A character of JSON is up to three bytes. */
const LONGEST_CONTENT_BYTES = 3 * CONTENT_LIMITS.length;
const MOST_TICKS = 64;
const MOST_REVEALS = 65_536;

/** One end of a connection, whatever carries it. */
export interface Connection {
  send(bytes: Uint8Array): void;
  close(): void;
}

export interface ConfirmedTick {
  /** By seat. */
  readonly words: readonly number[];
  readonly reveals: Reveals;
}

/** What the server did in one update. */
export interface Batch {
  readonly ticks: readonly ConfirmedTick[];
  /** Of the world as clients have it, after the last tick. */
  readonly hash: number;
  /** A bit for each seat that a bot is playing. */
  readonly botSeats: number;
  /** Those of them whose person, if any, is more than briefly away. */
  readonly goneSeats: number;
  readonly isHurried: boolean;
}

/** The server's acknowledgement of one client's commands, by their serials. */
export interface Ack {
  /** The last that has taken effect. */
  applied: number;
  /** The first that arrived since the previous batch, or 0. The client measures its latency by it. */
  received: number;
}

export interface Snapshot {
  readonly header: MatchHeader;
  /** A save with no recording. */
  readonly file: Uint8Array;
}

export type ClientMessage =
  Request | { readonly kind: 'command'; readonly match: number; readonly command: InputCommand };
export type ServerMessage =
  | RoomEvent
  | ({ readonly kind: 'snapshot' } & Snapshot)
  | { readonly kind: 'batch'; readonly batch: Batch; readonly ack: Ack }
  | { readonly kind: 'content'; readonly content: Content }
  | { readonly kind: 'replay'; readonly file: Uint8Array };

function begin(kind: number, expectedBytes: number): ByteWriter {
  const writer = new ByteWriter(expectedBytes);
  writer.varint(kind);
  return writer;
}

function writeList(writer: ByteWriter, numbers: readonly number[]): void {
  writer.varint(numbers.length);
  for (const number of numbers) writer.varint(number);
}

function readList(reader: ByteReader, what: string, most: number): number[] {
  return Array.from({ length: reader.count(what, most) }, () => reader.varint());
}

function readJson<Schema extends v.GenericSchema>(reader: ByteReader, schema: Schema): v.InferOutput<Schema> {
  return parseJson('the message', reader.text(LONGEST_JSON_BYTES), schema);
}

export function writeJson(message: Request | RoomEvent): Uint8Array {
  const writer = begin(Kind.json, 256);
  writer.text(JSON.stringify(message));
  return writer.finish();
}

export function writeInputCommand(match: number, { serial, tick, words }: InputCommand): Uint8Array {
  const writer = begin(Kind.command, 32);
  for (const number of [match, serial, tick]) writer.varint(number);
  writeList(writer, words);
  return writer.finish();
}

export function writeSnapshot(header: MatchHeader, file: Uint8Array): Uint8Array {
  const writer = begin(Kind.snapshot, file.length + 512);
  writer.text(JSON.stringify(header));
  writer.bytes(file);
  return writer.finish();
}

/** The part of a batch that is the same for every client. */
export function packBatch({ ticks, hash, botSeats, goneSeats, isHurried }: Batch): Uint8Array {
  const writer = new ByteWriter(48);
  writer.fixed(hash, 4);
  for (const number of [botSeats, goneSeats, Number(isHurried), ticks.length]) writer.varint(number);
  for (const { words, reveals } of ticks) {
    writeList(writer, words);
    writeList(writer, reveals);
  }
  return writer.finish();
}

export function writeBatch(packed: Uint8Array, { applied, received }: Ack): Uint8Array {
  const writer = begin(Kind.batch, packed.length + 16);
  writer.varint(applied);
  writer.varint(received);
  writer.bytes(packed);
  return writer.finish();
}

function readBatch(reader: ByteReader): ServerMessage {
  const ack = { applied: reader.varint(), received: reader.varint() };
  const [hash, botSeats, goneSeats] = [reader.fixed(4), reader.varint(), reader.varint()];
  const isHurried = reader.varint() === 1;
  const ticks = Array.from({ length: reader.count('ticks', MOST_TICKS) }, () => ({
    words: readList(reader, 'words', LIMITS.seats),
    reveals: readList(reader, 'reveals', MOST_REVEALS),
  }));
  return { kind: 'batch', ack, batch: { ticks, hash, botSeats, goneSeats, isHurried } };
}

export function writeReplayFile(file: Uint8Array): Uint8Array {
  const writer = begin(Kind.replay, file.length + 8);
  writer.bytes(file);
  return writer.finish();
}

export function writeContent(content: Content): Uint8Array {
  const writer = begin(Kind.content, LONGEST_JSON_BYTES);
  writer.text(JSON.stringify(content));
  return writer.finish();
}

function readWhole<Message>(
  bytes: Uint8Array,
  readers: Readonly<Record<number, (reader: ByteReader) => Message>>,
): Message {
  const reader = new ByteReader(bytes);
  const kind = reader.varint();
  if (!readers[kind]) throw new InputError(`there is no kind of message ${kind}`);
  const message = readers[kind](reader);
  reader.expectEnd();
  return message;
}

const FROM_CLIENT = {
  [Kind.json]: (reader: ByteReader): ClientMessage => readJson(reader, REQUEST),
  [Kind.command]: (reader: ByteReader): ClientMessage => ({
    kind: 'command',
    match: reader.varint(),
    command: {
      serial: reader.varint(),
      tick: reader.varint(),
      words: readList(reader, 'words', LIMITS.seats),
    },
  }),
};

const FROM_SERVER = {
  [Kind.json]: (reader: ByteReader): ServerMessage => readJson(reader, ROOM_EVENT),
  [Kind.snapshot]: (reader: ByteReader): ServerMessage => ({
    kind: 'snapshot',
    header: readJson(reader, MATCH_HEADER),
    file: reader.bytes(reader.bytesLeft),
  }),
  [Kind.batch]: readBatch,
  [Kind.content]: (reader: ByteReader): ServerMessage => ({
    kind: 'content',
    content: parseJson('the pack', reader.text(LONGEST_CONTENT_BYTES), CONTENT),
  }),
  [Kind.replay]: (reader: ByteReader): ServerMessage => ({
    kind: 'replay',
    file: reader.bytes(reader.bytesLeft),
  }),
};

export const readClientMessage = (bytes: Uint8Array): ClientMessage => readWhole(bytes, FROM_CLIENT);
export const readServerMessage = (bytes: Uint8Array): ServerMessage => readWhole(bytes, FROM_SERVER);
