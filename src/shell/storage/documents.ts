// A stored document is JSON in an envelope with a version and a checksum. These functions read and write one so that
// damage is noticed, an older version is migrated, and nothing unreadable is destroyed.
import * as v from 'valibot';
import { formatHash, hashText } from '../../core/hash.ts';
import { messageOf } from '../../core/input-error.ts';
import { t } from '../../text/messages.ts';
import { isFullError, type Storage } from './storage.ts';

/** A kind of stored document. Its version is one more than its number of migrations. */
export interface DocumentFormat<Data> {
  /** Its key in the storage. */
  readonly name: string;
  /** Which form of the message `document-name` tells of it, if not the one of its name. */
  readonly noun?: string;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** The first takes version 1 to version 2, and so on. Only ever append to this. */
  readonly migrations: readonly ((old: unknown) => unknown)[];
  /** In characters. */
  readonly longest?: number;
}

export interface Loaded<Data> {
  /** Undefined if nothing usable is stored. */
  readonly data?: Data;
  /** What to tell the player. It is worded later, since the settings are read before their language is known. */
  readonly problem?: () => string;
}

export const PREVIOUS = '.previous';
const LONGEST_DOCUMENT = 256 * 1024;
const ENVELOPE = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** Someone who edits a document by hand may leave it out. */
  checksum: v.optional(v.string()),
  data: v.unknown(),
});

export type Reading<Data> =
  | { readonly kind: 'good'; readonly data: Data }
  | { readonly kind: 'newer' | 'damaged'; readonly cause: string };

/** It covers the version too, so that damage cannot pass for a newer document. */
function checksumOf(version: number, json: string): string {
  return formatHash(hashText(json, version));
}

function sortingKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A backup is sealed with its keys sorted, so it outlives a tool that puts them in any other order. */
function fitsChecksum(checksum: string, version: number, data: unknown): boolean {
  return [undefined, sortingKeys].some(
    (order) => checksum === checksumOf(version, JSON.stringify(data, order)),
  );
}

export function seal<Data>(format: DocumentFormat<Data>, data: Data): string {
  const version = format.migrations.length + 1;
  const json = JSON.stringify(data);
  return `{"version":${version},"checksum":"${checksumOf(version, json)}","data":${json}}`;
}

export function unseal<Data>(format: DocumentFormat<Data>, text: string): Reading<Data> {
  try {
    if (text.length > (format.longest ?? LONGEST_DOCUMENT)) return { kind: 'damaged', cause: 'too large' };
    const { version, checksum, data } = v.parse(ENVELOPE, JSON.parse(text.trim()));
    if (checksum !== undefined && !fitsChecksum(checksum, version, data))
      return { kind: 'damaged', cause: 'wrong checksum' };
    if (version > format.migrations.length + 1) return { kind: 'newer', cause: `version ${version}` };
    const current = format.migrations.slice(version - 1).reduce((old, migrate) => migrate(old), data);
    return { kind: 'good', data: v.parse(format.schema, current) };
  } catch (error) {
    const cause = v.isValiError(error) ? `bad ${v.getDotPath(error.issues[0]) ?? 'layout'}` : 'not JSON';
    return { kind: 'damaged', cause };
  }
}

/** Falls back on the previous good copy, if the latest is damaged. */
export async function load<Data>(storage: Storage, format: DocumentFormat<Data>): Promise<Loaded<Data>> {
  const name = format.noun ?? format.name;
  try {
    const text = await storage.read(format.name);
    if (text === undefined) return {};
    const reading = unseal(format, text);
    if (reading.kind === 'good') return { data: reading.data };
    const fault = { name, detail: reading.cause };
    const previous = reading.kind === 'damaged' ? await storage.read(format.name + PREVIOUS) : undefined;
    const fallback = previous === undefined ? undefined : unseal(format, previous);
    if (fallback?.kind !== 'good') return { problem: () => t(`document.${reading.kind}`, fault) };
    return { data: fallback.data, problem: () => t('document.previous', fault) };
  } catch (error) {
    return { problem: () => t('document.unread', { name, cause: messageOf(error) }) };
  }
}

/**
 * Replaces a document, and keeps the good one before it. It never destroys what it cannot read: a newer document is
 * left alone, for which this returns false, and a damaged one is first copied aside. `ownText` is what the caller
 * last wrote there, which needs no check.
 */
export async function replace(
  storage: Storage,
  format: DocumentFormat<unknown>,
  text: string,
  ownText?: string,
): Promise<boolean> {
  const old = await storage.read(format.name);
  if (old === text) return true;
  if (old !== undefined) {
    const state = old === ownText ? 'good' : unseal(format, old).kind;
    if (state === 'newer') return false;
    if (state === 'damaged') await storage.write(`${format.name}.damaged-${formatHash(hashText(old))}`, old);
    else await storage.write(format.name + PREVIOUS, old).catch(ignoreIfFull);
  }
  await storage.write(format.name, text);
  return true;
}

/** For a write that the game can do without, which must not take the room that a player's work needs. */
export function ignoreIfFull(error: unknown): void {
  if (!isFullError(error)) throw error;
}

/** Returns what to tell the player if the data was not saved. */
export async function save<Data>(
  storage: Storage,
  format: DocumentFormat<Data>,
  data: Data,
): Promise<string | undefined> {
  const name = format.noun ?? format.name;
  try {
    const isSaved = await replace(storage, format, seal(format, data));
    return isSaved ? undefined : t('document.not-replaced', { name });
  } catch (error) {
    return t('document.unsaved', { name, cause: messageOf(error) });
  }
}
