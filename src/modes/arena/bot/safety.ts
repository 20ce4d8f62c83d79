import { DIRECTIONS, isHorizontal, kingDistance, xOf, yOf } from '../../../grid/grid.ts';
import { CELL, cellOf } from '../../../systems/position.ts';
import { allBombs } from '../sim/bombs.ts';
import { Power } from '../sim/components.ts';
import { hasPower } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { Company } from './company.ts';
import type { Forecast } from './forecast.ts';
import type { Move } from './moves.ts';
import { type Caution, Routes } from './routes.ts';
import { beside, isSolid, NEVER, strideTicks } from './sight.ts';
import type { Skill } from './skills.ts';

/** A fire that is due within this many strides is as good as burning. */
const FIRE_STRIDES = 4;
/** The least time in which to get out of a new line of fire. */
const DASH_STRIDES = 2;
/** A way out that takes longer gives others too much time to set the bomb off early. */
const MOST_EXPOSED_STRIDES = 4.5;
/** Refuges to look through for one that is not a dead end. */
const ENOUGH_REFUGES = 8;
const HURRIED: Caution = { marginTicks: 3, shunsCurses: false };

/** Judges whether a bot and its team would survive a move, from the forecasts before and after it. */
export class Safety {
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private readonly company: Company;
  private readonly before: Forecast;
  private readonly after: Forecast;
  private readonly routes: Routes;
  private readonly careful: Caution;
  private readonly guarded: Caution;

  constructor(
    world: ArenaWorld,
    me: number,
    skill: Skill,
    company: Company,
    before: Forecast,
    after: Forecast,
  ) {
    this.world = world;
    this.me = me;
    this.skill = skill;
    this.company = company;
    this.before = before;
    this.after = after;
    this.routes = new Routes(world);
    this.careful = { marginTicks: strideTicks(world), shunsCurses: true };
    this.guarded = { ...this.careful, blockedAt: company.blockedAt };
  }

  /** A trap is worth more risk than a bomb that only threatens. */
  allowsAttack(move: Move, isTrap: boolean): boolean {
    return !this.mayBackfire(move) && this.canEscape(move, isTrap) && this.sparesMates();
  }

  allowsRescue(): boolean {
    return this.routes.search(this.me, this.after, HURRIED, 1) && this.sparesMates();
  }

  private canEscape(move: Move, isTrap: boolean): boolean {
    const { world, me, skill, routes, after, company } = this;
    // A shield is there to be spent: on a sure trap outright, and otherwise on a bolder way out.
    const isShielded = skill.isCunning && hasPower(world, me, Power.shield);
    if (isShielded && isTrap) return true;
    if (isShielded || move.kind === 'setOff') return routes.search(me, after, this.careful, 1);

    const here = cellOf(world, me);
    if (skill.isWary && !isTrap && (company.isContagious(here) || this.isRivalNearFire(here))) return false;
    const isWatched = company.blockedAt[here] !== NEVER;
    const mostExposure = isWatched && !isTrap ? MOST_EXPOSED_STRIDES * strideTicks(world) : NEVER;
    routes.search(me, after, this.guarded, ENOUGH_REFUGES);
    for (let index = 0; index < routes.refugeCount; index++) {
      const refuge = routes.refuges[index];
      if (routes.exposureTo(refuge) > mostExposure) continue;
      if (!company.isCornered(refuge, routes.ticksTo(refuge), after)) return true;
    }
    return false;
  }

  /** The forecast knows where a sliding bomb stops, but not all that may set it off on the way. */
  private mayBackfire({ kind, direction }: Move): boolean {
    const { world, before, after } = this;
    const { Slide } = world.components;
    const { kickSpeed } = world.rules;
    const dashTicks = DASH_STRIDES * strideTicks(world);
    let cell = cellOf(world, this.me);
    if (kind === 'setOff') {
      if (after.burnsAt(cell) < Math.min(before.burnsAt(cell), dashTicks)) return true;
      return allBombs(world).some((bomb) => Slide.speed[bomb] === kickSpeed);
    }
    if (kind === 'throw') return this.mayBounceToMate(direction);
    if (kind !== 'kick') return false;
    for (let ticks = dashTicks; !isSolid(world, cell); ticks += CELL / kickSpeed) {
      cell = beside(cell, direction);
      if (before.burnsAt(cell) < ticks) return true;
    }
    return false;
  }

  /** Where a thrown bomb lands depends on what is in its way by then, so it may be anywhere along its line. */
  private mayBounceToMate(direction: number): boolean {
    const { world, me } = this;
    const across = isHorizontal(direction) ? yOf : xOf;
    const line = across(world, cellOf(world, me));
    return this.company.mates.some(
      (mate) => Math.abs(across(world, cellOf(world, mate)) - line) < world.components.Loadout.range[me],
    );
  }

  /** A bomb dropped into a flame goes off at once, and takes every bomb near it along. */
  private isRivalNearFire(here: number): boolean {
    const { world, before, company } = this;
    const isAlight = (cell: number): boolean => before.burnsAt(cell) < FIRE_STRIDES * strideTicks(world);
    for (const rival of company.rivals) {
      const cell = cellOf(world, rival);
      const isArmed = company.blockedAt[cell] === 0;
      if (!isArmed || kingDistance(world, here, cell) > world.components.Loadout.range[rival]) continue;
      if (isAlight(cell) || DIRECTIONS.some((direction) => isAlight(beside(cell, direction)))) return true;
    }
    return false;
  }

  /** A team-mate is never put in a line of fire, nor cut off from shelter. */
  private sparesMates(): boolean {
    const { world, before, after } = this;
    for (const mate of this.company.mates) {
      const cell = cellOf(world, mate);
      if (after.burnsAt(cell) < before.burnsAt(cell)) return false;
      if (!this.routes.search(mate, after, this.careful, 1)) return false;
    }
    return true;
  }
}
