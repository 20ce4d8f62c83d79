// An entry is a stored save or replay: the file, and what a list says about it.

import * as v from 'valibot';
import { formatHash, hashText } from '../../core/hash.ts';
import type { DocumentFormat } from '../storage/documents.ts';

export const LONGEST_SLOT_NAME = 20;
/** In characters. The file in it can be three quarters of that. */
export const LONGEST_ENTRY = 16 * 1024 * 1024;
export const FILE_ENDINGS = { save: 'dfsave', replay: 'dfreplay' };
/** These two are stored as they are in every language, and translated when they are shown. */
export const ONLINE_PLACE = 'Online';
export const UNNAMED_IMPORT = 'Imported';
const KEY = /^(save|replay)\/[\w-]{1,40}$/;
const SUMMARY_PREFIX = 'summary/';

const shortText = v.pipe(v.string(), v.maxLength(200));
const milliseconds = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 47));

const DETAILS = v.object({
  /** The same in every save and replay of one game. */
  gameId: shortText,
  mode: shortText,
  rules: shortText,
  difficulty: shortText,
  seed: shortText,
  /** Those that differ from their fallback. */
  options: v.optional(v.record(shortText, shortText)),
  /** A match of several people, or an online one, has only `finished`: it was won by some and lost by others. */
  result: v.picklist(['playing', 'abandoned', 'won', 'lost', 'draw', 'finished']),
  /** The label of the moment that began its floor or round, or empty. */
  place: shortText,
  score: v.optional(v.number()),
  ms: milliseconds,
});

const FIELDS = {
  /** Of a slot. Empty for an autosave or a replay. */
  name: shortText,
  /** What the game is, as a message's key or in words, for where the details cannot be had. */
  title: shortText,
  /** Since 1970. */
  date: milliseconds,
  details: v.optional(DETAILS),
  /** In the replay of a game that was given up: its save's notes, so that it can be taken back. */
  notes: v.optional(v.unknown()),
  isStarred: v.optional(v.boolean()),
  /** The entries to remove once this one is safely stored. One with a fingerprint goes only if it is unchanged. */
  replaces: v.optional(
    v.array(v.object({ key: v.pipe(v.string(), v.regex(KEY)), fingerprint: v.optional(shortText) })),
  ),
};
/** `file` is in base64. */
const ENTRY = v.object({ ...FIELDS, file: v.string() });
/** `size` is the file's, in characters. */
const SUMMARY = v.object({ ...FIELDS, size: v.number(), fingerprint: shortText });

export type EntryKind = keyof typeof FILE_ENDINGS;
export type GameDetails = Readonly<v.InferOutput<typeof DETAILS>>;
export type Entry = Readonly<v.InferOutput<typeof ENTRY>>;
export type Replaced = NonNullable<Entry['replaces']>[number];
export type StoredSummary = Readonly<v.InferOutput<typeof SUMMARY>>;

/** An entry without its file, as a list shows it. */
export interface EntrySummary extends StoredSummary {
  readonly key: string;
  readonly kind: EntryKind;
  readonly isReadable: boolean;
  /** False while it is only in memory. */
  readonly isStored: boolean;
}

export function isEntryKey(key: string | undefined): key is string {
  return KEY.test(key ?? '');
}

export function kindOf(key: string): EntryKind {
  return key.startsWith('save/') ? 'save' : 'replay';
}

export function isAutosave({ kind, name, isReadable }: EntrySummary): boolean {
  return kind === 'save' && name === '' && isReadable;
}

export function entryFormat(key: string): DocumentFormat<Entry> {
  return { name: key, noun: kindOf(key), schema: ENTRY, migrations: [], longest: LONGEST_ENTRY };
}

/** A summary is stored beside its entry, so that a list need not read every file. It can always be made again. */
export function summaryFormat(key: string): DocumentFormat<StoredSummary> {
  return { name: SUMMARY_PREFIX + key, schema: SUMMARY, migrations: [] };
}

/** Tells one file from another. */
export function fingerprintOf(file: string): string {
  return formatHash(hashText(file, 0)) + formatHash(hashText(file, 1));
}

export function summarise({ file, ...fields }: Entry): StoredSummary {
  return { ...fields, size: file.length, fingerprint: fingerprintOf(file) };
}

/** The name, or if a slot has it already, the name and a number. */
export function freeSlotName(name: string, entries: readonly EntrySummary[]): string {
  const taken = new Set(entries.map((entry) => entry.name.toLowerCase()));
  let free = name;
  for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${name} ${copy}`;
  return free;
}
