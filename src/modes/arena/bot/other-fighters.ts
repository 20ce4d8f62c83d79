import { kingDistance, NO_CELL, opposite } from '../../../grid/grid.ts';
import { CELL, cellOf } from '../../../systems/position.ts';
import { allBombs, bombsInPlay, isRemote } from '../sim/bombs.ts';
import { Curse } from '../sim/components.ts';
import { allFighters, areRivals, isStanding, seatOf, speedOf } from '../sim/fighters.ts';
import { ringExit } from '../sim/systems/party/apply-terrain.ts';
import { TILES } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import { CELLS, IS_RING, isSolid, NEVER, nextCell } from './perception.ts';
import { ticksToLeave } from './steering.ts';

/** Digging through a crate counts as this many steps. */
const CRATE_STEPS = 3;
/** A rival's moves are predicted this far ahead. */
const HORIZON_TICKS = 150;
const LONGEST_DEAD_END = 7;
/** A team-mate who has not changed cell for this long may be away from the keys. */
const ACTIVE_TICKS = 120;
const CONTAGION_CELLS = 2;
/** What stops even a piercing flame can never be dug through. */
const IS_WALL = TILES.endsFlame[1];

/** The other fighters, and how soon they can be where. */
export class OtherFighters {
  readonly rivals: number[] = [];
  readonly mates: number[] = [];
  /** When another fighter could first lay a bomb on each cell. */
  readonly blockedAt = new Int32Array(CELLS);
  /** Steps to the nearest rival, digging where need be. */
  readonly stepsToRival = new Int32Array(CELLS);
  /** How far the cell last given to `deadEndEntrance` is from its entrance. */
  depth = 0;
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly queue = new Int16Array(CELLS + 1);
  private readonly isQueued = new Uint8Array(CELLS);
  /** By seat: where and in which round a team-mate was last seen, and until when he counts as active. */
  private readonly lastCell: Int16Array;
  private readonly watchedRound: Int32Array;
  private readonly activeUntil: Int32Array;
  private tail = 0;

  constructor(world: ArenaWorld, me: number) {
    this.world = world;
    this.me = me;
    this.lastCell = new Int16Array(world.rules.seats);
    this.watchedRound = new Int32Array(world.rules.seats);
    this.activeUntil = new Int32Array(world.rules.seats);
  }

  update(expectsRivalBombs: boolean): void {
    const { world, me, rivals, mates, blockedAt, stepsToRival } = this;
    let rivalCount = 0;
    let mateCount = 0;
    blockedAt.fill(NEVER);
    const fighters = allFighters(world);
    for (let index = 0; index < fighters.length; index++) {
      const other = fighters[index];
      if (other === me || !isStanding(world, other)) continue;
      const isRival = areRivals(world, me, other);
      if (isRival) rivals[rivalCount++] = other;
      else mates[mateCount++] = other;
      if (expectsRivalBombs && isRival && this.isArmed(other)) this.addThreat(other);
    }
    // Emptying the lists first would free their storage, at each decision.
    rivals.length = rivalCount;
    mates.length = mateCount;
    for (const mate of mates) this.watch(mate);
    stepsToRival.fill(NEVER);
    for (let index = 0; index < rivalCount; index++)
      this.relax(stepsToRival, cellOf(world, rivals[index]), 0);
    this.spread(stepsToRival, 1, CRATE_STEPS, NEVER);
  }

  /** The junction on which one bomb would shut a cell in, or NO_CELL if the cell is in no dead end. */
  deadEndEntrance(cell: number, { openAt }: DangerMap): number {
    let entrance = NO_CELL;
    for (let first = 0; first < 4; first++) {
      let at = nextCell(cell, first);
      if (openAt[at] > 0) continue;
      for (let depth = 1, direction = first; ; depth++) {
        let ways = 0;
        const back = opposite(direction);
        for (let onward = 0; onward < 4; onward++) {
          if (onward === back || openAt[nextCell(at, onward)] > 0) continue;
          ways++;
          direction = onward;
        }
        if (ways === 0) break;
        if (ways > 1 || depth === LONGEST_DEAD_END) {
          if (entrance !== NO_CELL) return NO_CELL;
          entrance = at;
          this.depth = depth;
          break;
        }
        at = nextCell(at, direction);
      }
    }
    return entrance;
  }

