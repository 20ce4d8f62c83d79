import { MinHeap } from '../../../../core/heap.ts';
import { DIRECTIONS, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { speedOn } from '../../../../systems/obstacles.ts';
import { CELL } from '../../../../systems/position.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { type DangerMap, NEVER } from './danger-map.ts';

/** The quickest way to every cell, walking and digging, that stays ahead of monsters. */
export class RoutePlanner {
  /** Ticks to get there, or NEVER. */
  readonly ticksTo: Int32Array;
  /** When a monster could be there, by its own way or by following this route. */
  readonly caughtAt: Int32Array;
  /** The cells that this search has written to. */
  private readonly offered: number[] = [];
  private leadTicks = 0;
  private readonly cameFrom: Int32Array;
  private readonly settled: Uint8Array;
  private readonly frontier = new MinHeap();
  private readonly world: DescentWorld;
  private readonly danger: DangerMap;

  constructor(world: DescentWorld, danger: DangerMap) {
    const cellCount = world.cells.tile.length;
    this.world = world;
    this.danger = danger;
    this.ticksTo = new Int32Array(cellCount).fill(NEVER);
    this.caughtAt = new Int32Array(cellCount);
    this.cameFrom = new Int32Array(cellCount);
    this.settled = new Uint8Array(cellCount);
  }

  /** `leadTicks` is how far ahead of any monster a route must stay. */
  begin(start: number, leadTicks: number): void {
    for (const cell of this.offered) {
      this.ticksTo[cell] = NEVER;
      this.settled[cell] = 0;
    }
    this.offered.length = 0;
    this.leadTicks = leadTicks;
    this.frontier.clear();
    this.offer(start, NO_CELL, 0, this.danger.monsterAt[start]);
  }

  /** The next soonest cell, or NO_CELL when all have been given. */
  next(): number {
    while (this.frontier.size > 0) {
      const cell = this.frontier.pop();
      if (this.settled[cell]) continue;
      this.settled[cell] = 1;
      for (const direction of DIRECTIONS) this.tryStep(cell, neighbour(this.world, cell, direction));
      return cell;
    }
    return NO_CELL;
  }

  /** Ticks in hand on arriving at a reached cell. */
  leadAt(cell: number): number {
    return this.caughtAt[cell] - this.ticksTo[cell];
  }

  firstStepTo(goal: number): number {
    let cell = goal;
    while (this.ticksTo[cell] > 0 && this.ticksTo[this.cameFrom[cell]] > 0) cell = this.cameFrom[cell];
    return cell;
  }

  private offer(cell: number, from: number, ticks: number, caughtAt: number): void {
    this.offered.push(cell);
    this.ticksTo[cell] = ticks;
    this.caughtAt[cell] = caughtAt;
    this.cameFrom[cell] = from;
    this.frontier.push(cell, ticks);
  }

  private tryStep(from: number, cell: number): void {
    const { world, danger, leadTicks } = this;
    if (cell === NO_CELL) return;
    if (!world.tiles.workable[world.cells.tile[cell]]) return;

    let digTicks = 0;
    for (
      let kind = kindAt(world, cell);
      kind.digsInto;
      kind = world.tiles.kinds[world.tiles.id[kind.digsInto]]
    ) {
      digTicks += world.rules.digTicks;
    }
    const leaves = this.ticksTo[from] + digTicks;
    const walkTicks = Math.ceil(CELL / speedOn(world, cell, world.rules.minerSpeed));
    const arrives = leaves + walkTicks;
    if (arrives >= this.ticksTo[cell]) return;
    if (digTicks > 0 && leaves + leadTicks > this.caughtAt[from]) return;

    let caughtAt = Math.min(danger.monsterAt[cell], this.caughtAt[from] + danger.hunterCellTicks);
    if (digTicks > 0) caughtAt = Math.min(caughtAt, this.monsterBeside(cell) + danger.hunterCellTicks);
    if (arrives + leadTicks <= caughtAt) this.offer(cell, from, arrives, caughtAt);
  }

  /** Digging a cell lets in whatever waits on its other sides. */
  private monsterBeside(cell: number): number {
    let soonest = NEVER;
    for (const direction of DIRECTIONS) {
      soonest = Math.min(soonest, this.danger.monsterAt[neighbour(this.world, cell, direction)]);
    }
    return soonest;
  }
}
