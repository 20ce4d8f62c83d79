interface Entry<Event> {
  readonly event: Event;
  readonly time: number;
  /** Breaks ties of time. */
  readonly order: number;
}

function compare(a: Entry<unknown>, b: Entry<unknown>): number {
  return a.time - b.time || a.order - b.order;
}

/** Events in order of time, for taking turns. Those of equal time come out in the order that they went in. */
export class EventQueue<Event> {
  /** A binary heap. */
  private entries: Entry<Event>[] = [];
  private pushes = 0;

  get size(): number {
    return this.entries.length;
  }

  /** The time of the event that `pop` would return, or Infinity if there is none. */
  get nextTime(): number {
    return this.entries[0]?.time ?? Infinity;
  }

  push(event: Event, time: number): void {
    this.insert({ event, time, order: ++this.pushes });
  }

  /** Puts the event ahead of all those queued for the same time. */
  pushFirst(event: Event, time: number): void {
    this.insert({ event, time, order: -++this.pushes });
  }

  /** Removes and returns the earliest event, or undefined if there is none. */
  pop(): Event | undefined {
    const { entries } = this;
    const earliest = entries[0];
    const last = entries.pop();
    if (last === undefined || entries.length === 0) return last?.event;
    let slot = 0;
    for (let child = 1; child < entries.length; child = 2 * slot + 1) {
      if (child + 1 < entries.length && compare(entries[child + 1], entries[child]) < 0) child++;
      if (compare(last, entries[child]) < 0) break;
      entries[slot] = entries[child];
      slot = child;
    }
    entries[slot] = last;
    return earliest.event;
  }

  /** Drops the events that match, and keeps the order of the rest. */
  remove(matches: (event: Event, time: number) => boolean): void {
    // A sorted array is a valid heap.
    this.entries = this.entries.filter(({ event, time }) => !matches(event, time)).sort(compare);
  }

  private insert(entry: Entry<Event>): void {
    if (!Number.isFinite(entry.time)) throw new RangeError(`time must be a finite number, not ${entry.time}`);
    const { entries } = this;
    let slot = entries.length;
    while (slot > 0 && compare(entry, entries[(slot - 1) >> 1]) < 0) {
      entries[slot] = entries[(slot - 1) >> 1];
      slot = (slot - 1) >> 1;
    }
    entries[slot] = entry;
  }
}