  /** Whether one who goes to a cell could be shut in before getting out again. */
  isCornered(cell: number, ticksTo: number, danger: DangerMap): boolean {
    if (this.blockedAt[cell] === NEVER) return false;
    const entrance = this.deadEndEntrance(cell, danger);
    const cellTicks = CELL / speedOf(this.world, this.me);
    return entrance !== NO_CELL && this.blockedAt[entrance] < ticksTo + (this.depth + 1) * cellTicks;
  }

  /** Whether a curse could be caught at a cell, which would spoil any plan. */
  isContagious(cell: number): boolean {
    const { world } = this;
    const { kind: curse } = world.components.Cursed;
    if (curse[this.me] !== Curse.none) return false;
    for (const rival of this.rivals)
      if (curse[rival] !== Curse.none && kingDistance(world, cell, cellOf(world, rival)) <= CONTAGION_CELLS)
        return true;
    return false;
  }

  /** Whether a team-mate has been moving, and so can be trusted to get out of a bomb's way. */
  isActive(mate: number): boolean {
    return this.activeUntil[seatOf(this.world, mate)] > this.world.state.tick;
  }

  private watch(mate: number): void {
    const { world, lastCell } = this;
    const seat = seatOf(world, mate);
    const cell = cellOf(world, mate);
    // Between rounds the bot is not asked, so the move to a new start must not count.
    if (world.state.round === this.watchedRound[seat] && cell !== lastCell[seat])
      this.activeUntil[seat] = world.state.tick + ACTIVE_TICKS;
    lastCell[seat] = cell;
    this.watchedRound[seat] = world.state.round;
  }

  /** Whether a rival has a bomb to lay, or soon will. */
  private isArmed(rival: number): boolean {
    const { world } = this;
    const { Loadout, Fuse } = world.components;
    // A rival who is cursed with no bombs counts too, since a touch would cure him.
    if (bombsInPlay(world, rival) < Loadout.bombs[rival]) return true;
    for (const bomb of allBombs(world))
      if (
        Fuse.owner[bomb] === rival &&
        (isRemote(world, bomb) || Fuse.ticks[bomb] < world.rules.fuseTicks / 2)
      )
        return true;
    return false;
  }

  private addThreat(rival: number): void {
    const { world, blockedAt } = this;
    const cell = cellOf(world, rival);
    blockedAt[cell] = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = nextCell(cell, direction);
      if (!isSolid(world, next) && !world.cells.hasBomb[next])
        this.relax(blockedAt, next, ticksToLeave(world, rival, direction));
    }
    this.spread(blockedAt, Math.floor(CELL / speedOf(world, rival)), NEVER, HORIZON_TICKS);
  }

  private relax(field: Int32Array, cell: number, cost: number): void {
    if (cost >= field[cell]) return;
    field[cell] = cost;
    if (this.isQueued[cell]) return;
    this.isQueued[cell] = 1;
    this.queue[this.tail] = cell;
    this.tail = (this.tail + 1) % this.queue.length;
  }

  /**
   * Spreads costs out from the queued cells, until none can be lowered. Crates and bombs cost `obstacleCost` to enter.
   */
  private spread(field: Int32Array, stepCost: number, obstacleCost: number, limit: number): void {
    const { world, queue } = this;
    const { tile, hasBomb } = world.cells;
    const { solid } = world.tiles;
    for (let head = 0; head !== this.tail; head = (head + 1) % queue.length) {
      const cell = queue[head];
      this.isQueued[cell] = 0;
      if (field[cell] > limit) continue;
      if (IS_RING[tile[cell]]) this.relax(field, ringExit(world, cell), field[cell]);
      for (let direction = 0; direction < 4; direction++) {
        const next = nextCell(cell, direction);
        if (field[next] <= field[cell] || IS_WALL[tile[next]]) continue;
        this.relax(field, next, field[cell] + (solid[tile[next]] | hasBomb[next] ? obstacleCost : stepCost));
      }
    }
    this.tail = 0;
  }
}
