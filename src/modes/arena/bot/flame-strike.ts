// A bomb that is dropped into a flame goes off at once, so nobody can dodge it. Under classic rules a fighter can stand
// in a flame in two ways: in a rush, while he is invulnerable after a hit, or in a trade, which costs him a life.

import { opposite } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { isBurning } from '../../../systems/spread-blasts.ts';
import { BOMB } from '../../../systems/steering.ts';
import { isStanding } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import type { OtherFighters } from './other-fighters.ts';
import { CELLS, immuneTicks, NEVER, NO_DIRECTION, nextCell, spareBombs, strideTicks } from './perception.ts';
import { hold, ticksToLeave, walk } from './steering.ts';

/** From a press of the button until the bomb's own cell burns. */
const IGNITION_TICKS = 2;
/** A trade may be called off half way, so it starts only from a cell that stays safe for this long. */
const RETREAT_TICKS = 60;
/** A trade that would leave a tie on the last life waits until the game has this long to run. */
const LAST_CHANCE_TICKS = 300;

/** Plans a way into fire that ends with a bomb dropped in line with a rival. */
export class FlameStrike {
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly others: OtherFighters;
  private readonly danger: DangerMap;
  /** By cell: how long a flame takes between there and the cell last given to `markLines`, or NEVER. */
  private readonly reachTicks = new Int32Array(CELLS);
  private direction = NO_DIRECTION;
  private dropsBomb = false;
  /** For the search of a rush: the soonest drop found, the latest allowed, and how long its target is invulnerable. */
  private soonestDrop = NEVER;
  private latestDrop = 0;
  private targetImmuneTicks = 0;

  constructor(world: ArenaWorld, me: number, others: OtherFighters, danger: DangerMap) {
    this.world = world;
    this.me = me;
    this.others = others;
    this.danger = danger;
  }

  /** Whether there is a strike to make. If so, `input` gives this tick's part in it. */
  plan(): boolean {
    const { world, me } = this;
    if (spareBombs(world, me) <= 0) return false;
    this.direction = NO_DIRECTION;
    this.dropsBomb = false;
    if (!isStanding(world, me)) return this.planLastBomb();
    return immuneTicks(world, me) > 0 ? this.planRush() : this.planTrade();
  }

  input(): number {
    const { world, me, direction } = this;
    const course = direction === NO_DIRECTION ? hold(world, me) : walk(world, me, direction);
    return this.dropsBomb ? course | BOMB : course;
  }

  /** Marks the cells to lie in wait in: beside a coming flame that is in line with a rival who has fewer lives. */
  markAmbushes(isAmbush: Uint8Array): void {
    const { world, me, danger } = this;
    const { lives } = world.components.Fighter;
    isAmbush.fill(0);
    for (const rival of this.others.rivals) {
      if (lives[rival] >= lives[me]) continue;
      this.markLines(cellOf(world, rival));
      for (let cell = 0; cell < CELLS; cell++) {
        if (this.reachTicks[cell] === NEVER || danger.fires[cell] === 0 || danger.openAt[cell] > 0) continue;
        for (let direction = 0; direction < 4; direction++) isAmbush[nextCell(cell, direction)] = 1;
      }
    }
  }

  /** A fighter who has just been hit cannot move, but he can still drop a bomb. */
  private planLastBomb(): boolean {
    const { world } = this;
    const here = cellOf(world, this.me);
    this.dropsBomb =
      isBurning(world, here) && this.others.rivals.some((rival) => this.isSureHit(here, rival, 0));
    return this.dropsBomb;
  }

  /** It carries the fire along, by dropping a bomb whenever the flame would be left behind or go out. */
  private planRush(): boolean {
    const { world, me, danger } = this;
    const here = cellOf(world, me);
    this.startSearch(immuneTicks(world, me));
    if (this.latestDrop < 0) return false;
    for (const rival of this.others.rivals) {
      this.aimAt(rival);
      this.searchRush(here, 0, false, NO_DIRECTION, NO_DIRECTION);
    }
    if (this.soonestDrop === NEVER) return false;
    if (!isBurning(world, here)) return true;
    const isGoingOut = !danger.isBurningAt(here, IGNITION_TICKS);
    if (this.direction === NO_DIRECTION) {
      this.dropsBomb = this.soonestDrop === 0 || isGoingOut;
      return true;
    }
    const leaves = ticksToLeave(world, me, this.direction);
    const isLitAhead = danger.isBurningAt(nextCell(here, this.direction), leaves + strideTicks(world));
    this.dropsBomb = (leaves <= 1 || isGoingOut) && !isLitAhead;
    return true;
  }

  /** The flames of its last bomb must be out before it can be hurt again. */
  private startSearch(immune: number): void {
    this.soonestDrop = NEVER;
    this.latestDrop = immune - this.world.rules.flameTicks - IGNITION_TICKS;
  }

