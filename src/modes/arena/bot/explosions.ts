import { NO_ENTITY } from '../../../ecs/entities.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { CELL, cellOf, HALF_CELL } from '../../../systems/position.ts';
import { isBurning, spreadingBlasts } from '../../../systems/spread-blasts.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { allBombs, cellsToFirstBounce, isFreeForBomb, isLobbed, isRemote } from '../sim/bombs.ts';
import { Power } from '../sim/components.ts';
import { areRivals, hasPower } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { isSolid, nextCell, strideTicks } from './perception.ts';
import type { Skill } from './skills.ts';

/**
 * Where a bomb will go off, and between which ticks from now. For a blast that is already burning, they are in the
 * past.
 */
export interface Explosion {
  eid: number;
  cell: number;
  earliest: number;
  latest: number;
  range: number;
  pierces: number;
  /** Only one of the places in which a moving bomb may end up. */
  isGuess: boolean;
}

/** Another fighter's remote bomb is assumed to go off this soon, which leaves just the time to dash across its line. */
const REMOTE_STRIDES = 2;
const MOST_FLIGHT_CELLS = 30;
/** An overlooked bomb is seen with this much of its fuse burnt: in time to start running, and seldom to get away. */
const LAST_MOMENT_PERCENT = 92;
const GOLDEN_RATIO_WORD = 0x9e3779b1;

/** The explosions that one bot expects. It can add to them to try out an action. */
export class Explosions {
  readonly all: Explosion[] = [];
  count = 0;
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private isWorstCase = true;

  constructor(world: ArenaWorld, me: number, skill: Skill) {
    this.world = world;
    this.me = me;
    this.skill = skill;
  }

  /**
   * Reads every bomb and blast but `except`. The worst case allows for others setting bombs off early, or stopping
   * them on belts.
   */
  read(isWorstCase: boolean, except = NO_ENTITY): void {
    const { world } = this;
    const { Fuse, Blast, Thrown, Slide } = world.components;
    this.count = 0;
    this.isWorstCase = isWorstCase;
    const blasts = spreadingBlasts(world);
    for (let index = 0; index < blasts.length; index++) {
      const eid = blasts[index];
      this.add(eid, cellOf(world, eid), 0 - Blast.ageTicks[eid], Blast.range[eid], Blast.pierces[eid]);
    }
    const bombs = allBombs(world);
    for (let place = 0; place < bombs.length; place++) {
      const bomb = bombs[place];
      if (bomb === except || !this.hasNoticed(bomb)) continue;
      const first = this.count;
      const cell = cellOf(world, bomb);
      const isKicked = Slide.speed[bomb] === world.rules.kickSpeed;
      if (world.entities.has(bomb, Thrown))
        this.addThrown(bomb, cell, Slide.direction[bomb], cellsToFirstBounce(world, bomb), Slide.speed[bomb]);
      else if (isKicked) this.addKicked(bomb, Slide.direction[bomb]);
      else this.addResting(bomb, cell, Fuse.ticks[bomb], Fuse.range[bomb], Fuse.pierces[bomb]);
      if (!isWorstCase || !isRemote(world, bomb) || Fuse.owner[bomb] === this.me) continue;
      for (let index = first; index < this.count; index++)
        this.all[index].earliest = Math.min(this.all[index].earliest, REMOTE_STRIDES * strideTicks(world));
    }
  }

  /**
   * A bomb that the fighter might lay. A remote one counts as dangerous from the end of a plain fuse to the end of its
   * own.
   */
  addOwn(cell: number): void {
    const { world, me } = this;
    const pierces = hasPower(world, me, Power.pierce) ? 1 : 0;
    const { fuseTicks, remoteFuseTicks } = world.rules;
    const ticks = hasPower(world, me, Power.remote) ? remoteFuseTicks : fuseTicks;
    const first = this.count;
    this.addResting(NO_ENTITY, cell, ticks, world.components.Loadout.range[me], pierces);
    for (let index = first; index < this.count; index++) this.all[index].earliest = fuseTicks;
  }

  addSetOff(bomb: number): void {
    const { Fuse } = this.world.components;
    this.add(bomb, cellOf(this.world, bomb), 1, Fuse.range[bomb], Fuse.pierces[bomb]);
  }

