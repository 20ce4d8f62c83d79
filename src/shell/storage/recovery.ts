// A tab that closes cannot wait for its writes. So whenever the game is interrupted, each document that is not yet
// written is also put under a recovery key, at once. The copy goes when the real write ends, and the next start
// merges any that are left.
import { formatHash, hashText } from '../../core/hash.ts';
import type { Storage } from './storage.ts';

const INFIX = '.recovered-';

/** The text is part of the key, so that two tabs never replace each other's copies. */
export function recoveryKey(key: string, text: string): string {
  return key + INFIX + formatHash(hashText(text));
}

/** The key that a recovery copy stands for, or undefined for any other key. */
export function recoveredKey(key: string): string | undefined {
  return key.includes(INFIX) ? key.slice(0, key.indexOf(INFIX)) : undefined;
}

/** The recovery copies that this tab has made. */
export class RecoveryCopies {
  private readonly storage: Storage;
  /** By the document's key. */
  private readonly copies = new Map<string, { readonly key: string; readonly source: unknown }>();

  constructor(storage: Storage) {
    this.storage = storage;
  }

  /** `source` is the unwritten value, and `seal` makes its text. */
  keep(key: string, source: unknown, seal: () => string): void {
    if (!this.storage.writeNow || this.copies.get(key)?.source === source) return;
    const text = seal();
    const copyKey = recoveryKey(key, text);
    if (this.storage.writeNow(copyKey, text)) this.adopt(key, copyKey, source);
  }

  /** Takes charge of a copy, in place of any earlier one. */
  adopt(key: string, copyKey: string, source: unknown): void {
    if (this.copies.get(key)?.key !== copyKey) this.drop(key);
    this.copies.set(key, { key: copyKey, source });
  }

  /** Call once nothing is left to write under this key. */
  drop(key: string): void {
    const copy = this.copies.get(key);
    this.copies.delete(key);
    // A copy that stays does no harm, since to merge it again changes nothing.
    if (copy) this.storage.remove(copy.key).catch(() => {});
  }
}
