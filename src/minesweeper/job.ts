/** Slow work that pauses every millisecond or two, so that a page can run a slice of it in each frame. */
export type Job<Result> = Generator<void, Result>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

const WORK_PER_SLICE = 200_000;
/** With Node's own memory, this keeps a process under 160 MB. */
const MOST_BYTES = 80 * 1024 * 1024;
/** Small arrays are cut from blocks of this many integers, since a buffer of its own is slow to make. */
const BLOCK_LENGTH = 2048;

/**
 * Counts work instead of time, so that a job gives up at the same point on every machine.
 * A unit is about one multiplication and addition of large counts, or five nanoseconds.
 */
export class WorkBudget {
  work = 0;
  private bytes = 0;
  private block = new Int32Array(0);
  private blockUsed = 0;
  private nextPause = WORK_PER_SLICE;

  /** Records work done. Returns true when the job must yield. */
  spend(work: number): boolean {
    this.work += work;
    if (this.work < this.nextPause && this.bytes <= MOST_BYTES) return false;
    this.nextPause = this.work + WORK_PER_SLICE;
    return true;
  }

  /**
   * Records memory that the job is about to keep. Returns true past the limit, when the job must yield to be
   * dropped.
   */
  reserve(bytes: number): boolean {
    this.bytes += bytes;
    return this.bytes > MOST_BYTES;
  }

  /** An array that counts against the memory, and starts with `content`. The next `spend` says if it was too much. */
  allocate(length: number, content?: Int32Array): Int32Array {
    this.bytes += length * Int32Array.BYTES_PER_ELEMENT;
    let array: Int32Array;
    if (length > BLOCK_LENGTH / 4) array = new Int32Array(length);
    else {
      if (this.blockUsed + length > this.block.length)
        [this.block, this.blockUsed] = [new Int32Array(BLOCK_LENGTH), 0];
      array = this.block.subarray(this.blockUsed, this.blockUsed + length);
      this.blockUsed += length;
    }
    if (content) array.set(content);
    return array;
  }

  /** Runs `job`. Returns undefined if, at a pause, it has used more than `mostWork` or too much memory. */
  *limit<Result>(mostWork: number, job: Job<Result>): Job<Result | undefined> {
    const { work, bytes } = this;
    let step = job.next();
    while (!step.done && this.work - work <= mostWork && this.bytes <= MOST_BYTES) {
      yield;
      step = job.next();
    }
    this.bytes = bytes;
    return step.done ? step.value : undefined;
  }
}
