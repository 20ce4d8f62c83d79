// Takes files into the SaveStore. An import only adds: everything gets a new key, and replaces nothing.

import { decodeText, toBase64 } from '../../core/encoding.ts';
import { messageOf } from '../../core/input-error.ts';
import { kindOfFile } from '../../engine/files/container.ts';
import type { Mode } from '../../engine/mode.ts';
import { t } from '../../text/messages.ts';
import { cleanName } from '../../text/names.ts';
import type { PlayerData } from '../storage/player-data.ts';
import { readBackup } from './backup.ts';
import { detailsOfFile, titleOf } from './details.ts';
import {
  type EntryKind,
  fingerprintOf,
  freeSlotName,
  kindOf,
  LONGEST_SLOT_NAME,
  UNNAMED_IMPORT,
} from './entry.ts';
import type { SaveStore } from './save-store.ts';

const PROGRESS_EVERY = 100;

export interface ImportTarget {
  readonly store: SaveStore;
  readonly modes: readonly Mode[];
  readonly date: number;
  newId(): string;
  notify(notice: string): void;
}

/** By its content, or if that is damaged, by its name. Undefined for any other file. */
export function kindOfGameFile(name: string, bytes: Uint8Array): EntryKind | undefined {
  return kindOfFile(bytes) ?? (/\.df(save|replay)$/i.exec(name)?.[1].toLowerCase() as EntryKind | undefined);
}

/** A save becomes a slot, named after its file. A file that cannot be read is passed over. */
export async function importGameFile(
  target: ImportTarget,
  kind: EntryKind,
  fileName: string,
  bytes: Uint8Array,
): Promise<void> {
  const { store, modes, date } = target;
  const file = toBase64(bytes);
  const fingerprint = fingerprintOf(file);
  const details = detailsOfFile(file, modes, fingerprint);
  if (!details) return;
  const listed = await store.list();

  if (listed.some((entry) => entry.fingerprint === fingerprint)) return;
  const stem = cleanName(fileName.replace(/\.[^.]*$/, ''), LONGEST_SLOT_NAME);
  const name = kind === 'save' ? freeSlotName(stem || UNNAMED_IMPORT, listed) : '';
  await store.add(`${kind}/${target.newId()}`, { name, title: titleOf(details), date, details, file });
  target.notify(t(`import-added.${kind}`));
}

/** Stores the backup's games, and returns the rest of it with what to tell the player. A bad file throws an InputError, and adds nothing. */
export async function importBackup(
  target: ImportTarget,
  fileName: string,
  bytes: Uint8Array,
): Promise<{ data: PlayerData; report: string; isWhole: boolean }> {
  const { store } = target;
  const { entries, ...data } = readBackup(fileName, decodeText(fileName, bytes));
  const known = new Set((await store.list()).map(({ fingerprint, name }) => `${fingerprint} ${name}`));
  const all = Object.entries(entries);
  // Should the storage fill up, it is the oldest that are left out.
  const fresh = all
    .filter(([, { file, name }]) => !known.has(`${fingerprintOf(file)} ${name}`))
    .sort(([, a], [, b]) => b.date - a.date);
  let added = 0;
  let failure = '';
  try {
    for (const [key, entry] of fresh) {
      if (added % PROGRESS_EVERY === 0 && fresh.length > PROGRESS_EVERY)
        target.notify(t('import-progress', { count: added, all: fresh.length }));
      await store.add(`${kindOf(key)}/${target.newId()}`, { ...entry, replaces: undefined });
      added++;
    }
  } catch (error) {
    failure = t('import-done.failed', { count: fresh.length - added, cause: messageOf(error) });
  }
  const had = all.length > fresh.length ? t('import-done.known', { count: all.length - fresh.length }) : '';
  return {
    data,
    report: [t('import-done', { count: added }), had, failure].filter(Boolean).join(' '),
    isWhole: failure === '',
  };
}
