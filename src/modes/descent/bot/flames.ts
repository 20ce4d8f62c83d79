import { forEachCellOfCross, forEachCellOfSquare } from '../sim/mechanics/blast-area.ts';
import { isMine } from '../sim/mechanics/causes.ts';
import type { DescentRules } from '../sim/rule-types.ts';
import type { Chart } from './chart.ts';
import type { SeenBomb } from './eyes.ts';

/** For each cell, a stretch of ticks in which it is no place to be. */
export class Spells {
  readonly from: Int32Array;
  readonly until: Int32Array;
  /** No spell lasts beyond this. */
  lastTick = 0;

  constructor(cellCount: number) {
    this.from = new Int32Array(cellCount);
    this.until = new Int32Array(cellCount);
  }

  /** Two that are both still to end become one. */
  add(cell: number, from: number, until: number, now: number): void {
    this.from[cell] = this.until[cell] < now ? from : Math.min(from, this.from[cell]);
    this.until[cell] = Math.max(until, this.until[cell]);
    this.lastTick = Math.max(this.lastTick, until);
  }

  overlaps(cell: number, from: number, until: number): boolean {
    return from <= this.until[cell] && until >= this.from[cell];
  }

  copy(other: Spells): void {
    this.from.set(other.from);
    this.until.set(other.until);
    this.lastTick = other.lastTick;
  }
}

/** Where and when it will burn: by the bombs that are lit, and by every mine that they might set off. */
export class Flames extends Spells {
  private readonly chart: Chart;
  private readonly rules: DescentRules;

  constructor(chart: Chart, rules: DescentRules) {
    super(chart.clues.length);
    this.chart = chart;
    this.rules = rules;
  }

  /** `seenAt` is when the bomb had `ticks` left. */
  addBomb({ cell, cause, range, pierces, ticks }: SeenBomb, seenAt: number, now: number): void {
    const { chart } = this;
    const { flameTicks, chainTicks } = this.rules;
    const blastAt = seenAt + ticks;
    const from = Math.min(blastAt, this.until[cell] >= now ? this.from[cell] : blastAt);
    // A Map is visited in the order that it was filled, which makes it the queue of a search.
    const suspects = new Map<number, number>();
    let until = blastAt + flameTicks + range;
    const burn = (burnt: number): void => {
      this.add(burnt, from, until, now);
      if (chart.mayBlow(burnt) && !suspects.has(burnt)) suspects.set(burnt, until + 2 * chainTicks);
    };
    if (isMine(cause)) forEachCellOfSquare(chart, cell, burn);
    else forEachCellOfCross(chart, cell, range, pierces, burn);
    for (const [suspect, burnsUntil] of suspects) {
      until = burnsUntil;
      forEachCellOfSquare(chart, suspect, burn);
    }
  }
}
