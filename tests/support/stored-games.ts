import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { StorageRefusal } from '../../src/shell/storage/storage.ts';

/** A storage that can fill up. A write that takes no more room than what it replaces still works. */
export class LimitedStorage extends MemoryStorage {
  limit = Infinity;

  get size() {
    return [...this.entries.values()].reduce((sum, text) => sum + text.length, 0);
  }

  fill() {
    this.limit = this.size;
  }

  async write(key, text) {
    const growth = text.length - (this.entries.get(key)?.length ?? 0);
    if (growth > 0 && this.size + growth > this.limit) throw new StorageRefusal('it is full.', true);
    await super.write(key, text);
  }
}

/** One tab's way into a shared storage. Once it is closed, only what `writeNow` wrote has got through. */
export function tabOn(shared) {
  let isClosed = false;
  const call =
    (name) =>
    async (...args) => {
      await undefined;
      return isClosed ? new Promise(() => {}) : shared[name](...args);
    };
  return {
    ...Object.fromEntries(['keys', 'read', 'write', 'remove'].map((name) => [name, call(name)])),
    watch: (changed) => shared.watch((key) => isClosed || changed(key)),
    writeNow: (key, text) => Boolean(shared.entries.set(key, text)),
    close: () => (isClosed = true),
    shared,
  };
}

/** The saves and replays in a storage, by key. */
export function storedEntries(storage, kind = '(save|replay)') {
  const pattern = new RegExp(`^${kind}/[^.]*$`);
  return new Map(
    [...storage.entries].flatMap(([key, text]) => (pattern.test(key) ? [[key, JSON.parse(text).data]] : [])),
  );
}

export function copyOf(storage) {
  const copy = new MemoryStorage();
  for (const [key, text] of storage.entries) copy.entries.set(key, text);
  return copy;
}

/** Digs a safe cell of a Minefield game that has begun, after a while's thought. */
export function digSafely(field, thinkingMs = 6000) {
  const { width, cells, secretCells } = field.game().world;
  const cell = cells.shown.findIndex((shown, at) => shown < 0 && !secretCells.mine[at]);
  field.frames(1, thinkingMs);
  field.dig(cell % width, Math.floor(cell / width));
  field.frames(1);
}

export function digMine(field) {
  const { width, secretCells } = field.game().world;
  const cell = secretCells.mine.indexOf(1);
  field.dig(cell % width, Math.floor(cell / width));
  field.frames(1);
}