  private aimAt(rival: number): void {
    this.targetImmuneTicks = immuneTicks(this.world, rival);
    this.markLines(cellOf(this.world, rival));
  }

  /** Depth first, over the two or three cells that there is time for. `first` and `last` are the steps taken. */
  private searchRush(cell: number, enters: number, hasFire: boolean, first: number, last: number): void {
    const { world, danger, latestDrop, targetImmuneTicks } = this;
    const litAt = hasFire ? enters : danger.nextFire(cell, enters);
    const reach = this.reachTicks[cell];
    if (reach !== NEVER) {
      // Against a rival who is invulnerable too, a late drop gives the least warning.
      const drop = Math.max(litAt, Math.min(targetImmuneTicks - reach, latestDrop));
      const canHurt = drop + reach + world.rules.flameTicks > targetImmuneTicks;
      if (canHurt && drop <= latestDrop && drop < this.soonestDrop) {
        this.soonestDrop = drop;
        this.direction = first;
      }
    }
    const isStart = last === NO_DIRECTION;
    for (let direction = 0; direction < 4; direction++) {
      const next = nextCell(cell, direction);
      if (danger.openAt[next] > 0 || (!isStart && direction === opposite(last))) continue;
      const leaves = isStart ? ticksToLeave(world, this.me, direction) : enters + strideTicks(world);
      if (leaves <= latestDrop && leaves < this.soonestDrop)
        this.searchRush(next, leaves, litAt < leaves, isStart ? direction : first, direction);
    }
  }

  /** Steps into the flame beside it. `planLastBomb` then drops the bomb. It never trades its last life. */
  private planTrade(): boolean {
    const { world, me, danger } = this;
    const here = cellOf(world, me);
    if (world.components.Fighter.lives[me] <= 1 || danger.burnsAt(here) < RETREAT_TICKS) return false;
    for (let direction = 0; direction < 4; direction++) {
      const next = nextCell(here, direction);
      if (danger.fires[next] === 0 || danger.openAt[next] > 0) continue;
      const enters = ticksToLeave(world, me, direction);
      const isAlight = danger.isBurningAt(next, enters) && danger.isBurningAt(next, enters + IGNITION_TICKS);
      if (!isAlight || !this.isWorthALife(next, direction)) continue;
      this.direction = direction;
      return true;
    }
    return false;
  }

  /** It must be sure of one hit, and either be able to spare the life or have a second rival within a rush. */
  private isWorthALife(origin: number, direction: number): boolean {
    const { world, me } = this;
    const { rules, state } = world;
    const { lives } = world.components.Fighter;
    const { rivals } = this.others;
    const victim = rivals.find((rival) => this.isSureHit(origin, rival, 1));
    if (victim === undefined) return false;

    let rivalLives = 0;
    this.startSearch(rules.safeTicks);
    for (const rival of rivals) {
      rivalLives += lives[rival];
      if (rival === victim || immuneTicks(world, rival) > 0) continue;
      this.aimAt(rival);
      this.searchRush(origin, 0, true, direction, direction);
    }
    if (this.soonestDrop !== NEVER) return true;
    if (lives[me] === 2 && rivalLives === 2)
      return rivals.length > 1 && state.tick >= rules.roundTicks - LAST_CHANCE_TICKS;
    // In a duel an even trade favours the victim, who is invulnerable for longer.
    return lives[victim] < lives[me] || (lives[me] === rules.lives && rivals.length > 1);
  }

  /** Whether a bomb that goes off in a cell `delay` ticks from now would catch a rival, whichever way he runs. */
  private isSureHit(origin: number, rival: number, delay: number): boolean {
    const { world, reachTicks } = this;
    const cell = cellOf(world, rival);
    this.markLines(origin);
    const hitAt = delay + reachTicks[cell];
    if (reachTicks[cell] === NEVER || immuneTicks(world, rival) > hitAt) return false;
    for (let direction = 0; direction < 4; direction++) {
      const next = nextCell(cell, direction);
      const isShelter = this.danger.openAt[next] === 0 && reachTicks[next] === NEVER;
      if (isShelter && ticksToLeave(world, rival, direction) < hitAt) return false;
    }
    return true;
  }

  private markLines(origin: number): void {
    const { world, reachTicks } = this;
    const range = world.components.Loadout.range[this.me];
    reachTicks.fill(NEVER);
    reachTicks[origin] = IGNITION_TICKS;
    for (let direction = 0; direction < 4; direction++) {
      for (let step = 1, cell = origin; step < range; step++) {
        cell = nextCell(cell, direction);
        if (world.tiles.endsFlame[0][world.cells.tile[cell]]) break;
        reachTicks[cell] = IGNITION_TICKS + step;
      }
    }
  }
}
