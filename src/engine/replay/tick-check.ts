import type { AnyWorld } from '../../ecs/world.ts';
import { columnsOf, ENTITIES } from '../columns.ts';

const MIXER = 0x9e3779b1 | 0;

/**
 * 16 bits that tell whether two worlds are the same, from two running sums as in Fletcher's checksum. It is weaker
 * than the hash, but quick enough to take at every tick. Replays hold these, so its result must never change.
 */
export class TickCheck {
  /** Signed words are the quicker to add. */
  private readonly words: Int32Array;
  private readonly masks: ArrayLike<number>;
  /** For each column that has a value an entity: its first word, and the bytes of a value. */
  private readonly entityColumns: readonly { readonly start: number; readonly bytes: number }[];
  private readonly cellsStart: number;
  /** The sum, and the sum of sums. As fields they would be boxed, since they use all 32 bits. */
  private readonly sums = new Int32Array(2);

  constructor(world: AnyWorld) {
    const columns = columnsOf(world);
    const byEntity = columns.filter(({ name, componentBit }) => name === ENTITIES || componentBit !== 0);
    this.words = new Int32Array(world.words.buffer);
    this.masks = world.entities.masks;
    this.entityColumns = byEntity.map(({ values }) => ({
      start: values.byteOffset >> 2,
      bytes: values.BYTES_PER_ELEMENT,
    }));
    this.cellsStart = columns[columns.indexOf(byEntity[byEntity.length - 1]) + 1].values.byteOffset >> 2;
  }

  take(): number {
    const { masks, entityColumns, sums } = this;
    // Ids are dealt lowest first and the dead are all zeros, so most of each column can be passed over.
    let slots = masks.length;
    while (slots > 0 && masks[slots - 1] === 0) slots--;
    sums[0] = sums[1] = 0;
    this.add(0, entityColumns[0].start);
    for (let index = 0; index < entityColumns.length; index++) {
      const { start, bytes } = entityColumns[index];
      this.add(start, start + ((slots * bytes + 3) >> 2));
    }
    this.add(this.cellsStart, this.words.length);
    const mixed = Math.imul(sums[0] ^ (sums[0] >>> 16), MIXER) ^ sums[1];
    return Math.imul(mixed ^ (mixed >>> 16), MIXER) >>> 16;
  }

  private add(start: number, end: number): void {
    const { words, sums } = this;
    let sum = sums[0];
    let sumOfSums = sums[1];
    let index = start;
    // Four words at a time, since the loop costs more than the sums.
    for (; index + 3 < end; index += 4) {
      const first = (sum + words[index]) | 0;
      const second = (first + words[index + 1]) | 0;
      const third = (second + words[index + 2]) | 0;
      sum = (third + words[index + 3]) | 0;
      sumOfSums = (sumOfSums + first + second + third + sum) | 0;
    }
    for (; index < end; index++) {
      sum = (sum + words[index]) | 0;
      sumOfSums = (sumOfSums + sum) | 0;
    }
    sums[0] = sum;
    sums[1] = sumOfSums;
  }
}
