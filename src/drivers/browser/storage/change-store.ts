// Stores the workshop's work in IndexedDB, and tells the other tabs when it has changed.
//
// There is one object store. A changed file is a string under its path, which is all that 0.1 wrote. What that file
// was based on is under `base:PATH`, and a backup is under `backup:ID`.
import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { type Backup, type Change, type Changes, contentsOf } from '../../../assets/changes.ts';

const DATABASE = 'deepfuse-workshop';
/** The browser refuses to open a database of a later version, so a newer game's data is left alone. */
const VERSION = 1;
const FILES = 'files';
const BASE_PREFIX = 'base:';
const BACKUP_PREFIX = 'backup:';

export interface StoredWork {
  readonly changes: Changes;
  /** By id. */
  readonly backups: Readonly<Record<string, Backup>>;
}

type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, [typeof FILES], typeof FILES, Mode>;

let database: Promise<IDBPDatabase> | undefined;

function open(): Promise<IDBPDatabase> {
  database ??= openDB(DATABASE, VERSION, {
    upgrade: (created) => created.createObjectStore(FILES),
    // A newer game in another tab is waiting to upgrade the database.
    blocking: () => void database?.then((opened) => opened.close()),
  });
  return database;
}

async function read(store: Store<'readonly'> | Store<'readwrite'>): Promise<StoredWork> {
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const records = new Map(keys.map((key, index) => [String(key), values[index]]));
  const changes: Record<string, Change> = {};
  const backups: Record<string, Backup> = {};
  for (const [key, value] of records) {
    if (typeof value === 'string') changes[key] = { content: value, ...records.get(BASE_PREFIX + key) };
    else if (key.startsWith(BACKUP_PREFIX)) backups[key.slice(BACKUP_PREFIX.length)] = value;
  }
  return { changes, backups };
}

/** Writes only the records that differ. */
function write(store: Store<'readwrite'>, before: StoredWork, after: StoredWork): Promise<unknown>[] {
  const requests: Promise<unknown>[] = [];
  const set = (key: string, value: unknown): number =>
    requests.push(value === undefined ? store.delete(key) : store.put(value, key));
  for (const path of Object.keys({ ...before.changes, ...after.changes })) {
    const [old, change] = [before.changes[path], after.changes[path]];
    if (change?.content !== old?.content) set(path, change?.content);
    if (change?.base !== old?.base)
      set(BASE_PREFIX + path, change?.base === undefined ? undefined : { base: change.base });
  }
  for (const id of Object.keys({ ...before.backups, ...after.backups }))
    if (!(id in before.backups && id in after.backups)) set(BACKUP_PREFIX + id, after.backups[id]);
  return requests;
}

/** The changed files alone, for the game to draw with. */
export async function readChangedFiles(): Promise<AssetFiles> {
  return contentsOf((await read((await open()).transaction(FILES).store)).changes);
}

export class ChangeStore {
  private readonly otherTabs = new BroadcastChannel(DATABASE);
  private hasAskedToPersist = false;

  /** Reads and writes in one transaction, so that no other tab can write in between. Returns what is now stored. */
  async update(modify: (stored: StoredWork) => StoredWork): Promise<StoredWork> {
    const { store, done } = (await open()).transaction(FILES, 'readwrite');
    const readAndWrite = async (): Promise<[StoredWork, number]> => {
      const before = await read(store);
      const after = modify(before);
      return [after, (await Promise.all(write(store, before, after))).length];
    };
    const [[work, writeCount]] = await Promise.all([readAndWrite(), done]);
    if (writeCount > 0) {
      this.otherTabs.postMessage('changed');
      // Without this, a browser may clear the site's storage when the disk runs low.
      if (!this.hasAskedToPersist) void navigator.storage?.persist?.();
      this.hasAskedToPersist = true;
    }
    return work;
  }

  onOtherTabWrite(listener: () => void): void {
    this.otherTabs.onmessage = listener;
  }
}
