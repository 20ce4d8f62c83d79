// Hands stored games to the player as files. Each function returns what to tell the player, if anything.

import { fromBase64 } from '../../core/encoding.ts';
import { t } from '../../text/messages.ts';
import { fileStemOf } from '../../text/names.ts';
import { dayAt } from '../dates.ts';
import type { Driver } from '../driver.ts';
import type { PlayerData } from '../storage/player-data.ts';
import { MOST_BACKUP_ENTRIES, writeBackup } from './backup.ts';
import { type Entry, FILE_ENDINGS, kindOf } from './entry.ts';
import type { SaveStore } from './save-store.ts';

/** In characters. A backup is read as one string, so a larger one is split into several that are each whole. */
const LARGEST_BACKUP = 100 * 1024 * 1024;

type Exporter = Pick<Driver, 'date' | 'offerFile'>;

export async function exportEntry(
  driver: Exporter,
  store: SaveStore,
  key: string,
): Promise<string | undefined> {
  const { data, problem } = await store.read(key);
  const stem = fileStemOf(data?.name ?? '') || key.replace('/', '-');
  if (data) driver.offerFile(`${stem}.${FILE_ENDINGS[kindOf(key)]}`, fromBase64(data.file));
  return problem?.();
}

/** The settings and any unwritten games come from memory, so it works when the storage does not. */
export async function exportBackup(
  driver: Exporter,
  store: SaveStore,
  { settings, records, profile }: PlayerData,
  keys: readonly string[],
  largest = LARGEST_BACKUP,
): Promise<{ readonly report: string; readonly isWhole: boolean }> {
  let entries: [string, Entry][] = [];
  let size = 0;
  let files = 0;
  let exported = 0;
  function offer(isLast: boolean): void {
    files++;
    const name = `deepfuse-${dayAt(driver.date())}${isLast && files === 1 ? '' : `-part-${files}`}.json`;
    driver.offerFile(name, writeBackup({ settings, records, profile, entries: Object.fromEntries(entries) }));
    exported += entries.length;
    entries = [];
    size = 0;
  }
  for (const key of keys) {
    const { data } = await store.read(key);
    if (!data) continue;
    if (entries.length > 0 && (size + data.file.length > largest || entries.length === MOST_BACKUP_ENTRIES))
      offer(false);
    entries.push([key, data]);
    size += data.file.length;
  }
  offer(true);
  const report = [
    t('export-done', { count: exported }),
    files > 1 && t('export-done.parts', { count: files }),
    exported < keys.length && t('export-done.unread', { count: keys.length - exported }),
  ]
    .filter(Boolean)
    .join(' ');
  return { report, isWhole: exported === keys.length };
}
