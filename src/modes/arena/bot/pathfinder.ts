// Safe interval path planning (SIPP). A node is a cell during one of its intervals without fire, and the search
// keeps the earliest arrival at each node. That finds ways that wait for a flame to go out, with no node for each tick.

import { cellOf, HALF_CELL } from '../../../systems/position.ts';
import { speedOf } from '../sim/fighters.ts';
import { ringExit } from '../sim/systems/party/apply-terrain.ts';
import { TILES, Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { type DangerMap, MOST_FIRES } from './danger-map.ts';
import { CELLS, IS_RING, immuneTicks, NEVER, NO_DIRECTION, nextCell } from './perception.ts';
import { leavingSpeed, ticksToLeave } from './steering.ts';

/** A cell is safe before, between and after its fires. Each such interval is a node of the search. */
const INTERVALS = MOST_FIRES + 1;
const NODES = CELLS * INTERVALS;
/** A cell that a slab will crush counts as safe only with this long to move on. */
const SLAB_MARGIN_TICKS = 45;

export interface SafetyMargin {
  /** The time to spare between leaving a cell and its fire. */
  readonly marginTicks: number;
  readonly avoidsCurses: boolean;
  /** By cell, when another could block it with a bomb. A way out of a line of fire must pass before then. */
  readonly blockedAt?: Int32Array;
}

/** With no time to spare at all. */
export const NO_MARGIN: SafetyMargin = { marginTicks: 0, avoidsCurses: false };

/** Finds the quickest ways from a fighter to every cell, waiting for flames where it must. */
export class Pathfinder {
  /** The cells that can be reached and then stayed in. */
  readonly safeCells = new Int16Array(CELLS);
  safeCellCount = 0;
  /** The node that stays safe the longest, for when there is no safe cell. */
  longestSafeNode = 0;
  /** By node: when its centre is reached, which way to set off, and when to cross into the first cell. */
  readonly arrival = new Int32Array(NODES);
  readonly firstDirection = new Int8Array(NODES);
  readonly firstCrossing = new Int32Array(NODES);
  /** By node: how long the way there spends in lines of fire. */
  private readonly exposure = new Int32Array(NODES);
  /** By `tile * 4 + direction`: the ticks from a centre to an edge, at `cachedSpeed`. */
  private readonly halfTicks = new Uint8Array(TILES.kinds.length * 4);
  private cachedSpeed = 0;
  private readonly world: ArenaWorld;
  private readonly queue = new Int16Array(NODES);
  private readonly isQueued = new Uint8Array(NODES);
  private readonly safeCellNodes = new Int16Array(CELLS);

  constructor(world: ArenaWorld) {
    this.world = world;
  }

  nodeOf(safeCell: number): number {
    return this.safeCellNodes[safeCell];
  }

  ticksTo(safeCell: number): number {
    return this.arrival[this.safeCellNodes[safeCell]];
  }

  exposureTo(safeCell: number): number {
    return this.exposure[this.safeCellNodes[safeCell]];
  }

  /**
   * Returns whether there is a safe cell. The search ends early once it has `enough` of them. With a `delay`, it looks
   * ahead: the fighter sets off that many ticks from now, from the centre of `from`.
   */
  search(
    fighter: number,
    danger: DangerMap,
    margin: SafetyMargin,
    enough = CELLS,
    from = cellOf(this.world, fighter),
    delay = 0,
  ): boolean {
    const { world, arrival, exposure, halfTicks, queue, isQueued } = this;
    const { fires, fireUntil, openAt, slabAt } = danger;
    const { marginTicks, avoidsCurses, blockedAt } = margin;
    const { tile, hasBomb } = world.cells;
    this.cacheTicksFor(speedOf(world, fighter));
    const immune = immuneTicks(world, fighter);
    const start = from * INTERVALS;
    arrival.fill(NEVER);
    isQueued.fill(0);
    this.safeCellNodes.fill(-1);
    this.safeCellCount = 0;
    arrival[start] = delay;
    exposure[start] = 0;
    this.firstDirection[start] = NO_DIRECTION;
    queue[0] = start;
    let longest = -NEVER;

    for (let head = 0, tail = 1; head !== tail && this.safeCellCount < enough; head = (head + 1) % NODES) {
      const node = queue[head];
      const cell = (node / INTERVALS) | 0;
      const end = intervalEnd(danger, cell, node % INTERVALS, immune);
      const isThreatened = node % INTERVALS < fires[cell];
      isQueued[node] = 0;
      if (end > longest) {
        longest = end;
        this.longestSafeNode = node;
      }
      if (!isThreatened && end > arrival[node] + SLAB_MARGIN_TICKS) this.addSafeCell(cell, node);

      for (let direction = 0; direction < 4; direction++) {
        const entered = nextCell(cell, direction);
        if (openAt[entered] === NEVER || (avoidsCurses && tile[entered] === Tile.curse)) continue;
        const twin = IS_RING[tile[entered]] ? ringExit(world, entered) : entered;
        const next = hasBomb[twin] ? entered : twin;
        const soonest =
          node === start && delay === 0
            ? ticksToLeave(world, fighter, direction)
            : arrival[node] + halfTicks[tile[cell] * 4 + direction];
        const inward = next === entered ? halfTicks[tile[next] * 4 + direction] : 0;

        for (let interval = 0; interval <= fires[next]; interval++) {
          const outAt = interval > 0 ? fireUntil[next * MOST_FIRES + interval - 1] : 0;
          const crossing = Math.max(soonest, openAt[entered], outAt > immune ? outAt + 1 : 0);
          if (crossing + marginTicks > end || crossing >= slabAt[entered]) break;
          if (blockedAt && isThreatened && crossing >= blockedAt[entered]) break;
          const target = next * INTERVALS + interval;
          if (crossing + inward >= arrival[target] || crossing >= intervalEnd(danger, next, interval, immune))
            continue;
          arrival[target] = crossing + inward;
          exposure[target] = exposure[node] + (isThreatened ? arrival[target] - arrival[node] : 0);
          this.firstDirection[target] = node === start ? direction : this.firstDirection[node];
          this.firstCrossing[target] =
            node === start ? (crossing > soonest ? crossing : 0) : this.firstCrossing[node];
          if (isQueued[target]) continue;
          isQueued[target] = 1;
          queue[tail] = target;
          tail = (tail + 1) % NODES;
        }
      }
    }
    return this.safeCellCount > 0;
  }

  private cacheTicksFor(speed: number): void {
    if (speed === this.cachedSpeed) return;
    this.cachedSpeed = speed;
    for (let index = 0; index < this.halfTicks.length; index++)
      this.halfTicks[index] = Math.ceil(HALF_CELL / leavingSpeed(this.world, speed, index >> 2, index & 3));
  }

  private addSafeCell(cell: number, node: number): void {
    if (this.safeCellNodes[cell] < 0) this.safeCells[this.safeCellCount++] = cell;
    this.safeCellNodes[cell] = node;
  }
}

function intervalEnd(danger: DangerMap, cell: number, interval: number, immune: number): number {
  const fire =
    interval < danger.fires[cell] ? Math.max(danger.fireFrom[cell * MOST_FIRES + interval], immune) : NEVER;
  return Math.min(fire, danger.slabAt[cell]);
}
