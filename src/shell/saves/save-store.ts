// Saves and replays in a storage. Three rules keep them safe:
// - Every run of a game writes under a key of its own, so no tab can overwrite another's.
// - An entry names the ones that it replaces, and they are removed only after it has been read back.
// - An entry that cannot be written stays in memory, where it is listed, opened and exported like any other.
import { messageOf } from '../../core/input-error.ts';
import { t } from '../../text/messages.ts';
import { ignoreIfFull, type Loaded, load, PREVIOUS, replace, seal, unseal } from '../storage/documents.ts';
import { RecoveryCopies, recoveredKey } from '../storage/recovery.ts';
import { isFullError, type Storage, type StorageQueue, StorageRefusal } from '../storage/storage.ts';
import {
  type Entry,
  type EntrySummary,
  entryFormat,
  fingerprintOf,
  type GameDetails,
  isEntryKey,
  kindOf,
  LONGEST_ENTRY,
  type Replaced,
  type StoredSummary,
  summarise,
  summaryFormat,
} from './entry.ts';

const UNREADABLE = {
  name: '',
  title: 'entry-unreadable',
  date: 0,
  size: 0,
  fingerprint: '',
};

/** Why some entries are only in memory. */
export interface StorageTrouble {
  readonly cause: string;
  readonly isFull: boolean;
  /** Of those entries, in characters. */
  readonly size: number;
}

export interface SaveStoreOwner {
  /** Reads the details out of the file of an entry that lacks them. If it cannot, it is asked again at each visit. */
  describe(key: string, entry: Entry): GameDetails | undefined;
  /** After each attempt to write. */
  report(trouble: StorageTrouble | undefined): void;
}

function listed(key: string, summary: StoredSummary | undefined): EntrySummary {
  return {
    ...(summary ?? UNREADABLE),
    key,
    kind: kindOf(key),
    isReadable: summary !== undefined,
    isStored: true,
  };
}

export class SaveStore {
  private readonly queue: StorageQueue;
  private readonly storage: Storage;
  private readonly owner: SaveStoreOwner;
  private readonly recoveryCopies: RecoveryCopies;
  /** By key: the entries that are not written yet, oldest first. */
  private readonly unwritten = new Map<string, Entry>();
  private readonly summaries = new Map<string, EntrySummary>();
  /** Known to be whole, so that the next autosave need not check it. */
  private lastWritten: string | undefined;

  constructor(queue: StorageQueue, owner: SaveStoreOwner) {
    this.queue = queue;
    this.storage = queue.storage;
    this.owner = owner;
    this.recoveryCopies = new RecoveryCopies(queue.storage);
  }

  get hasUnwritten(): boolean {
    return this.unwritten.size > 0;
  }

  /** Takes in the entries that a tab left as it closed. */
  async recover(): Promise<void> {
    await this.queue.run(async () => {
      for (const copyKey of await this.storage.keys().catch(() => [])) {
        const key = recoveredKey(copyKey);
        if (isEntryKey(key)) await this.recoverEntry(key, copyKey).catch(() => {});
      }
    });
    if (this.hasUnwritten) await this.flush();
  }

  /** The latest first. With the storage blocked, it lists what is in memory. */
  list(): Promise<EntrySummary[]> {
    return this.queue.run(async () => {
      const keys = (await this.storage.keys().catch(() => [])).filter(isEntryKey);
      await this.readSummaries(keys.filter((key) => !this.summaries.has(key)));
      const all = new Map(keys.map((key) => [key, this.summaries.get(key) ?? listed(key, undefined)]));
      for (const [key, entry] of this.unwritten)
        all.set(key, { ...listed(key, summarise(entry)), isStored: false });
      for (const { key, replaces = [] } of all.values()) {
        const gone = replaces.filter((old) => {
          const summary = all.get(old.key);
          return summary && (!old.fingerprint || old.fingerprint === summary.fingerprint);
        });
        if (gone.length === 0) continue;
        // A tab may have closed between its write and its removals.
        const removed = this.unwritten.has(key) ? gone.map((old) => old.key) : await this.removeReplaced(key);
        for (const old of removed) all.delete(old);
      }
      return [...all.values()].sort((a, b) => b.date - a.date);
    });
  }

