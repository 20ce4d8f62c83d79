import { forEachCellOfCross, forEachCellOfSquare } from '../sim/mechanics/blast-area.ts';
import { isMine } from '../sim/mechanics/causes.ts';
import type { DescentRules } from '../sim/rule-types.ts';
import type { KnownMap } from './known-map.ts';
import type { SeenBomb } from './perception.ts';

/** For each cell, a window of ticks in which it is dangerous. */
export class TimeWindows {
  readonly from: Int32Array;
  readonly until: Int32Array;
  /** No window lasts beyond this. */
  lastTick = 0;

  constructor(cellCount: number) {
    this.from = new Int32Array(cellCount);
    this.until = new Int32Array(cellCount);
  }

  /** If the cell's window has not ended yet, it grows to cover the new one too. */
  add(cell: number, from: number, until: number, now: number): void {
    this.from[cell] = this.until[cell] < now ? from : Math.min(from, this.from[cell]);
    this.until[cell] = Math.max(until, this.until[cell]);
    this.lastTick = Math.max(this.lastTick, until);
  }

  overlaps(cell: number, from: number, until: number): boolean {
    return from <= this.until[cell] && until >= this.from[cell];
  }

  copy(other: TimeWindows): void {
    this.from.set(other.from);
    this.until.set(other.until);
    this.lastTick = other.lastTick;
  }
}

/** Where and when it will burn: by the bombs that are lit, and by every mine that they might set off. */
export class FlameWindows extends TimeWindows {
  private readonly knownMap: KnownMap;
  private readonly rules: DescentRules;

  constructor(knownMap: KnownMap, rules: DescentRules) {
    super(knownMap.clues.length);
    this.knownMap = knownMap;
    this.rules = rules;
  }

  /** `seenAt` is when the bomb had `ticks` left. */
  addBomb({ cell, cause, range, pierces, ticks }: SeenBomb, seenAt: number, now: number): void {
    const { knownMap } = this;
    const { flameTicks, chainTicks } = this.rules;
    const blastAt = seenAt + ticks;
    const from = Math.min(blastAt, this.until[cell] >= now ? this.from[cell] : blastAt);
    // A Map is visited in the order that it was filled, which makes it the queue of a search.
    const suspects = new Map<number, number>();
    let until = blastAt + flameTicks + range;
    const burn = (burnt: number): void => {
      this.add(burnt, from, until, now);
      if (knownMap.mayBlow(burnt) && !suspects.has(burnt)) suspects.set(burnt, until + 2 * chainTicks);
    };
    if (isMine(cause)) forEachCellOfSquare(knownMap, cell, burn);
    else forEachCellOfCross(knownMap, cell, range, pierces, burn);
    for (const [suspect, burnsUntil] of suspects) {
      until = burnsUntil;
      forEachCellOfSquare(knownMap, suspect, burn);
    }
  }
}
