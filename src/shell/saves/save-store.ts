import * as v from 'valibot';
import { type Storage, StorageRefusal } from '../driver.ts';
import { type Loaded, load, PREVIOUS, replace, type StoreFormat, seal } from '../storage/documents.ts';

export const LONGEST_SLOT_NAME = 20;
const REPLAYS_KEPT = 20;
const LONGEST_ENTRY = 4 * 1024 * 1024;
const KEY = /^(save|replay)\/[\w-]{1,40}$/;

const shortText = v.pipe(v.string(), v.maxLength(200));
const ENTRY = v.object({
  /** Of a slot. Empty for an autosave or a replay. */
  name: shortText,
  /** What the game is, and how it stands. */
  title: shortText,
  /** Milliseconds since 1970. */
  date: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 47)),
  /** A save or a replay file, in base64. */
  file: v.string(),
});

export type Entry = Readonly<v.InferOutput<typeof ENTRY>>;
export type EntryKind = 'save' | 'replay';

/** An entry as a list shows it. */
export interface Listed extends Omit<Entry, 'file'> {
  readonly key: string;
  readonly kind: EntryKind;
  readonly isReadable: boolean;
}

export function isEntryKey(key: string): boolean {
  return KEY.test(key);
}

function kindOf(key: string): EntryKind {
  return key.startsWith('save/') ? 'save' : 'replay';
}

export function entryFormat(key: string): StoreFormat<Entry> {
  return { name: key, noun: kindOf(key), schema: ENTRY, migrations: [], longest: LONGEST_ENTRY };
}

/** The saves and replays in a storage. All but `take` reject when it is blocked or full. */
export class Shelf {
  private readonly storage: Storage;
  /** By key: the text that this copy of the game last read or wrote there. */
  private readonly lastSeen = new Map<string, string | undefined>();
  /** Unlike what was read, this is known to be whole. */
  private lastPut: string | undefined;

  constructor(storage: Storage) {
    this.storage = storage;
  }

  /** The latest first. */
  async list(): Promise<Listed[]> {
    const listed: Listed[] = [];
    for (const key of (await this.storage.keys()).filter(isEntryKey)) {
      const { data } = await load(this.storage, entryFormat(key));
      const { name = '', title = 'Damaged, or from a newer Deepfuse', date = 0 } = data ?? {};
      listed.push({ key, kind: kindOf(key), name, title, date, isReadable: data !== undefined });
    }
    return listed.sort((a, b) => b.date - a.date);
  }

  peek(key: string): Promise<Loaded<Entry>> {
    return load(this.storage, entryFormat(key));
  }

  /** Reads an entry that this copy of the game means to go on writing. */
  async take(key: string): Promise<Loaded<Entry>> {
    this.lastSeen.clear();
    this.lastSeen.set(key, await this.storage.read(key).catch(() => undefined));
    return this.peek(key);
  }

  /** Whether another tab has written there since this one last looked. */
  async isTaken(key: string): Promise<boolean> {
    const text = await this.storage.read(key);
    return text !== undefined && text !== this.lastSeen.get(key);
  }

  /** When the storage is full, old replays make way for a save. Returns false if a newer entry is in the way. */
  async put(key: string, entry: Entry): Promise<boolean> {
    const format = entryFormat(key);
    const text = seal(format, entry);
    if (text.length > LONGEST_ENTRY) throw new StorageRefusal('it is larger than the limit of 3 MB.');
    for (;;) {
      try {
        const isPut = await replace(this.storage, format, text, this.lastPut);
        if (!isPut) return false;
        this.lastSeen.set(key, text);
        this.lastPut = text;
        return true;
      } catch (error) {
        const oldest =
          error instanceof StorageRefusal && error.isFull ? (await this.replays()).at(-1) : undefined;
        if (!oldest || oldest.key === key) throw error;
        await this.remove(oldest.key);
      }
    }
  }

  async remove(key: string): Promise<void> {
    await this.storage.remove(key + PREVIOUS);
    await this.storage.remove(key);
    this.lastSeen.delete(key);
  }

  async dropOldReplays(): Promise<void> {
    const count = (await this.storage.keys()).filter(
      (key) => isEntryKey(key) && kindOf(key) === 'replay',
    ).length;
    if (count > REPLAYS_KEPT)
      for (const { key } of (await this.replays()).slice(REPLAYS_KEPT)) await this.remove(key);
  }

  /** Those that may be dropped: what cannot be read is the player's to delete. */
  private async replays(): Promise<Listed[]> {
    return (await this.list()).filter(({ kind, isReadable }) => kind === 'replay' && isReadable);
  }
}