  /** Call when another tab has written or removed a key. */
  forget(key: string): void {
    this.summaries.delete(key);
  }

  read(key: string): Promise<Loaded<Entry>> {
    return this.queue.run(async () => {
      const data = this.unwritten.get(key);
      return data ? { data } : load(this.storage, entryFormat(key));
    });
  }

  /** For what the player has just played. It never rejects: the entry stays in memory until it can be written. */
  put(key: string, entry: Entry): Promise<void> {
    const earlier = this.unwritten.get(key);
    const replaces = [...(entry.replaces ?? []), ...(earlier?.replaces ?? [])];
    let isStarred = entry.isStarred ?? earlier?.isStarred;
    for (const old of entry.replaces ?? []) {
      const waiting = this.unwritten.get(old.key);
      if (!waiting || (old.fingerprint && old.fingerprint !== fingerprintOf(waiting.file))) continue;
      // This entry takes over from one that never got written, and so replaces all that that one would have.
      replaces.push({ key: old.key }, ...(waiting.replaces ?? []));
      isStarred ??= waiting.isStarred;
      this.dropUnwritten(old.key);
    }
    const distinct = [...new Map(replaces.map((old) => [`${old.key} ${old.fingerprint}`, old])).values()];
    this.unwritten.set(key, { ...entry, isStarred, replaces: distinct.length > 0 ? distinct : undefined });
    return this.flush();
  }

  /** For an import, which the player still has. It rejects if the entry cannot be written. */
  add(key: string, entry: Entry): Promise<void> {
    return this.queue.run(() => this.write(key, entry));
  }

  /** Tries to write all that is in memory. */
  flush(): Promise<void> {
    return this.queue.run(async () => {
      let failure: unknown;
      for (const [key, entry] of [...this.unwritten]) {
        if (this.unwritten.get(key) !== entry) continue;
        try {
          await this.write(key, entry);
          if (this.unwritten.get(key) === entry) this.dropUnwritten(key);
        } catch (error) {
          failure = error;
        }
      }
      const size = [...this.unwritten.values()].reduce((sum, { file }) => sum + file.length, 0);
      this.owner.report(
        failure ? { cause: messageOf(failure), isFull: isFullError(failure), size } : undefined,
      );
    });
  }

  setStar(key: string, isStarred: boolean): Promise<void> {
    const waiting = this.unwritten.get(key);
    if (waiting) return this.put(key, { ...waiting, isStarred });
    return this.queue.run(async () => {
      const { data } = await load(this.storage, entryFormat(key));
      if (!data) return;
      await this.write(key, { ...data, isStarred });
      // It holds the same file, and would double the room that a starred game takes.
      await this.storage.remove(key + PREVIOUS);
    });
  }

  /** For what the player has asked to delete. */
  remove(keys: readonly string[]): Promise<void> {
    // A list shows an unwritten entry in place of those that it replaces, so they go with it.
    const hidden = keys.flatMap((key) => this.unwritten.get(key)?.replaces ?? []);
    const stored = keys.filter((key) => !this.unwritten.has(key) || this.summaries.has(key));
    for (const key of keys) this.dropUnwritten(key);
    return this.queue.run(async () => {
      await Promise.all(
        keys.map((key) => this.erase(key).catch((error) => stored.includes(key) && Promise.reject(error))),
      );
      await this.removeIfUnchanged(hidden);
    });
  }

  /** For a game that is not worth keeping. */
  discard(entries: readonly Replaced[]): void {
    for (const { key } of entries) this.dropUnwritten(key);
    this.queue.run(() => this.removeIfUnchanged(entries, true)).catch(() => {});
  }

