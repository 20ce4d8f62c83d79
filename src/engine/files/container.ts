// The envelope of a save or a replay: a signature, a version and their checksum, which no later version may move,
// and then parts, each deflated and checksummed. docs/formats.md gives the bytes.

import { crc32 } from '@exodus/bytes/crc.js';
import { deflateSync, Inflate } from 'fflate';
import { ByteReader, ByteWriter } from '../../core/bytes.ts';
import { type Fault, fault } from '../../core/fault.ts';
import { InputError, NewerFileError, placed, within } from '../../core/input-error.ts';

export type FileKind = 'save' | 'replay';

/** As in PNG, these hold a high byte and line ends, so a transfer in text mode damages them and is noticed. */
const SIGNATURES: Readonly<Record<FileKind, string>> = {
  save: '\x89DFS\r\n\x1a\n',
  replay: '\x89DFR\r\n\x1a\n',
};
const SIGNATURE_BYTES = 8;
const CHECKSUM_BYTES = 4;
/** A part's type is one letter. */
const PART_NAMES = { H: 'header', W: 'world', P: 'play', N: 'notes', E: 'end' } as const;

export const LARGEST_GAME_FILE_BYTES = 32 * 2 ** 20;
const LARGEST_PART_BYTES = 4 * 2 ** 20;
/** All the parts together, inflated. */
const LARGEST_CONTENT_BYTES = 128 * 2 ** 20;
const MOST_PARTS = 2 ** 15;
/** Deflate compresses 1032 to 1 at best, so inflating in steps bounds the memory that a false size can cost. */
const INFLATE_STEP_BYTES = 16_384;

export type PartType = keyof typeof PART_NAMES;

/** A part as it lies in a file: type, size, deflated size, deflated content, and the checksum of all those. */
export interface Part {
  readonly type: PartType;
  /** Of the content, inflated. */
  readonly size: number;
  readonly bytes: Uint8Array;
}

export interface FoundPart extends Part {
  /** For messages. */
  readonly place: Fault;
  readonly deflated: Uint8Array;
}

const codesOf = (text: string): Uint8Array => Uint8Array.from(text, (char) => char.charCodeAt(0));
const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));

/** By the signature alone. */
export function kindOfFile(bytes: Uint8Array): FileKind | undefined {
  return (['save', 'replay'] as const).find((kind) => startOf(bytes) === SIGNATURES[kind]);
}

function withChecksum(writer: ByteWriter): Uint8Array {
  writer.fixed(crc32(writer.finish()), CHECKSUM_BYTES);
  return writer.finish();
}

export function sealPart(type: PartType, content: Uint8Array): Part {
  const deflated = deflateSync(content);
  const writer = new ByteWriter(deflated.length + 16);
  writer.bytes(codesOf(type));
  writer.varint(content.length);
  writer.varint(deflated.length);
  writer.bytes(deflated);
  return { type, size: content.length, bytes: withChecksum(writer) };
}

/** The checksum of the parts' checksums, which tells if a whole part is lost or out of order. */
function endFor(parts: readonly Part[]): Uint8Array {
  const checksums = new ByteWriter(parts.length * CHECKSUM_BYTES);
  for (const { bytes } of parts) checksums.bytes(bytes.subarray(-CHECKSUM_BYTES));
  const end = new ByteWriter();
  end.bytes(codesOf('E'));
  end.fixed(crc32(checksums.finish()), CHECKSUM_BYTES);
  return end.finish();
}

/** For a file that is past one of the format's limits. `detail` says which, in English. */
export const overfullError = (detail: string): InputError =>
  new InputError(fault('file-overfull', { detail }));

function checkSize(what: string, bytes: number, most: number): void {
  if (bytes > most) throw overfullError(`${what} has ${bytes} bytes; the most is ${most / 2 ** 20} MB`);
}

function checkSizes(parts: readonly Part[]): void {
  if (parts.length > MOST_PARTS) throw overfullError(`the file has more than ${MOST_PARTS} parts`);
  for (const { type, size } of parts)
    checkSize(`its ${PART_NAMES[type]}, inflated,`, size, LARGEST_PART_BYTES);
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  checkSize('the file, inflated,', total, LARGEST_CONTENT_BYTES);
}

