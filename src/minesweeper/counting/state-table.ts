import type { WorkBudget } from '../job.ts';

const FIRST_SLOTS = 16;

/**
 * An open-addressing hash table that gives each distinct state of a layer an index. It is used again for later
 * layers, since a hard position would otherwise leave several times its budget to the garbage collector.
 */
export class StateTable {
  count = 0;
  /** Each state's words, in the order of their indices. */
  keys: Int32Array;
  /** A state's index plus one, or 0. Only the first `slotCount` are in use. */
  private slots: Int32Array;
  private slotCount = FIRST_SLOTS;
  private readonly words: number;
  private readonly budget: WorkBudget;

  constructor(words: number, budget: WorkBudget) {
    this.words = words;
    this.budget = budget;
    this.slots = budget.allocate(FIRST_SLOTS);
    this.keys = budget.allocate(FIRST_SLOTS * words);
  }

  clear(): this {
    this.count = 0;
    this.slots.fill(0, 0, this.slotCount);
    this.slotCount = FIRST_SLOTS;
    return this;
  }

  indexOf(key: Int32Array): number {
    const { words } = this;
    const slot = this.find(key, 0);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const start = this.count * words;
    if (start === this.keys.length) this.keys = this.budget.allocate(2 * start, this.keys);
    for (let word = 0; word < words; word++) this.keys[start + word] = key[word];
    this.slots[slot] = ++this.count;
    if (2 * this.count > this.slotCount) this.rehash(4 * this.slotCount);
    return this.count - 1;
  }

  private rehash(slotCount: number): void {
    if (slotCount > this.slots.length) this.slots = this.budget.allocate(slotCount);
    else this.slots.fill(0, 0, this.slotCount);
    this.slotCount = slotCount;
    for (let state = 0; state < this.count; state++)
      this.slots[this.find(this.keys, state * this.words)] = state + 1;
  }

  /** The slot that holds the key at `from`, or that is free for it. */
  private find(source: Int32Array, from: number): number {
    const { words, keys, slots } = this;
    const mask = this.slotCount - 1;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ source[from + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) return slot;
      const at = (slots[slot] - 1) * words;
      let same = 0;
      while (same < words && keys[at + same] === source[from + same]) same++;
      if (same === words) return slot;
    }
  }
}
