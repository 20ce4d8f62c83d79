const FIRST_CAPACITY = 64;

/** A binary min-heap of 32-bit whole numbers, which keeps its storage from one use to the next. */
export class MinHeap {
  size = 0;
  private items = new Int32Array(FIRST_CAPACITY);
  private priorities = new Float64Array(FIRST_CAPACITY);

  clear(): void {
    this.size = 0;
  }

  push(item: number, priority: number): void {
    if (this.size === this.items.length) this.grow();
    let slot = this.size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (this.priorities[parent] <= priority) break;
      this.put(slot, this.items[parent], this.priorities[parent]);
      slot = parent;
    }
    this.put(slot, item, priority);
  }

  /** The heap must not be empty. */
  lowestPriority(): number {
    return this.priorities[0];
  }

  /** Removes and returns the item of lowest priority. The heap must not be empty. */
  pop(): number {
    const { items, priorities } = this;
    const lowest = items[0];
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      this.put(slot, items[child], priorities[child]);
      slot = child;
    }
    this.put(slot, items[last], priorities[last]);
    return lowest;
  }

  private grow(): void {
    const { items, priorities } = this;
    this.items = new Int32Array(2 * items.length);
    this.priorities = new Float64Array(2 * items.length);
    this.items.set(items);
    this.priorities.set(priorities);
  }

  private put(slot: number, item: number, priority: number): void {
    this.items[slot] = item;
    this.priorities[slot] = priority;
  }
}
