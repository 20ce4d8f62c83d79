/** A binary min-heap of whole numbers, which keeps its storage from one use to the next. */
export class MinHeap {
  size = 0;
  private readonly items: number[] = [];
  private readonly priorities: number[] = [];

  clear(): void {
    this.size = 0;
  }

  push(item: number, priority: number): void {
    let slot = this.size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (this.priorities[parent] <= priority) break;
      this.put(slot, this.items[parent], this.priorities[parent]);
      slot = parent;
    }
    this.put(slot, item, priority);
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

  private put(slot: number, item: number, priority: number): void {
    this.items[slot] = item;
    this.priorities[slot] = priority;
  }
}
