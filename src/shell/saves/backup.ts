import * as v from 'valibot';
import { fault } from '../../core/fault.ts';
import { InputError, placed, printable, quote } from '../../core/input-error.ts';
import { type DocumentFormat, seal, unseal } from '../storage/documents.ts';
import type { PlayerData } from '../storage/player-data.ts';
import { PROFILE_FORMAT } from '../storage/profile.ts';
import { RECORDS_FORMAT } from '../storage/records.ts';
import { SETTINGS_FORMAT } from '../storage/settings.ts';
import { type Entry, entryFormat, isEntryKey } from './entry.ts';

/** All that a player has stored. */
export interface Backup extends PlayerData {
  /** The saves and replays, by key. */
  readonly entries: Readonly<Record<string, Entry>>;
}

const MOST_DOCUMENTS = 20_000;
/** The settings, the records and the profile are documents too. */
export const MOST_BACKUP_ENTRIES = MOST_DOCUMENTS - 3;

/** Each document keeps its own envelope, and so its own version and migrations. */
const BACKUP_FORMAT: DocumentFormat<{ readonly deepfuseBackup: Readonly<Record<string, string>> }> = {
  name: 'backup',
  schema: v.object({
    deepfuseBackup: v.pipe(v.record(v.string(), v.string()), v.maxEntries(MOST_DOCUMENTS)),
  }),
  migrations: [],
  longest: Infinity,
};

export function writeBackup({ settings, records, profile, entries }: Backup): string {
  const documents = {
    settings: seal(SETTINGS_FORMAT, settings),
    records: seal(RECORDS_FORMAT, records),
    profile: seal(PROFILE_FORMAT, profile),
    ...Object.fromEntries(
      Object.entries(entries).map(([key, entry]) => [key, seal(entryFormat(key), entry)]),
    ),
  };
  // In order, which a reader can restore if a tool has moved the keys.
  const deepfuseBackup = Object.fromEntries(Object.entries(documents).sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${seal(BACKUP_FORMAT, { deepfuseBackup })}\n`;
}

/**
 * A backup is a few texts, but JSON of its size could hold millions of values, and fill the memory as it is parsed.
 * This counts the marks that come before a value, outside the texts.
 */
function holdsTooMuch(json: string): boolean {
  let marks = 0;
  for (let at = 0, isInText = false; at < json.length && marks <= 2 * MOST_DOCUMENTS; at++) {
    const char = json[at];
    if (char === '\\') at++;
    else if (char === '"') isInText = !isInText;
    else if (!isInText && (char === ',' || char === '[' || char === '{')) marks++;
  }
  return marks > 2 * MOST_DOCUMENTS;
}

/** Reads all of it or nothing. */
export function readBackup(fileName: string, text: string): Backup {
  function open<Data>(format: DocumentFormat<Data>, sealed: string | undefined): Data {
    const place = `${printable(fileName)}${format === (BACKUP_FORMAT as unknown) ? '' : `, ${printable(format.name)}`}`;
    if (sealed === undefined) throw new InputError(placed(place, fault('file-in-backup.missing')));
    const reading = unseal(format, sealed);
    if (reading.kind === 'good') return reading.data;
    throw new InputError(placed(place, fault(`file-in-backup.${reading.kind}`, { detail: reading.cause })));
  }
  if (text.trim() === '') throw new InputError(placed(printable(fileName), fault('file-empty')));
  if (holdsTooMuch(text) || !text.includes('deepfuseBackup'))
    throw new InputError(placed(printable(fileName), fault('file-foreign.backup', { most: MOST_DOCUMENTS })));
  const { settings, records, profile, ...others } = open(BACKUP_FORMAT, text).deepfuseBackup;
  const strange = Object.keys(others).find((key) => !isEntryKey(key));
  if (strange !== undefined)
    throw new InputError(
      placed(printable(fileName), fault('file-in-backup.unknown', { name: quote(strange) })),
    );
  return {
    settings: open(SETTINGS_FORMAT, settings),
    records: open(RECORDS_FORMAT, records),
    profile: open(PROFILE_FORMAT, profile),
    entries: Object.fromEntries(
      Object.entries(others).map(([key, sealed]) => [key, open(entryFormat(key), sealed)]),
    ),
  };
}
