import type { Storage } from '../shell/storage/storage.ts';

/** With their spare copies. A player's keys, volume and language are the same in every pack. */
const SHARED_KEY = /^settings(\.|$)/;

/** A view of the storage in which a pack has saves, replays, records and a journal of its own. */
export function storageOfPack(storage: Storage, packName: string): Storage {
  const prefix = `pack/${packName}/`;
  const outer = (key: string): string => (SHARED_KEY.test(key) ? key : prefix + key);
  function inner(key: string): string[] {
    if (SHARED_KEY.test(key)) return [key];
    return key.startsWith(prefix) ? [key.slice(prefix.length)] : [];
  }
  const writeNow = storage.writeNow?.bind(storage);
  return {
    keys: async () => (await storage.keys()).flatMap(inner),
    read: (key) => storage.read(outer(key)),
    write: (key, text) => storage.write(outer(key), text),
    remove: (key) => storage.remove(outer(key)),
    watch: (changed) => storage.watch((key) => inner(key).map(changed)),
    lock: storage.lock?.bind(storage),
    writeNow: writeNow && ((key, text) => writeNow(outer(key), text)),
    persist: storage.persist?.bind(storage),
  };
}
