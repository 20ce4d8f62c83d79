import { chance, type Random, randomBetween } from '../../../core/random.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB } from '../../../systems/steering.ts';
import { allBombs } from '../sim/bombs.ts';
import { seatOf } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { Company } from './company.ts';
import { Forecast } from './forecast.ts';
import { Goals } from './goals.ts';
import type { Move } from './moves.ts';
import { hold, isMidCell, kick, press, ticksToLeave, walk } from './pilot.ts';
import { type Caution, RECKLESS, Routes } from './routes.ts';
import { NEVER, NO_DIRECTION, spareBombs, strideTicks } from './sight.ts';
import type { Skill } from './skills.ts';
import { Tactics } from './tactics.ts';

/** A rival this close can change everything within a stride, so the bot looks more often. */
const CLOSE_STEPS = 5;
const ALERT_TICKS = 5;
/** How long it stands at a goal with nothing to do before it tries another. */
const PATIENCE_STRIDES = 2;
/** Keeps the number small enough that it is never allocated. */
const SCENE_MASK = 0x3fffffff;
const MARGIN_TICKS = { guarded: 8, plain: 6, desperate: 2 };

/** The mind of every bot but the baseline: forecast the flames, pick a goal that is safe to reach, try each move. */
export class Planner {
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly forecast: Forecast;
  private readonly company: Company;
  private readonly routes: Routes;
  private readonly goals: Goals;
  private readonly tactics: Tactics;
  /** To be tried in turn, down to the desperate. */
  private readonly cautions: readonly Caution[];

  private direction = NO_DIRECTION;
  private crossingTick = 0;
  private move: Move | undefined;
  private sceneSeen = 0;
  private lastCell = NO_CELL;
  private thinkTick = 0;
  private dawdleUntil = 0;
  private restUntil = 0;
  private busyTick = 0;

  constructor(world: ArenaWorld, me: number, skill: Skill, random: Random) {
    this.world = world;
    this.me = me;
    this.skill = skill;
    this.random = random;
    this.forecast = new Forecast(world, me, skill);
    this.company = new Company(world, me);
    this.routes = new Routes(world);
    this.goals = new Goals(world, me, skill, random, this.company, this.forecast);
    this.tactics = new Tactics(world, me, skill, random, this.company, this.forecast);
    const guarded = {
      marginTicks: MARGIN_TICKS.guarded,
      shunsCurses: true,
      blockedAt: this.company.blockedAt,
    };
    this.cautions = [
      ...(skill.isWary ? [guarded] : []),
      { marginTicks: MARGIN_TICKS.plain, shunsCurses: true },
      { marginTicks: MARGIN_TICKS.desperate, shunsCurses: false },
    ];
  }

  decide(): number {
    const { world, me } = this;
    const { tick } = world.state;
    const scene = this.sceneNow();
    if (scene !== this.sceneSeen || tick >= this.thinkTick) this.think();
    this.sceneSeen = scene;
    if (this.move) return this.perform(this.move);
    if (this.direction === NO_DIRECTION) return hold(world, me);
    const isEarly = tick + ticksToLeave(world, me, this.direction) <= this.crossingTick;
    return isEarly ? hold(world, me) : walk(world, me, this.direction);
  }

  /** A number that changes when the map, a bomb or the bot's own cell does. */
  private sceneNow(): number {
    const { world, me } = this;
    let scene = (world.state.mapVersion << 9) | (cellOf(world, me) << 1) | (isMidCell(world, me) ? 1 : 0);
    const bombs = allBombs(world);
    for (let index = 0; index < bombs.length; index++) {
      const bomb = bombs[index];
      scene = (Math.imul(scene, 251) + cellOf(world, bomb) + world.components.Slide.speed[bomb]) & SCENE_MASK;
    }
    return scene;
  }

  private think(): void {
    const { world, me, skill, forecast, routes } = this;
    const { tick } = world.state;
    const here = cellOf(world, me);
    this.move = undefined;
    this.company.survey(skill.guardsEscape);
    const isAlert = skill.isWary && this.company.stepsToRival[here] <= CLOSE_STEPS;
    this.thinkTick = tick + (isAlert ? ALERT_TICKS : strideTicks(world));

    const isAtEase = this.findRefuges(true);
    if (!isAtEase && !this.findRefuges(false)) {
      this.move = this.tactics.chooseRescue();
      if (routes.search(me, forecast, RECKLESS)) this.follow(routes.nodeOf(routes.refuges[0]));
      else this.follow(routes.lastStand);
      return;
    }
    const goal = this.goals.choose(routes);
    const isCalm = forecast.burnsAt(here) === NEVER && forecast.slabAt[here] === NEVER;
    this.follow(routes.nodeOf(goal));
    if (this.isDawdling(here) && isCalm) {
      this.direction = NO_DIRECTION;
      return;
    }
    const mayLay = tick >= this.restUntil && !(this.goals.isStalking(here) && spareBombs(world, me) === 1);
    if (skill.laysBombs && isAtEase) this.move = this.tactics.chooseAttack(goal === here, mayLay);
    const isWaitingForBomb = skill.laysBombs && (spareBombs(world, me) <= 0 || tick < this.restUntil);
    if (goal !== here || this.move || isWaitingForBomb) this.busyTick = tick;
    else if (tick - this.busyTick >= PATIENCE_STRIDES * strideTicks(world)) this.goals.giveUp(here);
  }

  private findRefuges(fearsWorst: boolean): boolean {
    this.forecast.charges.read(fearsWorst);
    this.forecast.resolve();
    const cautions = this.cautions;
    for (let index = 0; index < cautions.length; index++) {
      const caution = cautions[index];
      if (this.routes.search(this.me, this.forecast, caution)) return true;
    }
    return false;
  }

  private follow(node: number): void {
    this.direction = this.routes.firstDirection[node];
    this.crossingTick = this.world.state.tick + this.routes.firstCrossing[node];
  }

  private isDawdling(here: number): boolean {
    const { world, skill, random } = this;
    if (here !== this.lastCell && chance(random, skill.dawdlePercent))
      this.dawdleUntil =
        world.state.tick + randomBetween(random, 1, skill.dawdleStrides) * strideTicks(world);
    this.lastCell = here;
    return world.state.tick < this.dawdleUntil;
  }

  /** A button acts the way that the fighter faced a tick ago, so it may have to turn first. */
  private perform(move: Move): number {
    const { world, me } = this;
    const { tick } = world.state;
    if (move.kind === 'kick') return kick(world, me, move.direction);
    this.thinkTick = tick + 1;
    if (move.direction !== NO_DIRECTION && move.direction !== world.components.Walker.facing[me])
      return press(world, me, move.direction);
    // Team-mates take turns, since two bombs of one tick can shut in someone whom each alone would spare.
    if (this.company.mates.length > 0 && tick % world.rules.seats !== seatOf(world, me))
      return hold(world, me);
    if (move.button === BOMB) this.restUntil = tick + this.skill.restStrides * strideTicks(world);
    return hold(world, me) | move.button;
  }
}
