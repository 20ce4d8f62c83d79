import { defineEnum } from '../../../core/enums.ts';
import { percentOf } from '../../../core/numbers.ts';
import { DX, DY, directionOf, isHorizontal, NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { CELL, cellOf, centreOf } from '../../../systems/position.ts';
import { STEER, steer } from '../../../systems/steering.ts';
import { DEFUSE } from '../sim/input.ts';
import { walkSpeedOf } from '../sim/mechanics/miner.ts';
import type { DescentWorld } from '../sim/world.ts';
import { ticksToPlunge } from './plunger.ts';

/** How to get into the next cell. `walk` also digs whatever needs no confirming. */
export const Move = defineEnum(['walk', 'confirmDig', 'defuse']);

/** Of his speed: half a step on rails, the quickest ground. */
const NEAR_ENOUGH_PERCENT = 80;
const OUT_OF_LANE = CELL / 5;
const RELEASE_TICKS = 3;

/** Gives the input words that take one step. It knows where the miner is and which way he faces, and nothing else. */
export class Controller {
  waypoint = NO_CELL;
  private readonly world: DescentWorld;
  private readonly miner: number;
  private direction = 0;
  private move: number = Move.walk;
  private notBefore = 0;
  private releasedTicks = 0;

  constructor(world: DescentWorld, miner: number) {
    this.world = world;
    this.miner = miner;
  }

  /** A step that is already under way carries on. */
  aim(here: number, waypoint: number, move: number, notBefore: number): void {
    const { world } = this;
    this.notBefore = notBefore;
    if (waypoint === this.waypoint && waypoint !== here) return;
    this.waypoint = waypoint;
    this.move = move;
    this.releasedTicks = 0;
    this.direction = directionOf(
      xOf(world, waypoint) - xOf(world, here),
      yOf(world, waypoint) - yOf(world, here),
    );
  }

  drop(): void {
    this.waypoint = NO_CELL;
  }

  get hasArrived(): boolean {
    return this.waypoint === NO_CELL || this.centreOn(this.waypoint) === STEER;
  }

  input(): number {
    const { world, direction } = this;
    const here = cellOf(world, this.miner);
    if (here === this.waypoint || world.state.tick < this.notBefore) return this.centreOn(here);
    const drift = isHorizontal(direction) ? this.gapY(here) : this.gapX(here);
    if (Math.abs(drift) > OUT_OF_LANE) return isHorizontal(direction) ? steer(0, drift) : steer(drift, 0);
    const push = steer(DX[direction], DY[direction]);
    if (this.move === Move.walk) return push;
    if (world.components.Walker.facing[this.miner] !== direction) {
      this.releasedTicks = 0;
      return push;
    }
    if (this.releasedTicks++ < RELEASE_TICKS) return STEER;
    if (this.move === Move.confirmDig) return push;
    if (ticksToPlunge(world, this.miner) < Infinity) return STEER;
    this.move = Move.walk;
    return STEER | DEFUSE;
  }

  private gapX(cell: number): number {
    return centreOf(xOf(this.world, cell)) - this.world.components.Position.x[this.miner];
  }

  private gapY(cell: number): number {
    return centreOf(yOf(this.world, cell)) - this.world.components.Position.y[this.miner];
  }

  private centreOn(cell: number): number {
    const dx = this.gapX(cell);
    const dy = this.gapY(cell);
    const along = isHorizontal(this.direction) ? dx : dy;
    const across = isHorizontal(this.direction) ? dy : dx;
    const nearEnough = percentOf(walkSpeedOf(this.world, this.miner), NEAR_ENOUGH_PERCENT);
    if (Math.abs(along) <= nearEnough && Math.abs(across) <= OUT_OF_LANE) return STEER;
    const isShort = Math.abs(along) > nearEnough;
    return isShort === isHorizontal(this.direction) ? steer(dx, 0) : steer(0, dy);
  }
}
