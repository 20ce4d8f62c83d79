import { chance, type Random, randomBetween } from '../../../core/random.ts';
import { NO_INPUT } from '../../../engine/mode.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB } from '../../../systems/steering.ts';
import { allBombs } from '../sim/bombs.ts';
import { seatOf } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { BombAction } from './bomb-actions.ts';
import { DangerMap } from './danger-map.ts';
import { FlameStrike } from './flame-strike.ts';
import { Goals } from './goals.ts';
import { OtherFighters } from './other-fighters.ts';
import { NO_MARGIN, Pathfinder, type SafetyMargin } from './pathfinder.ts';
import { immuneTicks, NEVER, NO_DIRECTION, spareBombs, strideTicks } from './perception.ts';
import { Pincer } from './pincer.ts';
import type { Skill } from './skills.ts';
import { hold, isMidCell, kick, press, ticksToLeave, walk } from './steering.ts';
import { Tactics } from './tactics.ts';

/** A rival this close can change everything within a stride, so the bot replans more often. */
const CLOSE_STEPS = 5;
const ALERT_TICKS = 5;
/** How long it stands at a goal with nothing to do before it tries another. */
const PATIENCE_STRIDES = 2;
/** Keeps the hash within 30 bits, which V8 stores without allocating. */
const HASH_MASK = 0x3fffffff;
const MARGIN_TICKS = { guarded: 8, plain: 6, desperate: 2 };

/** Every bot but the baseline. It predicts the flames, picks a goal that is safe to reach, and tries each bomb action. */
export class Planner {
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly danger: DangerMap;
  private readonly others: OtherFighters;
  private readonly paths: Pathfinder;
  private readonly goals: Goals;
  private readonly tactics: Tactics;
  private readonly strike: FlameStrike | undefined;
  private readonly pincer: Pincer | undefined;
  /** The safety margins to search with, in turn, from the widest to the narrowest. */
  private readonly margins: readonly SafetyMargin[];

  private direction = NO_DIRECTION;
  private crossingTick = 0;
  private action: BombAction | undefined;
  private isStriking = false;
  private lastSituation = 0;
  private lastCell = NO_CELL;
  private replanTick = 0;
  private pauseUntil = 0;
  private cooldownUntil = 0;
  private busyTick = 0;

  constructor(world: ArenaWorld, me: number, skill: Skill, random: Random) {
    this.world = world;
    this.me = me;
    this.skill = skill;
    this.random = random;
    this.danger = new DangerMap(world, me, skill);
    this.others = new OtherFighters(world, me);
    this.paths = new Pathfinder(world);
    this.goals = new Goals(world, me, skill, random, this.others, this.danger);
    this.tactics = new Tactics(world, me, skill, random, this.others, this.danger);
    if (skill.pressesHard) {
      this.strike = new FlameStrike(world, me, this.others, this.danger);
      this.pincer = new Pincer(world, me, skill, this.others, this.danger);
    }
    const guarded = {
      marginTicks: MARGIN_TICKS.guarded,
      avoidsCurses: true,
      blockedAt: this.others.blockedAt,
    };
    this.margins = [
      ...(skill.expectsAmbush ? [guarded] : []),
      { marginTicks: MARGIN_TICKS.plain, avoidsCurses: true },
      { marginTicks: MARGIN_TICKS.desperate, avoidsCurses: false },
    ];
  }

  decide(): number {
    const { world, me } = this;
    const { tick } = world.state;
    const situation = this.hashSituation();
    if (situation !== this.lastSituation || tick >= this.replanTick) this.replan();
    this.lastSituation = situation;
    if (this.strike && this.isStriking) return this.strike.input();
    if (this.action) return this.perform(this.action);
    if (this.direction === NO_DIRECTION) return hold(world, me);
    const isEarly = tick + ticksToLeave(world, me, this.direction) <= this.crossingTick;
    return isEarly ? hold(world, me) : walk(world, me, this.direction);
  }

  /** Under classic rules, a fighter lies in the flame for a moment before he loses a life. */
  decideWhileDying(): number {
    if (!this.strike) return NO_INPUT;
    this.replanTick = 0;
    this.others.update(false);
    this.danger.explosions.read(true);
    this.danger.resolve();
    return this.strike.plan() ? this.strike.input() : NO_INPUT;
  }

