import { type World as BitWorld, observe, onAdd, onRemove, type QueryTerm } from 'bitecs';

/**
 * The entities that match one bitECS query, in ascending order of id.
 *
 * bitECS decides who matches, but lists them in an order that depends on the history of adds and removes, which a
 * loaded game does not share. So this follows its reports in a bit set, and reads the bits out in order.
 */
export class Matches {
  /** By entity: 1 if bitECS says that it matches. That may be the last owner of an id that is now free. */
  private readonly reported: Uint8Array;
  /** Those that match and exist. */
  private readonly bits: Int32Array;
  private count = 0;
  private ordered: readonly number[] = [];
  /** The bits that `ordered` was made from, and how many differ now. One that came and went again does not. */
  private readonly orderedBits: Int32Array;
  private changes = 0;
  /** Lists are sliced from this. One made by `new Array(count)` may have holes, which makes V8's loops slower. */
  private readonly scratch: number[] = [];

  constructor(bitWorld: BitWorld, terms: QueryTerm[], matchesNow: Iterable<number>, slots: number) {
    this.bits = new Int32Array(Math.ceil(slots / 32));
    this.orderedBits = new Int32Array(this.bits.length);
    this.reported = new Uint8Array(slots);
    const report = (eid: number, isMatch: boolean): void => {
      this.reported[eid] = Number(isMatch);
      this.mark(eid, isMatch);
    };
    for (const eid of matchesNow) report(eid, true);
    observe(bitWorld, onAdd(...terms), (eid) => report(eid, true));
    observe(bitWorld, onRemove(...terms), (eid) => report(eid, false));
  }

  /** Hides an id while it is free, and shows it again once it is not. */
  setExists(eid: number, exists: boolean): void {
    if (this.reported[eid]) this.mark(eid, exists);
  }

  /** The same array until the matches change, and then a new one, so a loop over the old one is not disturbed. */
  list(): readonly number[] {
    if (this.changes > 0) {
      this.ordered = this.readBits();
      this.orderedBits.set(this.bits);
      this.changes = 0;
    }
    return this.ordered;
  }

  private mark(eid: number, isMatch: boolean): void {
    const bit = 1 << (eid & 31);
    const wasMatch = (this.bits[eid >> 5] & bit) !== 0;
    if (wasMatch === isMatch) return;
    this.bits[eid >> 5] ^= bit;
    this.count += isMatch ? 1 : -1;
    this.changes += (this.bits[eid >> 5] ^ this.orderedBits[eid >> 5]) & bit ? 1 : -1;
  }

  private readBits(): number[] {
    const { bits, count, scratch: ids } = this;
    for (let word = 0, found = 0; found < count; word++) {
      // `rest & -rest` is the lowest bit that is set, and `rest & (rest - 1)` clears it.
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1)
        ids[found++] = 32 * word + 31 - Math.clz32(rest & -rest);
    }
    return ids.slice(0, count);
  }
}
