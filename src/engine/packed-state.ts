import { ByteReader, ByteWriter } from '../core/bytes.ts';
import { InputError } from '../core/input-error.ts';
import type { Column } from '../ecs/schema.ts';
import { settleWorld } from '../ecs/snapshot.ts';
import type { AnyWorld } from '../ecs/world.ts';
import { columnsOf } from './columns.ts';

/**
 * A world's columns, one after another. Each value is a signed varint, and a 0 is followed by the count of further
 * zeros. It is about a tenth the size of a snapshot.
 */
export type PackedState = Uint8Array;

const EXPECTED_BYTES = 8192;

function packColumn(writer: ByteWriter, values: Column): void {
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
export function unpackColumn(reader: ByteReader, values: Column): void {
  let index = 0;
  for (; index < values.length; index++) {
    const value = reader.signed();
    if (value === 0) index += reader.varint();
    else values[index] = value;
  }
  if (index > values.length) throw new InputError('a run of zeros passes the end of its column');
}

export function packState(world: AnyWorld): PackedState {
  const writer = new ByteWriter(EXPECTED_BYTES);
  for (const { values } of columnsOf(world)) packColumn(writer, values);
  return writer.finish();
}

/** Fills the columns and nothing else, so the world is not yet fit to step. */
export function unpackState(world: AnyWorld, state: PackedState): void {
  const reader = new ByteReader(state);
  world.words.fill(0);
  for (const { values } of columnsOf(world)) unpackColumn(reader, values);
  reader.expectEnd();
}

export function restoreState(world: AnyWorld, state: PackedState): void {
  unpackState(world, state);
  settleWorld(world);
}

export function hasState(world: AnyWorld, state: PackedState): boolean {
  const own = packState(world);
  return own.length === state.length && own.every((byte, index) => byte === state[index]);
}
