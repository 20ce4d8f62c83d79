const FIRST_CAPACITY = 64;

/** A binary min-heap of 32-bit whole numbers, which keeps its storage from one use to the next. */
export class MinHeap {
  size = 0;
  private items = new Int32Array(FIRST_CAPACITY);
  private priorities = new Float64Array(FIRST_CAPACITY);

  clear(): void {
    this.size = 0;
  }

  /** Short enough to be inlined, so that a fractional priority is never boxed. */
  push(item: number, priority: number): void {
    this.priorities[this.size] = priority;
    this.siftUp(item);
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
    const priority = priorities[last];
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      // Which child is lower is unpredictable, so adding is quicker than branching.
      if (child + 1 < last) child += +(priorities[child + 1] < priorities[child]);
      if (priorities[child] >= priority) break;
      items[slot] = items[child];
      priorities[slot] = priorities[child];
      slot = child;
    }
    items[slot] = items[last];
    priorities[slot] = priority;
    return lowest;
  }

  /** Inserts the item whose priority `push` has left in the slot past the end, and grows so that there is always such a slot. */
  private siftUp(item: number): void {
    const { items, priorities } = this;
    const priority = priorities[this.size];
    let slot = this.size++;
    for (let parent = (slot - 1) >> 1; slot > 0 && priorities[parent] > priority; parent = (slot - 1) >> 1) {
      items[slot] = items[parent];
      priorities[slot] = priorities[parent];
      slot = parent;
    }
    items[slot] = item;
    priorities[slot] = priority;
    if (this.size === items.length) this.grow();
  }

  private grow(): void {
    const { items, priorities } = this;
    this.items = new Int32Array(2 * items.length);
    this.priorities = new Float64Array(2 * items.length);
    this.items.set(items);
    this.priorities.set(priorities);
  }
}
