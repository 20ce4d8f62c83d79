// A world as compact bytes, for keyframes and files: its columns one after another. Each value is a signed varint,
// and a 0 is followed by the count of further zeros. It is about a tenth the size of a snapshot.

import { ByteReader, ByteWriter } from '../../core/bytes.ts';
import { InputError } from '../../core/input-error.ts';
import { resyncWorld } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { columnsOf } from './columns.ts';

export type EncodedWorld = Uint8Array;

const EXPECTED_BYTES = 8192;

/** Columns are of five types, and V8 is slow to index an array of so many. So each is copied through this one. */
let scratch = new Int32Array(0);

function scratchOf(length: number): Int32Array {
  if (scratch.length < length) scratch = new Int32Array(length);
  return scratch.subarray(0, length);
}

function encodeColumn(writer: ByteWriter, values: Int32Array): void {
  const { length } = values;
  for (let index = 0; index < length; ) {
    const value = values[index++];
    writer.signed(value);
    if (value !== 0) continue;
    const start = index;
    while (index < length && values[index] === 0) index++;
    writer.varint(index - start);
  }
}

/** `values` must start as zeros. */
export function decodeColumn(reader: ByteReader, values: Int32Array): void {
  let index = 0;
  for (; index < values.length; index++) {
    const value = reader.signed();
    if (value === 0) index += reader.varint();
    else values[index] = value;
  }
  if (index > values.length) throw new InputError('a run of zeros passes the end of its column');
}

export function encodeWorld(world: AnyWorld): EncodedWorld {
  const writer = new ByteWriter(EXPECTED_BYTES);
  for (const { values } of columnsOf(world)) {
    const copy = scratchOf(values.length);
    copy.set(values);
    encodeColumn(writer, copy);
  }
  return writer.finish();
}

/** Fills the columns and nothing else, so the world is not yet fit to step. */
export function decodeColumns(world: AnyWorld, encoded: EncodedWorld): void {
  const reader = new ByteReader(encoded);
  world.words.fill(0);
  for (const { values } of columnsOf(world)) {
    const decoded = scratchOf(values.length).fill(0);
    decodeColumn(reader, decoded);
    values.set(decoded);
  }
  reader.expectEnd();
}

export function decodeWorld(world: AnyWorld, encoded: EncodedWorld): void {
  decodeColumns(world, encoded);
  resyncWorld(world);
}

export function matchesEncoded(world: AnyWorld, encoded: EncodedWorld): boolean {
  const own = encodeWorld(world);
  return own.length === encoded.length && own.every((byte, index) => byte === encoded[index]);
}
