import { DIRECTIONS, isHorizontal, kingDistance, xOf, yOf } from '../../../grid/grid.ts';
import { CELL, cellOf } from '../../../systems/position.ts';
import { allBombs } from '../sim/bombs.ts';
import { Power } from '../sim/components.ts';
import { hasPower } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { BombAction } from './bomb-actions.ts';
import type { DangerMap } from './danger-map.ts';
import type { OtherFighters } from './other-fighters.ts';
import { Pathfinder, type SafetyMargin } from './pathfinder.ts';
import { isSolid, NEVER, nextCell, strideTicks } from './perception.ts';
import type { Skill } from './skills.ts';

/** A fire that is due within this many strides is as good as burning. */
const FIRE_STRIDES = 4;
/** The least time in which to get out of a new line of fire. */
const DASH_STRIDES = 2;
/** A way out that takes longer gives others too much time to set the bomb off early. */
const MOST_EXPOSED_STRIDES = 4.5;
/** How many safe cells to search for one that is not a dead end. */
const ENOUGH_SAFE_CELLS = 8;
/** A team-mate is put in a line of fire only with this much of a fuse left, and a way out this short. */
const MATE_FUSE_SHARE = 0.9;
const MATE_EXPOSED_STRIDES = 3;
const RESCUE_MARGIN: SafetyMargin = { marginTicks: 3, avoidsCurses: false };

/** Judges whether a bot and its team would survive an action, from the danger maps before and after it. */
export class SafetyCheck {
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private readonly others: OtherFighters;
  private readonly before: DangerMap;
  private readonly after: DangerMap;
  private readonly paths: Pathfinder;
  private readonly careful: SafetyMargin;
  private readonly guarded: SafetyMargin;
  private readonly narrow: SafetyMargin;

  constructor(
    world: ArenaWorld,
    me: number,
    skill: Skill,
    others: OtherFighters,
    before: DangerMap,
    after: DangerMap,
  ) {
    this.world = world;
    this.me = me;
    this.skill = skill;
    this.others = others;
    this.before = before;
    this.after = after;
    this.paths = new Pathfinder(world);
    this.careful = { marginTicks: strideTicks(world), avoidsCurses: true };
    this.guarded = { ...this.careful, blockedAt: others.blockedAt };
    this.narrow = { ...RESCUE_MARGIN, blockedAt: others.blockedAt };
  }

  /** A trap is worth more risk than a bomb that only threatens. */
  allowsAttack(action: BombAction, isTrap: boolean): boolean {
    return !this.mayBackfire(action) && this.canEscape(action, isTrap) && this.sparesMates();
  }

  allowsRescue(): boolean {
    return this.paths.search(this.me, this.after, RESCUE_MARGIN, 1) && this.sparesMates();
  }

  private canEscape(action: BombAction, isTrap: boolean): boolean {
    const { world, me, skill, paths, after, others } = this;
    // With a shield, a sure trap needs no way out, and any other attack needs only a risky one.
    const isShielded = skill.setsTraps && hasPower(world, me, Power.shield);
    if (isShielded && isTrap) return true;
    if (isShielded || action.kind === 'setOff') return paths.search(me, after, this.careful, 1);
    if (skill.pressesHard && isTrap) return paths.search(me, after, this.narrow, 1);

    const here = cellOf(world, me);
    if (skill.expectsAmbush && !isTrap && (others.isContagious(here) || this.isRivalNearFire(here)))
      return false;
    const isRivalNear = others.blockedAt[here] !== NEVER;
    const mostExposure = isRivalNear && !isTrap ? MOST_EXPOSED_STRIDES * strideTicks(world) : NEVER;
    paths.search(me, after, this.guarded, ENOUGH_SAFE_CELLS);
    for (let index = 0; index < paths.safeCellCount; index++) {
      const safeCell = paths.safeCells[index];
      if (paths.exposureTo(safeCell) > mostExposure) continue;
      if (!others.isCornered(safeCell, paths.ticksTo(safeCell), after)) return true;
    }
    return false;
  }

  /** The danger map knows where a sliding bomb stops, but not all that may set it off on the way. */
  private mayBackfire({ kind, direction }: BombAction): boolean {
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
      cell = nextCell(cell, direction);
      if (before.burnsAt(cell) < ticks) return true;
    }
    return false;
  }

  /** Where a thrown bomb lands depends on what is in its way by then, so it may be anywhere along its line. */
  private mayBounceToMate(direction: number): boolean {
    const { world, me } = this;
    const across = isHorizontal(direction) ? yOf : xOf;
    const line = across(world, cellOf(world, me));
    return this.others.mates.some(
      (mate) => Math.abs(across(world, cellOf(world, mate)) - line) < world.components.Loadout.range[me],
    );
  }

  /** A bomb dropped into a flame goes off at once, and takes every bomb near it along. */
  private isRivalNearFire(here: number): boolean {
    const { world, before, others } = this;
    const burnsSoon = (cell: number): boolean => before.burnsAt(cell) < FIRE_STRIDES * strideTicks(world);
    for (const rival of others.rivals) {
      const cell = cellOf(world, rival);
      const isArmed = others.blockedAt[cell] === 0;
      if (!isArmed || kingDistance(world, here, cell) > world.components.Loadout.range[rival]) continue;
      if (burnsSoon(cell) || DIRECTIONS.some((direction) => burnsSoon(nextCell(cell, direction))))
        return true;
    }
    return false;
  }

  private canStepAside(mate: number): boolean {
    const { world, after, paths } = this;
    const hasTime = after.burnsAt(cellOf(world, mate)) >= MATE_FUSE_SHARE * world.rules.fuseTicks;
    if (!hasTime || !this.others.isActive(mate) || !paths.search(mate, after, this.guarded, 1)) return false;
    return paths.exposureTo(paths.safeCells[0]) <= MATE_EXPOSED_STRIDES * strideTicks(world);
  }

  /** A team-mate is never cut off from shelter, nor put in a line of fire that he might not leave. */
  private sparesMates(): boolean {
    const { world, before, after } = this;
    for (const mate of this.others.mates) {
      const cell = cellOf(world, mate);
      if (after.burnsAt(cell) < before.burnsAt(cell) && !this.canStepAside(mate)) return false;
      if (!this.paths.search(mate, after, this.careful, 1)) return false;
    }
    return true;
  }
}