  /**
   * A hash of what a plan depends on: the map's version, the bot's cell, whether it is in the middle of that, and each
   * bomb's cell and speed. When it changes, the bot plans again.
   */
  private hashSituation(): number {
    const { world, me } = this;
    // Bit 0 is for the middle, bits 1 to 8 hold the cell, and the rest the map's version.
    let hash = (world.state.mapVersion << 9) | (cellOf(world, me) << 1) | (isMidCell(world, me) ? 1 : 0);
    const bombs = allBombs(world);
    for (let index = 0; index < bombs.length; index++) {
      const bomb = bombs[index];
      hash = (Math.imul(hash, 251) + cellOf(world, bomb) + world.components.Slide.speed[bomb]) & HASH_MASK;
    }
    return hash;
  }

  private replan(): void {
    const { world, me, skill, danger, paths } = this;
    const { tick } = world.state;
    const here = cellOf(world, me);
    this.action = undefined;
    this.others.update(skill.guardsEscape);
    const isAlert = skill.expectsAmbush && this.others.stepsToRival[here] <= CLOSE_STEPS;
    this.replanTick = tick + (isAlert ? ALERT_TICKS : strideTicks(world));

    const isSafeInWorstCase = this.findSafeCells(true);
    if (this.strike) {
      this.isStriking = this.strike.plan();
      // A strike is timed to the tick, and the chance of a rush soon passes.
      if (this.isStriking || immuneTicks(world, me) > world.rules.flameTicks) this.replanTick = tick + 1;
      if (this.isStriking) return;
      this.strike.markAmbushes(this.goals.isAmbush);
    }
    if (!isSafeInWorstCase && !this.findSafeCells(false)) {
      this.action = this.tactics.chooseRescue();
      if (paths.search(me, danger, NO_MARGIN)) this.follow(paths.nodeOf(paths.safeCells[0]));
      else this.follow(paths.longestSafeNode);
      return;
    }
    const goal = this.goals.choose(paths);
    const isHereSafe = danger.burnsAt(here) === NEVER && danger.slabAt[here] === NEVER;
    this.follow(paths.nodeOf(goal));
    if (this.isPausing(here) && isHereSafe) {
      this.direction = NO_DIRECTION;
      return;
    }
    const mayLay =
      tick >= this.cooldownUntil && !(this.goals.isHeadingForTrap(here) && spareBombs(world, me) === 1);
    if (skill.laysBombs && isSafeInWorstCase) this.action = this.tactics.chooseAttack(goal === here, mayLay);
    if (isAlert && !(this.action && this.tactics.isTrap)) this.stepToPincer();
    const isWaitingForBomb = skill.laysBombs && (spareBombs(world, me) <= 0 || tick < this.cooldownUntil);
    if (goal !== here || this.action || isWaitingForBomb) this.busyTick = tick;
    else if (tick - this.busyTick >= PATIENCE_STRIDES * strideTicks(world)) this.goals.giveUp(here);
  }

  private stepToPincer(): void {
    const step = this.pincer?.findStep() ?? NO_DIRECTION;
    if (step === NO_DIRECTION) return;
    this.action = undefined;
    this.direction = step;
    this.crossingTick = 0;
  }

  private findSafeCells(isWorstCase: boolean): boolean {
    this.danger.explosions.read(isWorstCase);
    this.danger.resolve();
    const margins = this.margins;
    for (let index = 0; index < margins.length; index++) {
      const margin = margins[index];
      if (this.paths.search(this.me, this.danger, margin)) return true;
    }
    return false;
  }

  private follow(node: number): void {
    this.direction = this.paths.firstDirection[node];
    this.crossingTick = this.world.state.tick + this.paths.firstCrossing[node];
  }

  private isPausing(here: number): boolean {
    const { world, skill, random } = this;
    if (here !== this.lastCell && chance(random, skill.pausePercent))
      this.pauseUntil = world.state.tick + randomBetween(random, 1, skill.pauseStrides) * strideTicks(world);
    this.lastCell = here;
    return world.state.tick < this.pauseUntil;
  }

  /** A button acts in the direction that the fighter already faces, so he may have to turn first. */
  private perform(action: BombAction): number {
    const { world, me } = this;
    const { tick } = world.state;
    if (action.kind === 'kick') return kick(world, me, action.direction);
    this.replanTick = tick + 1;
    if (action.direction !== NO_DIRECTION && action.direction !== world.components.Walker.facing[me])
      return press(world, me, action.direction);
    // Team-mates take turns, since two bombs of one tick can shut in someone whom each alone would spare.
    if (this.others.mates.length > 0 && tick % world.rules.seats !== seatOf(world, me))
      return hold(world, me);
    if (action.button === BOMB) this.cooldownUntil = tick + this.skill.cooldownStrides * strideTicks(world);
    return hold(world, me) | action.button;
  }
}