  keepRecoveryCopies(): void {
    for (const [key, entry] of this.unwritten)
      this.recoveryCopies.keep(key, entry, () => seal(entryFormat(key), entry));
  }

  private async recoverEntry(key: string, copyKey: string): Promise<void> {
    const copy = unseal(entryFormat(key), (await this.storage.read(copyKey)) ?? '');
    if (copy.kind !== 'good') return;
    const { data: stored } = await load(this.storage, entryFormat(key));
    // One run writes each key, so the later of the two holds all the play of the earlier.
    const latest = this.unwritten.get(key) ?? stored;
    if (latest && latest.date > copy.data.date) return this.storage.remove(copyKey);
    this.unwritten.set(key, copy.data);
    this.recoveryCopies.adopt(key, copyKey, copy.data);
  }

  private dropUnwritten(key: string): void {
    this.unwritten.delete(key);
    this.recoveryCopies.drop(key);
  }

  private async write(key: string, entry: Entry): Promise<void> {
    const format = entryFormat(key);
    const starred = { ...entry, isStarred: entry.isStarred ?? (await this.inheritsStar(key, entry)) };
    const text = seal(format, starred);
    if (text.length > LONGEST_ENTRY) throw new StorageRefusal(t('game-unsaved.too-large'));
    // The summary goes first, so that a cut never leaves one that tells of an older entry.
    this.summaries.delete(key);
    await this.storage.remove(summaryFormat(key).name);
    if (!(await replace(this.storage, format, text, this.lastWritten)))
      throw new StorageRefusal(t('game-unsaved.newer'));
    this.lastWritten = text;
    await this.keepSummary(key, starred);
    if (entry.replaces?.length && (await this.storage.read(key)) === text)
      await this.removeIfUnchanged(entry.replaces);
  }

  /** A star stays with a game as it goes from one entry to the next. */
  private async inheritsStar(key: string, { replaces = [] }: Entry): Promise<true | undefined> {
    for (const other of [key, ...replaces.map((old) => old.key)])
      if ((await load(this.storage, summaryFormat(other))).data?.isStarred) return true;
    return undefined;
  }

  private async keepSummary(key: string, entry: Entry): Promise<void> {
    const summary = { ...summarise(entry), details: entry.details ?? this.owner.describe(key, entry) };
    const format = summaryFormat(key);
    await this.storage.write(format.name, seal(format, summary)).catch(ignoreIfFull);
    this.summaries.set(key, listed(key, summary));
  }

  private async readSummaries(keys: readonly string[]): Promise<void> {
    const stored = await Promise.all(keys.map((key) => load(this.storage, summaryFormat(key))));
    for (const [index, key] of keys.entries()) {
      const summary = stored[index].data;
      const entry = summary?.details ? undefined : (await load(this.storage, entryFormat(key))).data;
      if (summary) this.summaries.set(key, listed(key, summary));
      if (entry) await this.keepSummary(key, entry).catch(() => {});
    }
  }

  private async removeReplaced(key: string): Promise<string[]> {
    const { data } = await load(this.storage, entryFormat(key));
    return this.removeIfUnchanged(data?.replaces).catch(() => []);
  }

  /** Returns the keys that it removed. What cannot be read is the player's to delete. */
  private async removeIfUnchanged(entries: readonly Replaced[] = [], sparesStars = false): Promise<string[]> {
    const removed: string[] = [];
    for (const { key, fingerprint } of entries) {
      const { data, problem } = await load(this.storage, entryFormat(key));
      if (!data || problem || (sparesStars && data.isStarred)) continue;
      if (fingerprint && fingerprint !== fingerprintOf(data.file)) continue;
      await this.erase(key);
      removed.push(key);
    }
    return removed;
  }

  private async erase(key: string): Promise<void> {
    this.summaries.delete(key);
    await this.storage.remove(summaryFormat(key).name);
    await this.storage.remove(key + PREVIOUS);
    await this.storage.remove(key);
  }
}
