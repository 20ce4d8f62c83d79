import * as v from 'valibot';
import { formatHash, hashText } from '../core/hash.ts';
import { messageOf } from '../core/input-error.ts';
import type { Storage } from './driver.ts';

/** A kind of stored document. Its version is one more than its number of migrations. */
export interface StoreFormat<Data> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** The first takes version 1 to version 2, and so on. Only ever append to this. */
  readonly migrations: readonly ((old: unknown) => unknown)[];
}

export interface Loaded<Data> {
  /** Undefined if nothing usable is stored. */
  readonly data?: Data;
  /** What to tell the player. */
  readonly problem?: string;
}

const LONGEST_DOCUMENT = 256 * 1024;
const ENVELOPE = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

type Reading<Data> =
  | { readonly kind: 'good'; readonly data: Data }
  | { readonly kind: 'newer' | 'damaged'; readonly cause: string };

function read<Data>(format: StoreFormat<Data>, text: string): Reading<Data> {
  try {
    if (text.length > LONGEST_DOCUMENT) return { kind: 'damaged', cause: 'too large' };
    const { version, data } = v.parse(ENVELOPE, JSON.parse(text.trim()));
    if (version > format.migrations.length + 1) return { kind: 'newer', cause: `version ${version}` };
    const current = format.migrations.slice(version - 1).reduce((old, migrate) => migrate(old), data);
    return { kind: 'good', data: v.parse(format.schema, current) };
  } catch (error) {
    const cause = v.isValiError(error) ? `bad ${v.getDotPath(error.issues[0]) ?? 'layout'}` : 'not JSON';
    return { kind: 'damaged', cause };
  }
}

export async function load<Data>(storage: Storage, format: StoreFormat<Data>): Promise<Loaded<Data>> {
  try {
    const text = await storage.read(format.name);
    if (text === undefined) return {};
    const reading = read(format, text);
    if (reading.kind === 'good') return { data: reading.data };
    const state = reading.kind === 'newer' ? 'from a newer Deepfuse' : 'damaged';
    return {
      problem: `Your stored ${format.name} are ${state} (${reading.cause}). They are kept, but not used.`,
    };
  } catch (error) {
    return { problem: `Your ${format.name} could not be read: ${messageOf(error)}` };
  }
}

/**
 * Never destroys what it cannot read: a newer document is left alone, and a damaged one is first copied aside.
 * Returns what to tell the player if the data was not saved.
 */
export async function save<Data>(
  storage: Storage,
  format: StoreFormat<Data>,
  data: Data,
): Promise<string | undefined> {
  try {
    const old = await storage.read(format.name);
    const state = old === undefined ? undefined : read(format, old).kind;
    if (state === 'newer') return `Not saved: your stored ${format.name} are from a newer Deepfuse.`;
    if (state === 'damaged' && old)
      await storage.write(`${format.name}.damaged-${formatHash(hashText(old))}`, old);
    await storage.write(format.name, JSON.stringify({ version: format.migrations.length + 1, data }));
    return undefined;
  } catch (error) {
    return `Your ${format.name} could not be saved: ${messageOf(error)}`;
  }
}
