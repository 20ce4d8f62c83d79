// Keeps the packs that have been played, in an IndexedDB database of their own, so that each survives a reload.
import { type IDBPDatabase, openDB } from 'idb';
import type { PackInfo } from '../../../shell/menus/packs.ts';

const DATABASE = 'deepfuse-packs';
/** Both are by the pack's source. The zips lie apart, so that a list reads none. */
const [INFOS, ZIPS] = ['infos', 'zips'];

export interface KeptPack {
  readonly source: string;
  readonly info: PackInfo;
}

async function use<Result>(action: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE, 1, {
    upgrade(created) {
      created.createObjectStore(INFOS, { keyPath: 'source' });
      created.createObjectStore(ZIPS);
    },
  });
  return action(database).finally(() => database.close());
}

export const listPacks = (): Promise<KeptPack[]> => use((database) => database.getAll(INFOS));

export const readKeptZip = (source: string): Promise<Uint8Array | undefined> =>
  use((database) => database.get(ZIPS, source));

export function keepPack(kept: KeptPack, zip: Uint8Array): Promise<unknown> {
  return use(async (database) => {
    const both = database.transaction([INFOS, ZIPS], 'readwrite');
    return Promise.all([
      both.objectStore(INFOS).put(kept),
      both.objectStore(ZIPS).put(zip, kept.source),
      both.done,
    ]);
  });
}

export function removePack(source: string): Promise<unknown> {
  return use(async (database) => {
    const both = database.transaction([INFOS, ZIPS], 'readwrite');
    return Promise.all([
      both.objectStore(INFOS).delete(source),
      both.objectStore(ZIPS).delete(source),
      both.done,
    ]);
  });
}
