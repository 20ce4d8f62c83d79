import { cellOf, HALF_CELL } from '../../../systems/position.ts';
import { speedOf } from '../sim/fighters.ts';
import { ringExit } from '../sim/systems/party/apply-terrain.ts';
import { TILES, Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { type Forecast, MOST_FIRES } from './forecast.ts';
import { leavingSpeed, ticksToLeave } from './pilot.ts';
import { beside, CELLS, IS_RING, immuneTicks, NEVER, NO_DIRECTION } from './sight.ts';

/** A cell is safe before, between and after its fires. Each such lull is a node of the search. */
const LULLS = MOST_FIRES + 1;
const NODES = CELLS * LULLS;
/** A cell that a slab will crush is a refuge only with this long to move on. */
const SLAB_RESPITE_TICKS = 45;

export interface Caution {
  /** To spare between leaving a cell and its fire. */
  readonly marginTicks: number;
  readonly shunsCurses: boolean;
  /** By cell, when another could block it with a bomb. No way out of a line of fire may depend on being later. */
  readonly blockedAt?: Int32Array;
}

/** With no time to spare at all. */
export const RECKLESS: Caution = { marginTicks: 0, shunsCurses: false };

/** The quickest ways from a fighter to everywhere, waiting for flames where it must. */
export class Routes {
  /** The cells that can be reached and then stayed in. */
  readonly refuges = new Int16Array(CELLS);
  refugeCount = 0;
  /** The node that stays safe the longest, for when there is no refuge. */
  lastStand = 0;
  /** By node: when its centre is reached, which way to set off, and when to cross into the first cell. */
  readonly arrival = new Int32Array(NODES);
  readonly firstDirection = new Int8Array(NODES);
  readonly firstCrossing = new Int32Array(NODES);
  /** By node: how long the way there spends in lines of fire. */
  private readonly exposure = new Int32Array(NODES);
  /** By `tile * 4 + direction`: the ticks from a centre to an edge, at `tabledSpeed`. */
  private readonly halfTicks = new Uint8Array(TILES.kinds.length * 4);
  private tabledSpeed = 0;
  private readonly world: ArenaWorld;
  private readonly queue = new Int16Array(NODES);
  private readonly isQueued = new Uint8Array(NODES);
  private readonly refugeNodes = new Int16Array(CELLS);

  constructor(world: ArenaWorld) {
    this.world = world;
  }

  nodeOf(refuge: number): number {
    return this.refugeNodes[refuge];
  }

  ticksTo(refuge: number): number {
    return this.arrival[this.refugeNodes[refuge]];
  }

  exposureTo(refuge: number): number {
    return this.exposure[this.refugeNodes[refuge]];
  }

  /** Returns whether there is a refuge. The search ends early once it has `enough` of them. */
  search(fighter: number, forecast: Forecast, caution: Caution, enough = CELLS): boolean {
    const { world, arrival, exposure, halfTicks, queue, isQueued } = this;
    const { fires, fireUntil, openAt, slabAt } = forecast;
    const { marginTicks, shunsCurses, blockedAt } = caution;
    const { tile, hasBomb } = world.cells;
    this.tabulate(speedOf(world, fighter));
    const immune = immuneTicks(world, fighter);
    const start = cellOf(world, fighter) * LULLS;
    arrival.fill(NEVER);
    isQueued.fill(0);
    this.refugeNodes.fill(-1);
    this.refugeCount = 0;
    arrival[start] = 0;
    exposure[start] = 0;
    this.firstDirection[start] = NO_DIRECTION;
    queue[0] = start;
    let longest = -NEVER;

    for (let head = 0, tail = 1; head !== tail && this.refugeCount < enough; head = (head + 1) % NODES) {
      const node = queue[head];
      const cell = (node / LULLS) | 0;
      const end = lullEnd(forecast, cell, node % LULLS, immune);
      const isThreatened = node % LULLS < fires[cell];
      isQueued[node] = 0;
      if (end > longest) {
        longest = end;
        this.lastStand = node;
      }
      if (!isThreatened && end > arrival[node] + SLAB_RESPITE_TICKS) this.addRefuge(cell, node);

      for (let direction = 0; direction < 4; direction++) {
        const entered = beside(cell, direction);
        if (openAt[entered] === NEVER || (shunsCurses && tile[entered] === Tile.curse)) continue;
        const twin = IS_RING[tile[entered]] ? ringExit(world, entered) : entered;
        const next = hasBomb[twin] ? entered : twin;
        const soonest =
          node === start
            ? ticksToLeave(world, fighter, direction)
            : arrival[node] + halfTicks[tile[cell] * 4 + direction];
        const inward = next === entered ? halfTicks[tile[next] * 4 + direction] : 0;

        for (let lull = 0; lull <= fires[next]; lull++) {
          const outAt = lull > 0 ? fireUntil[next * MOST_FIRES + lull - 1] : 0;
          const crossing = Math.max(soonest, openAt[entered], outAt > immune ? outAt + 1 : 0);
          if (crossing + marginTicks > end || crossing >= slabAt[entered]) break;
          if (blockedAt && isThreatened && crossing >= blockedAt[entered]) break;
          const target = next * LULLS + lull;
          if (crossing + inward >= arrival[target] || crossing >= lullEnd(forecast, next, lull, immune))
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
    return this.refugeCount > 0;
  }

  private tabulate(speed: number): void {
    if (speed === this.tabledSpeed) return;
    this.tabledSpeed = speed;
    for (let index = 0; index < this.halfTicks.length; index++)
      this.halfTicks[index] = Math.ceil(HALF_CELL / leavingSpeed(this.world, speed, index >> 2, index & 3));
  }

  private addRefuge(cell: number, node: number): void {
    if (this.refugeNodes[cell] < 0) this.refuges[this.refugeCount++] = cell;
    this.refugeNodes[cell] = node;
  }
}

function lullEnd(forecast: Forecast, cell: number, lull: number, immune: number): number {
  const fire =
    lull < forecast.fires[cell] ? Math.max(forecast.fireFrom[cell * MOST_FIRES + lull], immune) : NEVER;
  return Math.min(fire, forecast.slabAt[cell]);
}
