import { NO_CELL } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB, STEER } from '../../../systems/steering.ts';
import { POWER } from '../sim/input.ts';
import { Source } from '../sim/mechanics/causes.ts';
import { blastRangeOf, fuseTicksOf, mostBombs } from '../sim/mechanics/miner.ts';
import { ticksToHaunt } from '../sim/mechanics/monster-speed.ts';
import { powerOf } from '../sim/mechanics/powers.ts';
import { effectsOf } from '../sim/mechanics/relic-effects.ts';
import { IS_OPEN } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { Chart } from './chart.ts';
import { Eyes, REACTION_TICKS } from './eyes.ts';
import { Spells } from './flames.ts';
import { Errand, Goals, type Wants } from './goals.ts';
import { Hands } from './hands.ts';
import { HURT, Routes } from './routes.ts';
import type { Skills } from './skills.ts';
import { Stepper, type Tally } from './stepper.ts';
import { hasTarget, wantsPower } from './tactics.ts';
import { NEVER, Threats } from './threats.ts';

const RETHINK_TICKS = { pressed: 12, calm: 66, idle: 6 };
/** With this long left before the wisp, it stops being greedy and starts to blast its way in. */
const HURRY_TICKS = 1800;
/** Once the hatch is open: the longest detour for more gems, and the time that it gives to them in all. */
const GREED = { detourTicks: 400, ticks: 1200 };
const BLAST_PENALTY = { hurried: 0, stumped: 450 };

/** Plays one floor. It thinks again at every cell, and whenever something alarms it. */
export class Explorer {
  private readonly world: DescentWorld;
  private readonly miner: number;
  private readonly skills: Skills;
  private readonly chart: Chart;
  private readonly eyes: Eyes;
  private readonly threats: Threats;
  private readonly routes: Routes;
  private readonly goals: Goals;
  private readonly hands: Hands;
  private readonly stepper: Stepper;
  private readonly spareFlames: Spells;
  private readonly wants: Wants;
  private plannedAt = 0;
  private steppedFrom = NO_CELL;
  private surveyedAt = -1;
  private nextBombAt = 0;
  private contentAt = 0;

  constructor(world: DescentWorld, miner: number, skills: Skills, tally: Tally) {
    this.world = world;
    this.miner = miner;
    this.skills = skills;
    this.chart = new Chart(world, skills.deduces);
    this.eyes = new Eyes(world, miner, this.chart);
    this.threats = new Threats(world, this.chart);
    this.routes = new Routes(world, miner, this.chart, this.threats, skills);
    this.goals = new Goals(this.chart, this.threats, this.routes);
    this.hands = new Hands(world, miner);
    this.stepper = new Stepper(this.chart, this.routes, this.hands, skills, tally);
    this.spareFlames = new Spells(world.cells.tile.length);
    this.wants = {
      needsGems: true,
      greedTicks: 0,
      needsBombs: false,
      blastPenalty: NEVER,
      badSpots: new Set(),
      goal: NO_CELL,
    };
  }

  input(): number {
    const { world, hands, threats } = this;
    const here = cellOf(world, this.miner);
    const isAlarmed = this.eyes.watch() && threats.notice(this.eyes.known, here);
    if (!this.chart.isSeen[here]) return STEER;
    const now = world.state.tick;
    const isAstray = here !== this.steppedFrom && here !== hands.waypoint;
    const hasStepped = here !== this.steppedFrom && hands.hasArrived;
    const isIdle = here === this.steppedFrom && here === hands.waypoint;
    const isStale = now - this.plannedAt >= (isIdle ? RETHINK_TICKS.idle : RETHINK_TICKS.calm);
    const looksRound = threats.isPressing && (hasStepped || now - this.surveyedAt >= RETHINK_TICKS.pressed);
    this.chart.troddenAt[here] = now;
    if (isAstray) hands.drop();
    const isDue =
      isAlarmed ||
      isAstray ||
      isStale ||
      (looksRound && !this.isWayClear(here)) ||
      (hasStepped && !this.stepper.walkOn(here, this.goals.cell));
    if (hasStepped) this.steppedFrom = here;
    const buttons = isDue ? this.plan(here) : 0;
    return hands.input() | buttons;
  }

  private survey(here: number): void {
    if (this.surveyedAt !== this.world.state.tick) this.threats.survey(this.eyes.known, here);
    this.surveyedAt = this.world.state.tick;
  }

  private get mayBomb(): boolean {
    const { world } = this;
    return (
      this.skills.bombs &&
      IS_OPEN[this.chart.cells.tile[cellOf(world, this.miner)]] === 1 &&
      world.components.Inventory.bombs[this.miner] > 0 &&
      world.state.tick >= this.nextBombAt
    );
  }

  /** Whether the next few steps of its route still look safe, with nothing to bomb. Then it need not think again. */
  private isWayClear(here: number): boolean {
    const { world, threats, routes, goals } = this;
    this.survey(here);
    if (goals.errand === Errand.refuge || !routes.holds(here, goals.cell)) return false;
    return !this.mayBomb || !hasTarget(world, this.miner, this.chart, threats, here, this.eyes.known.tick);
  }

