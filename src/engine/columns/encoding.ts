// A world as compact bytes, for keyframes and files: its columns one after another. Each value is a signed varint,
// and a 0 is followed by the count of further zeros. It is about a tenth the size of a snapshot.

import { ByteReader, ByteWriter } from '../../core/bytes.ts';
import { InputError } from '../../core/input-error.ts';
import type { Column } from '../../ecs/schema.ts';
import { resyncWorld } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { columnsOf } from './columns.ts';

export type EncodedWorld = Uint8Array;

const EXPECTED_BYTES = 8192;

function encodeColumn(writer: ByteWriter, values: Column): void {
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
export function decodeColumn(reader: ByteReader, values: Column): void {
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
  for (const { values } of columnsOf(world)) encodeColumn(writer, values);
  return writer.finish();
}

/** Fills the columns and nothing else, so the world is not yet fit to step. */
export function decodeColumns(world: AnyWorld, encoded: EncodedWorld): void {
  const reader = new ByteReader(encoded);
  world.words.fill(0);
  for (const { values } of columnsOf(world)) decodeColumn(reader, values);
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
