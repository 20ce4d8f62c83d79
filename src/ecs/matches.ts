import type { Query as BitQuery } from 'bitecs';
import { type BitSet, createBitSet, flipBit, hasBit, lowestBit } from '../core/bit-set.ts';

const ignore = (): void => {};
const never = (): boolean => false;
/** bitECS makes an array and an object for each report to a query's observers, even when it has none. */
const NO_OBSERVERS: BitQuery['addObservable'] = { subscribe: () => ignore, notify: ignore };

/**
 * The entities that match one bitECS query, in ascending order of id.
 *
 * bitECS decides who matches. It would keep them in a sparse set, whose order depends on the history of adds and
 * removes, which a loaded game does not share. So the query is given a bit set to keep them in instead.
 */
export class Matches {
  /** Those that bitECS says match. One may be the last owner of an id that is now free. */
  private readonly reported: BitSet;
  /** Those that match and exist. */
  private readonly bits: BitSet;
  private count = 0;
  private ordered: readonly number[] = [];
  /** The bits that `ordered` was made from, and how many differ now. One that came and went again does not. */
  private readonly orderedBits: BitSet;
  private changes = 0;
  /** Lists are sliced from this. One made by `new Array(count)` may have holes, which makes V8's loops slower. */
  private readonly scratch: number[] = [];

  constructor(query: BitQuery, slots: number) {
    this.reported = createBitSet(slots);
    this.bits = createBitSet(slots);
    this.orderedBits = createBitSet(slots);
    for (const eid of query.dense) this.report(eid, true);
    query.has = (eid) => hasBit(this.reported, eid);
    query.add = (eid) => this.report(eid, true);
    // bitECS queues removals so as not to disturb a loop. Our lists never change, so they need no queue.
    query.toRemove.add = (eid) => this.report(eid, false);
    query.toRemove.has = never;
    query.toRemove.remove = ignore;
    query.addObservable = query.removeObservable = NO_OBSERVERS;
  }

  /** Hides an id while it is free, and shows it again once it is not. */
  setExists(eid: number, exists: boolean): void {
    if (hasBit(this.reported, eid)) this.mark(eid, exists);
  }

  /** The same array until the matches change, and then a new one, so a loop over the old one is not disturbed. */
  list(): readonly number[] {
    if (this.changes > 0) this.relist();
    return this.ordered;
  }

  /** bitECS reports only a change. */
  private report(eid: number, isMatch: boolean): void {
    flipBit(this.reported, eid);
    this.mark(eid, isMatch);
  }

  private mark(eid: number, isMatch: boolean): void {
    if (hasBit(this.bits, eid) === isMatch) return;
    flipBit(this.bits, eid);
    this.count += isMatch ? 1 : -1;
    this.changes += hasBit(this.orderedBits, eid) === isMatch ? -1 : 1;
  }

  private relist(): void {
    const { bits, count, scratch: ids } = this;
    for (let word = 0, found = 0; found < count; word++)
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1) ids[found++] = 32 * word + lowestBit(rest);
    this.ordered = ids.slice(0, count);
    this.orderedBits.set(bits);
    this.changes = 0;
  }
}
