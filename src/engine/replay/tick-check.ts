import type { Entities } from '../../ecs/entities.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { columnsOf } from '../columns/columns.ts';

const MIXER = 0x9e3779b1 | 0;

/**
 * 16 bits that tell whether two worlds are the same, from two running sums as in Fletcher's checksum. It is weaker
 * than the hash, but quick enough to take at every tick. Replays hold these, so its result must never change.
 */
export class TickCheck {
  /** Signed words are the quicker to add. */
  private readonly words: Int32Array;
  private readonly entities: Entities;
  /** For each column that has a value an entity: its first word, and the bytes of a value. */
  private readonly entityColumns: readonly { readonly start: number; readonly bytes: number }[];
  /** The first word after those columns. */
  private readonly restStart: number;
  /** The sum, and the sum of sums. As fields they would be boxed, since they use all 32 bits. */
  private readonly sums = new Int32Array(2);

  constructor(world: AnyWorld) {
    const columns = columnsOf(world);
    const byEntity = columns.filter(
      ({ values, membership, componentNames }) =>
        (membership ?? componentNames) && values.length === world.entities.slots,
    );
    this.words = new Int32Array(world.words.buffer);
    this.entities = world.entities;
    this.entityColumns = byEntity.map(({ values }) => ({
      start: values.byteOffset >> 2,
      bytes: values.BYTES_PER_ELEMENT,
    }));
    this.restStart = columns[columns.indexOf(byEntity[byEntity.length - 1]) + 1].values.byteOffset >> 2;
  }

  take(): number {
    const { entities, sums } = this;
    const { end } = entities.commonIds;
    sums[0] = sums[1] = 0;
    this.add(0, this.entityColumns[0].start);
    this.addEntities(0, end);
    this.addEntities(end, entities.slots);
    this.add(this.restStart, this.words.length);
    const mixed = Math.imul(sums[0] ^ (sums[0] >>> 16), MIXER) ^ sums[1];
    return Math.imul(mixed ^ (mixed >>> 16), MIXER) >>> 16;
  }

  /** Ids are dealt lowest first and a free one is all zeros, so those after the last in use are passed over. */
  private addEntities(first: number, end: number): void {
    const { entityColumns } = this;
    let used = first;
    for (const mask of this.entities.masks) {
      let last = end;
      while (last > used && mask[last - 1] === 0) last--;
      used = last;
    }
    for (let index = 0; index < entityColumns.length && used > first; index++) {
      const { start, bytes } = entityColumns[index];
      this.add(start + ((first * bytes) >> 2), start + ((used * bytes + 3) >> 2));
    }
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
