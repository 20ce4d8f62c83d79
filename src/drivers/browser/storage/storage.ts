// The browser's Storage: one IndexedDB record a key. IndexedDB cannot write while a tab closes, so `writeNow` uses
// localStorage. Release 0.1 kept everything there, and whatever is found there moves to IndexedDB at the next start.

import { type IDBPDatabase, openDB } from 'idb';
import { recoveredKey, recoveryKey } from '../../../shell/storage/recovery.ts';
import { type Storage, StorageRefusal } from '../../../shell/storage/storage.ts';
import { t } from '../../../text/messages.ts';

const NAME = 'deepfuse';
const STORE = 'documents';
/** Other games may share the site's origin. */
const PREFIX = 'deepfuse:';
const LOCAL_KEY = /^deepfuse:(settings|records|profile|save\/|replay\/|pack\/)/;

function localKeys(): string[] {
  return Object.keys(localStorage).flatMap((key) => (LOCAL_KEY.test(key) ? key.slice(PREFIX.length) : []));
}

/** Moves a document of release 0.1. It stays in localStorage, and is used from there, until it has been read back. */
async function moveToDatabase(database: IDBPDatabase, key: string): Promise<void> {
  const text = localStorage.getItem(PREFIX + key);
  if (text === null) return;
  const stored = await database.get(STORE, key);
  // A tab of that release may have stayed open and written again. The shell merges the two.
  const target = stored === undefined || stored === text ? key : recoveryKey(key, text);
  await database.put(STORE, text, target);
  if ((await database.get(STORE, target)) === text && localStorage.getItem(PREFIX + key) === text)
    localStorage.removeItem(PREFIX + key);
}

export class BrowserStorage implements Storage {
  private opening: Promise<IDBPDatabase> | undefined;
  private readonly channel = new BroadcastChannel(NAME);

  async keys(): Promise<string[]> {
    return this.use(async (database) => [
      ...new Set([...(await database.getAllKeys(STORE)).map(String), ...localKeys()]),
    ]);
  }

  read(key: string): Promise<string | undefined> {
    return this.use(
      async (database) => (await database.get(STORE, key)) ?? localStorage.getItem(PREFIX + key) ?? undefined,
    );
  }

  write(key: string, text: string): Promise<void> {
    return this.use(async (database) => {
      await database.put(STORE, text, key);
      this.channel.postMessage(key);
    });
  }

  remove(key: string): Promise<void> {
    return this.use(async (database) => {
      localStorage.removeItem(PREFIX + key);
      await database.delete(STORE, key);
      this.channel.postMessage(key);
    });
  }

  watch(changed: (key: string) => void): () => void {
    const listener = ({ data }: MessageEvent): void => changed(String(data));
    this.channel.addEventListener('message', listener);
    return () => this.channel.removeEventListener('message', listener);
  }

  /** A page that came by plain http has no locks. */
  lock<Result>(job: () => Promise<Result>): Promise<Result> {
    let hasRun = false;
    const locked = navigator.locks?.request(NAME, () => {
      hasRun = true;
      return job();
    });
    // With storage blocked the lock is refused too, and the job must run to report that.
    return locked?.catch((error) => (hasRun ? Promise.reject(error) : job())) ?? job();
  }

  writeNow(key: string, text: string): boolean {
    try {
      localStorage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }

  async persist(): Promise<boolean> {
    return (await navigator.storage?.persist?.()) ?? false;
  }

  private async open(): Promise<IDBPDatabase> {
    const database = await openDB(NAME, 1, {
      upgrade: (created) => void created.createObjectStore(STORE),
      // The player has cleared the site's data, or a later version wants to upgrade it.
      terminated: () => (this.opening = undefined),
      blocking: () => {
        database.close();
        this.opening = undefined;
      },
    });
    for (const key of localKeys())
      if (!recoveredKey(key)) await moveToDatabase(database, key).catch(() => {});
    return database;
  }

  /** Gives the browser's refusals a cause that a player can act on. */
  private async use<Result>(action: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      this.opening ??= this.open();
      return await action(await this.opening);
    } catch (error) {
      const name = error instanceof DOMException ? error.name : '';
      if (name === 'QuotaExceededError') throw new StorageRefusal(() => t('page-storage.full'), true);
      // The next call connects afresh, which mends a connection that the browser has dropped.
      this.opening = undefined;
      throw new StorageRefusal(() =>
        t(name === 'VersionError' ? 'page-storage.newer' : 'page-storage.blocked'),
      );
    }
  }
}