  /** Returns the buttons to press now. */
  private plan(here: number): number {
    const { world, chart, threats, routes, goals } = this;
    const now = world.state.tick;
    const { known } = this.eyes;
    this.plannedAt = now;
    this.steppedFrom = here;
    chart.reckon();
    this.survey(here);
    routes.safeUntil = known.tick + known.safeTicks - REACTION_TICKS;
    this.takeStock();

    let buttons = 0;
    const { mayBomb } = this;
    if (mayBomb && hasTarget(world, this.miner, chart, threats, here, known.tick) && this.tryBomb(here))
      buttons = BOMB;
    this.chooseGoal(here);
    if (mayBomb && !buttons && goals.errand === Errand.blast && goals.cell === here) {
      if (this.tryBomb(here)) buttons = BOMB;
      else this.wants.badSpots.add(here);
      this.takeStock();
      this.chooseGoal(here);
    }
    const isCornered = routes.risk[goals.cell] >= HURT >> 2 || routes.leadAt(goals.cell) < 0;
    if (wantsPower(world, this.miner, chart, threats, here, isCornered)) {
      buttons |= POWER;
      if (powerOf(world, this.miner).name === 'slow')
        threats.slowUntil = now + powerOf(world, this.miner).lastsTicks;
    }
    this.wants.goal = goals.cell;
    this.stepper.setOff(here, goals.cell);
    return buttons;
  }

  private takeStock(): void {
    const { world, wants, skills } = this;
    const bombs = world.components.Inventory.bombs[this.miner];
    const isLate = ticksToHaunt(world) < HURRY_TICKS;
    const canBlast = skills.bombs && bombs > 0 && world.state.tick >= this.nextBombAt;
    wants.needsGems = this.eyes.known.gemsLeft > 0;
    if (wants.needsGems) this.contentAt = world.state.tick + GREED.ticks;
    const isContent =
      isLate || world.state.tick > this.contentAt || world.state.depth === world.state.lastDepth;
    wants.greedTicks = isContent ? 0 : GREED.detourTicks;
    wants.needsBombs = skills.bombs && bombs < mostBombs(world, this.miner);
    if (!canBlast || !wants.needsGems) wants.blastPenalty = NEVER;
    else if (isLate) wants.blastPenalty = BLAST_PENALTY.hurried;
    else wants.blastPenalty = skills.defuses && skills.deduces ? NEVER : BLAST_PENALTY.stumped;
  }

  private chooseGoal(here: number): void {
    const { routes, goals, wants, skills } = this;
    const now = this.world.state.tick;
    routes.isHurried = false;
    // Chance is the guesser's way in, and that of a bot that cannot defuse once time is short.
    routes.mayGamble =
      wants.needsGems && (!skills.deduces || (!skills.defuses && ticksToHaunt(this.world) < 0));
    goals.choose(here, wants, now);
    if (!routes.isThorough && goals.errand === Errand.none && IS_OPEN[this.chart.cells.tile[here]]) {
      routes.isThorough = true;
      goals.choose(here, wants, now);
    }
    if (goals.errand === Errand.refuge) {
      routes.isHurried = true;
      goals.choose(here, undefined, now);
      return;
    }
    // With every skill, digging on always turns up a deduction. Without, it may never, while a gem lies in sight.
    const isHopeless =
      goals.errand === Errand.prospect &&
      this.chart.buriedGems.size > 0 &&
      !(skills.defuses && skills.deduces);
    if (!isHopeless && (goals.errand !== Errand.none || !IS_OPEN[this.chart.cells.tile[here]])) return;
    routes.mayGamble = true;
    goals.choose(here, wants, now);
  }

  /** Commits to a bomb here, if there is a way out of its blast. */
  private tryBomb(here: number): boolean {
    const { world, threats, routes, goals } = this;
    const now = world.state.tick;
    const ticks = fuseTicksOf(world, this.miner);
    const { pierces } = effectsOf(world, this.miner);
    const blockedUntil = threats.blockedUntil[here];
    this.spareFlames.copy(threats.flames);
    threats.flames.addBomb(
      { cell: here, cause: Source.miner, range: blastRangeOf(world, this.miner), pierces, ticks },
      now,
      now,
    );
    threats.blockedUntil[here] = now + ticks;
    routes.mayGamble = false;
    routes.isHurried = true;
    goals.choose(here, undefined, now);
    if (
      goals.errand === Errand.refuge &&
      routes.risk[goals.cell] < HURT >> 3 &&
      routes.leadAt(goals.cell) > -ticks
    ) {
      this.nextBombAt = now + ticks + world.rules.flameTicks + 2 * REACTION_TICKS;
      return true;
    }
    threats.flames.copy(this.spareFlames);
    threats.blockedUntil[here] = blockedUntil;
    return false;
  }
}