  addKicked(bomb: number, direction: number): void {
    const { world } = this;
    const { Fuse } = world.components;
    let cell = cellOf(world, bomb);
    const cellTicks = CELL / world.rules.kickSpeed;
    for (let slid = 0; slid + cellTicks / 2 < Fuse.ticks[bomb]; slid += cellTicks) {
      if (!isFreeForBomb(world, nextCell(cell, direction))) break;
      cell = nextCell(cell, direction);
      // A flame in its way may still be there to set it off.
      if (isBurning(world, cell))
        this.add(bomb, cell, Math.ceil(slid) + 1, Fuse.range[bomb], Fuse.pierces[bomb]).isGuess = true;
    }
    this.addResting(bomb, cell, Fuse.ticks[bomb], Fuse.range[bomb], Fuse.pierces[bomb]);
  }

  /** Its fuse waits while it flies, and it bounces on until it finds a free cell. */
  addThrown(
    bomb: number,
    from: number,
    direction: number,
    cellsToFly: number,
    speed = this.world.rules.throwSpeed,
  ): void {
    const { world } = this;
    const { Fuse } = world.components;
    let cell = from;
    for (let flown = 0; flown < MOST_FLIGHT_CELLS; flown++, cell = nextCell(cell, direction)) {
      if (flown < cellsToFly || !isFreeForBomb(world, cell)) continue;
      const cellTicks = Math.ceil(CELL / speed);
      const first = this.count;
      this.addResting(bomb, cell, Fuse.ticks[bomb] + flown * cellTicks, Fuse.range[bomb], Fuse.pierces[bomb]);
      this.all[first].earliest -= cellTicks;
      return;
    }
  }

  private hasNoticed(bomb: number): boolean {
    const { world, me, skill } = this;
    const { Fuse } = world.components;
    const { fuseTicks, remoteFuseTicks } = world.rules;
    // Nobody misses a lobbed bomb, which whistles, and marks the ground before it lands.
    if (isLobbed(world, bomb)) return true;
    if (Fuse.owner[bomb] !== NO_ENTITY && !areRivals(world, me, Fuse.owner[bomb])) return true;
    const age = (isRemote(world, bomb) ? remoteFuseTicks : fuseTicks) - Fuse.ticks[bomb];
    // A hash of the tick in which it was laid, so the same bomb is overlooked each time without being remembered.
    const roll =
      (Math.imul(world.state.tick - age + me * world.rules.roundTicks, GOLDEN_RATIO_WORD) >>> 8) % 100;
    const isOverlooked = roll < skill.overlookPercent;
    return age * 100 >= (isOverlooked ? LAST_MOMENT_PERCENT : skill.noticePercent) * fuseTicks;
  }

  /** Anyone can stop a bomb on a belt by standing in its way, so it may go off anywhere along its ride. */
  private addResting(eid: number, from: number, ticks: number, range: number, pierces: number): void {
    const { world } = this;
    const ride = ticks * world.rules.beltSpeed + (this.isWorstCase ? CELL : -HALF_CELL);
    let cell = from;
    for (let ridden = 0; ridden < ride; ridden += CELL) {
      const next = this.downBelt(cell);
      if (next === NO_CELL) break;
      if (this.isWorstCase) this.add(eid, cell, ticks, range, pierces).isGuess = true;
      cell = next;
    }
    this.add(eid, cell, ticks, range, pierces).isGuess = cell !== from;
  }

  private downBelt(cell: number): number {
    const { belt } = kindAt(this.world, cell);
    return belt === undefined || isSolid(this.world, nextCell(cell, belt)) ? NO_CELL : nextCell(cell, belt);
  }

  private add(eid: number, cell: number, ticks: number, range: number, pierces: number): Explosion {
    this.all[this.count] ??= { eid, cell, earliest: 0, latest: 0, range, pierces, isGuess: false };
    const explosion = this.all[this.count++];
    explosion.eid = eid;
    explosion.cell = cell;
    explosion.earliest = ticks;
    explosion.latest = ticks;
    explosion.range = range;
    explosion.pierces = pierces;
    explosion.isGuess = false;
    return explosion;
  }
}
