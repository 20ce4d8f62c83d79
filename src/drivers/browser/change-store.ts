import type { AssetFiles } from '../../assets/asset-bundle.ts';

// The workshop's changes, one record a file. Sheets can be large, so they keep out of localStorage, where they
// could crowd out the player's records.

const DATABASE = 'deepfuse-workshop';
/** The browser refuses to open a database of a later version, which is thereby left alone. */
const VERSION = 1;
const FILES = 'files';

/** New contents by path. Undefined takes a change back. */
export type Edits = Readonly<Record<string, string | undefined>>;

let opened: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opened;
}

async function transact<Result>(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => Result,
): Promise<Result> {
  const transaction = (await open()).transaction(FILES, mode);
  const result = act(transaction.objectStore(FILES));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export async function readChanges(): Promise<AssetFiles> {
  const [paths, contents] = await transact('readonly', (store) => [store.getAllKeys(), store.getAll()]);
  const entries = paths.result.map((path, index) => [path, contents.result[index]]);
  return Object.fromEntries(entries.filter(([, content]) => typeof content === 'string'));
}

/** All of them or none. */
export function writeChanges(edits: Edits): Promise<void> {
  return transact('readwrite', (store) => {
    for (const [path, content] of Object.entries(edits)) {
      if (content === undefined) store.delete(path);
      else store.put(content, path);
    }
  });
}
