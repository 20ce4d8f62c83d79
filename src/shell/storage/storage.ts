// What the shell needs from a platform's storage, and the queue through which it uses it.

/** Its message gives a cause that a player can act on. */
export class StorageRefusal extends Error {
  readonly isFull: boolean;
  private readonly wording: string | (() => string);

  /** A read can fail before the language has loaded. A function words the message only when it is shown. */
  constructor(wording: string | (() => string), isFull = false) {
    super();
    this.wording = wording;
    this.isFull = isFull;
  }

  override get message(): string {
    return typeof this.wording === 'string' ? this.wording : this.wording();
  }
}

/** Text by key. A write is atomic. Each call rejects with a StorageRefusal when the storage is blocked or full. */
export interface Storage {
  keys(): Promise<string[]>;
  remove(key: string): Promise<void>;
  read(key: string): Promise<string | undefined>;
  write(key: string, text: string): Promise<void>;
  /** Reports changes by another copy of the game. Returns the way to stop. */
  watch(changed: (key: string) => void): () => void;
  /** Runs a job while no other copy of the game runs one. */
  lock?<Result>(job: () => Promise<Result>): Promise<Result>;
  /** For a platform that may stop before `write` ends, as a closing tab does. Returns false if there was no room. */
  writeNow?(key: string, text: string): boolean;
  /** For a platform that may clear the storage unasked: asks it not to, and tells whether it agreed. */
  persist?(): Promise<boolean>;
}

export function isFullError(error: unknown): boolean {
  return error instanceof StorageRefusal && error.isFull;
}

/** Runs jobs one at a time, so that what one job reads is still true when it writes. */
export class StorageQueue {
  readonly storage: Storage;
  private last: Promise<unknown> = Promise.resolve();

  constructor(storage: Storage) {
    this.storage = storage;
  }

  /** A job must not wait for another job, which could never start. */
  run<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(() => this.storage.lock?.(job) ?? job());
    this.last = result.catch(() => {});
    return result;
  }

  /** Resolves once no job is left. */
  async settle(): Promise<void> {
    for (let awaited: unknown; awaited !== this.last; await awaited) awaited = this.last;
  }
}
