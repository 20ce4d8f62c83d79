/** A list that is refilled every tick or frame, and reuses its records so as to leave no garbage. */
export class Pool<Item> {
  count = 0;
  /** Only the first `count` are in use. */
  readonly items: Item[] = [];
  private readonly create: () => Item;

  constructor(create: () => Item) {
    this.create = create;
  }

  /** The caller must write every field: the record still holds its last use. */
  add(): Item {
    if (this.count === this.items.length) this.items.push(this.create());
    return this.items[this.count++];
  }

  /** Moves the last record into the gap. */
  remove(index: number): void {
    const removed = this.items[index];
    this.items[index] = this.items[--this.count];
    this.items[this.count] = removed;
  }

  clear(): void {
    this.count = 0;
  }
}