/** Throws an InputError rather than write a file that could not be read. */
export function joinParts(kind: FileKind, version: number, parts: readonly Part[]): Uint8Array {
  checkSizes(parts);
  const preamble = new ByteWriter();
  preamble.bytes(codesOf(SIGNATURES[kind]));
  preamble.fixed(version, 2);
  const pieces = [withChecksum(preamble), ...parts.map((part) => part.bytes), endFor(parts)];
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  checkSize('the file', length, LARGEST_GAME_FILE_BYTES);
  const file = new ByteWriter(length);
  for (const piece of pieces) file.bytes(piece);
  return file.finish();
}

function checkSignature(bytes: Uint8Array, kind: FileKind): void {
  const found = kindOfFile(bytes);
  if (found === kind) return;
  if (found) throw new InputError(fault(`file-other-kind.${kind}`));
  if (bytes.length === 0) throw new InputError(fault('file-empty'));
  if (SIGNATURES[kind].startsWith(startOf(bytes)))
    throw new InputError(placed(fault('file-start'), fault('file-cut-short')));
  if (/DF[SR][\r\n]/.test(startOf(bytes)))
    throw new InputError(placed(fault('file-start'), fault('file-handled-as-text')));
  throw new InputError(fault(`file-foreign.${kind}`));
}

/** Checks the bytes from `start` to the reader's place against the checksum that follows. */
function checkChecksum(bytes: Uint8Array, start: number, reader: ByteReader): void {
  if (crc32(bytes.subarray(start, reader.offset)) !== reader.fixed(CHECKSUM_BYTES))
    throw new InputError(fault('file-bad-checksum'));
}

function readPart(bytes: Uint8Array, reader: ByteReader): FoundPart {
  const start = reader.offset;
  const type = String.fromCharCode(bytes[start]) as PartType;
  const place = fault('file-part', { part: PART_NAMES[type] ?? 'part', byte: start });
  return within(place, () => {
    reader.fixed(1);
    const size = reader.varint();
    const deflated = reader.bytes(reader.varint());
    checkChecksum(bytes, start, reader);
    if (!PART_NAMES[type]) throw new InputError('its type is unknown');
    return { type, size, place, deflated, bytes: bytes.subarray(start, reader.offset) };
  });
}

/** Checks every checksum and size, and inflates nothing. */
export function splitParts(
  bytes: Uint8Array,
  kind: FileKind,
  newestVersion: number,
): { version: number; parts: FoundPart[] } {
  checkSignature(bytes, kind);
  const reader = new ByteReader(bytes);
  reader.bytes(SIGNATURE_BYTES);
  const version = within(fault('file-part', { part: 'version', byte: SIGNATURE_BYTES }), () => {
    const found = reader.fixed(2);
    checkChecksum(bytes, 0, reader);
    if (found === 0) throw new InputError('there is no version 0');
    return found;
  });
  if (version > newestVersion)
    throw new NewerFileError(fault(`file-newer.${kind}`, { version, most: newestVersion }));
  checkSize('the file', bytes.length, LARGEST_GAME_FILE_BYTES);

  const parts: FoundPart[] = [];
  while (String.fromCharCode(bytes[reader.offset]) !== 'E' && parts.length <= MOST_PARTS)
    parts.push(readPart(bytes, reader));
  checkSizes(parts);
  within(fault('file-part', { part: PART_NAMES.E, byte: reader.offset }), () => {
    const end = endFor(parts);
    if (!reader.bytes(end.length).every((byte, index) => byte === end[index]))
      throw new InputError('it does not fit the parts before it, so the file is damaged');
    reader.expectEnd();
  });
  return { version, parts };
}

export function inflatePart({ size, deflated }: FoundPart): Uint8Array {
  const content = new Uint8Array(size);
  let filled = 0;
  const inflate = new Inflate((piece) => {
    // This throws if there is more than was promised.
    content.set(piece, filled);
    filled += piece.length;
  });
  try {
    // Deflate adds a few bytes to what it cannot compress, and never doubles it.
    const end = Math.min(deflated.length, 2 * size + 64);
    for (let start = 0; start < end; start += INFLATE_STEP_BYTES)
      inflate.push(deflated.subarray(start, start + INFLATE_STEP_BYTES), start + INFLATE_STEP_BYTES >= end);
    if (filled === size) return content;
  } catch {}
  throw new InputError(`it does not inflate to the ${size} bytes that it promises`);
}
