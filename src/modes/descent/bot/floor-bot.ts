import { NO_CELL } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB, STEER } from '../../../systems/steering.ts';
import { squareAround } from '../sim/generation/seams.ts';
import { POWER } from '../sim/input.ts';
import { forEachCellOfCross } from '../sim/mechanics/blast-area.ts';
import { Source } from '../sim/mechanics/causes.ts';
import { blastRangeOf, isSteered, mostBombs } from '../sim/mechanics/miner.ts';
import { ticksToHaunt } from '../sim/mechanics/monster-speed.ts';
import { powerOf, powerTicksOf } from '../sim/mechanics/powers.ts';
import { effectsOf } from '../sim/mechanics/relic-effects.ts';
import { standingMiners } from '../sim/queries.ts';
import type { DescentWorld } from '../sim/world.ts';
import { Controller, Move } from './controller.ts';
import { DangerMap, NEVER } from './danger-map.ts';
import { FightGoals } from './fight-goals.ts';
import { Friends } from './friends.ts';
import { GoalKind, GoalPicker, type Wants } from './goal-picker.ts';
import { updateHatchChoice } from './hatch-choice.ts';
import { KnownMap } from './known-map.ts';
import { lanternInput } from './lantern-bot.ts';
import { Perception, REACTION_TICKS } from './perception.ts';
import { plannedFuseOf } from './plunger.ts';
import { findShot, type Shot } from './roller-shots.ts';
import { type DigCounts, RouteFollower } from './route-follower.ts';
import { HURT, RoutePlanner } from './route-planner.ts';
import type { Skills } from './skills.ts';
import { hasTarget, wantsPower } from './tactics.ts';
import { TimeWindows } from './time-windows.ts';

const RETHINK_TICKS = { pressed: 12, calm: 66, idle: 6 };
/** With this long left before the wisp, it stops being greedy and starts to blast its way in. */
const HURRY_TICKS = 1800;
/** Once the hatch is open: the longest detour for more gems, the time that it gives to them in all, and what a sealed vault adds to the detour. */
const GREED = { detourTicks: 400, ticks: 1200, vaultTicks: 800 };
/** It lays no bomb whose flames could come within this many cells of a friend. */
const FRIEND_MARGIN = 1;
/** To turn, push a boulder, and step away. */
const PUSH_TICKS = 36;
const LAIR_DIRT_RISK = 200;
const BLAST_PENALTY = { hurried: 0, stuck: 450 };

/** Plays one floor. It thinks again at every cell, and whenever something alarms it. */
export class FloorBot {
  /** A lair takes the place of its floor with no shop between, and needs a bot of its own. */
  readonly isLair: number;
  private readonly world: DescentWorld;
  private readonly miner: number;
  private readonly skills: Skills;
  private readonly knownMap: KnownMap;
  private readonly perception: Perception;
  private readonly danger: DangerMap;
  private readonly routes: RoutePlanner;
  private readonly goals: GoalPicker;
  private readonly fight: FightGoals;
  private readonly controller: Controller;
  private readonly follower: RouteFollower;
  private readonly spareFlames: TimeWindows;
  private readonly wants: Wants;
  private plannedAt = 0;
  private steppedFrom = NO_CELL;
  private dangerUpdatedAt = -1;
  private nextBombAt = 0;
  /** It is pushing a boulder or a cart, and has no route to follow. */
  private isPushing = false;
  private greedEndsAt = 0;

  constructor(world: DescentWorld, miner: number, skills: Skills, digCounts: DigCounts) {
    this.world = world;
    this.miner = miner;
    this.skills = skills;
    this.isLair = world.state.isLair;
    this.knownMap = new KnownMap(world, skills.deduces);
    this.perception = new Perception(world, miner, this.knownMap);
    this.danger = new DangerMap(world, this.knownMap);
    this.routes = new RoutePlanner(world, miner, this.knownMap, this.danger, skills);
    this.goals = new GoalPicker(
      this.knownMap,
      this.danger,
      this.routes,
      new Friends(this.knownMap, this.perception),
    );
    this.fight = new FightGoals(world, miner, skills, this.knownMap, this.perception, digCounts);
    this.controller = new Controller(world, miner);
    this.follower = new RouteFollower(this.knownMap, this.routes, this.controller, skills, digCounts);
    this.spareFlames = new TimeWindows(world.cells.tile.length);
    this.wants = {
      needsGems: true,
      greedTicks: 0,
      vaultTicks: 0,
      needsBombs: false,
      needsDefusals: false,
      blastPenalty: NEVER,
      badSpots: new Set(),
      shotCell: NO_CELL,
      goal: NO_CELL,
    };
  }

  input(): number {
    const { world, controller, danger } = this;
    const here = cellOf(world, this.miner);
    const isAlarmed = this.perception.update() && danger.takeIn(this.perception.known, here);
    if (!this.knownMap.isSeen[here]) return STEER;
    const { Lantern, Stunned, Steering } = world.components;
    const isLantern = world.entities.has(this.miner, Lantern);
    const mustLetGo = Steering.isHalted[this.miner] === 1 && isSteered(world, this.miner);
    if (isLantern || mustLetGo || world.entities.has(this.miner, Stunned)) {
      // The step that it was taking is void, and a half-made defusal would end as a dig.
      controller.drop();
      this.steppedFrom = NO_CELL;
      return isLantern ? lanternInput(world, this.miner, this.knownMap, this.perception.known) : STEER;
    }
    const now = world.state.tick;
    const isOffRoute = here !== this.steppedFrom && here !== controller.waypoint;
    const hasStepped = here !== this.steppedFrom && controller.hasArrived;
    const isIdle = here === this.steppedFrom && here === controller.waypoint;
    const isStale = now - this.plannedAt >= (isIdle ? RETHINK_TICKS.idle : RETHINK_TICKS.calm);
    const shouldCheckDanger =
      danger.isNear && (hasStepped || now - this.dangerUpdatedAt >= RETHINK_TICKS.pressed);
    this.knownMap.visitedAt[here] = now;
    if (isOffRoute) controller.drop();
    const isDue =
      isAlarmed ||
      isOffRoute ||
      isStale ||
      (shouldCheckDanger && !this.isWayClear(here)) ||
      (hasStepped && (this.isPushing || !this.follower.continueRoute(here, this.goals.cell)));
    if (hasStepped) this.steppedFrom = here;
    const buttons = isDue ? this.plan(here) : 0;
    return controller.input() | buttons;
  }

  private updateDanger(here: number): void {
    if (this.dangerUpdatedAt !== this.world.state.tick) this.danger.update(this.perception.known, here);
    this.dangerUpdatedAt = this.world.state.tick;
  }

  private get mayBomb(): boolean {
    const { world } = this;
    return (
      this.skills.bombs &&
      this.knownMap.tiles.open[this.knownMap.cells.tile[cellOf(world, this.miner)]] === 1 &&
      world.components.Inventory.bombs[this.miner] > 0 &&
      world.state.tick >= this.nextBombAt
    );
  }

  /** Whether the next few steps of its route still look safe, with nothing to bomb. Then it need not think again. */
  private isWayClear(here: number): boolean {
    const { world, danger, routes, goals } = this;
    this.updateDanger(here);
    if (this.isPushing || goals.kind === GoalKind.refuge || !routes.holds(here, goals.cell)) return false;
    if (this.findShot(here)?.stand === here) return false;
    return (
      !this.mayBomb || !hasTarget(world, this.miner, this.knownMap, danger, here, this.perception.known.tick)
    );
  }

  /** Returns the buttons to press now. */
  private plan(here: number): number {
    const { world, knownMap, danger, routes, goals } = this;
    const now = world.state.tick;
    const { known } = this.perception;
    this.plannedAt = now;
    this.steppedFrom = here;
    knownMap.refresh();
    this.updateDanger(here);
    routes.safeUntil = known.tick + known.safeTicks - REACTION_TICKS;
    this.updateWants();
    updateHatchChoice(routes.hatches, world, this.skills, known);
    const shot = this.findShot(here);
    this.wants.shotCell = shot?.stand ?? NO_CELL;
    this.isPushing = shot?.stand === here && !routes.isDangerous(here, now, now + PUSH_TICKS);
    if (shot && this.isPushing) {
      this.controller.aim(here, shot.roller, Move.walk, 0);
      return 0;
    }

    let buttons = 0;
    const { mayBomb } = this;
    if (mayBomb && hasTarget(world, this.miner, knownMap, danger, here, known.tick) && this.tryBomb(here))
      buttons = BOMB;
    this.chooseGoal(here);
    if (mayBomb && !buttons && goals.kind === GoalKind.blast && goals.cell === here) {
      if (this.tryBomb(here)) buttons = BOMB;
      else this.wants.badSpots.add(here);
      this.updateWants();
      this.chooseGoal(here);
    }
    const isCornered = routes.risk[goals.cell] >= HURT >> 2 || routes.leadAt(goals.cell) < 0;
    if (wantsPower(world, this.miner, knownMap, danger, here, isCornered)) {
      buttons |= POWER;
      if (powerOf(world, this.miner).name === 'slow')
        danger.slowUntil = now + powerTicksOf(world, this.miner);
    }
    this.wants.goal = goals.cell;
    this.follower.startRoute(here, goals.cell);
    return buttons;
  }

  private findShot(here: number): Shot | undefined {
    return this.skills.onlyFlees ? undefined : findShot(this.world, this.knownMap, this.danger, here);
  }

  /** Decides what is worth going for, from the quota, the bombs in hand and the time left. */
  private updateWants(): void {
    const { world, wants, skills } = this;
    const bombs = world.components.Inventory.bombs[this.miner];
    const isLate = ticksToHaunt(world) < HURRY_TICKS;
    const canBlast = skills.bombs && bombs > 0 && world.state.tick >= this.nextBombAt;
    this.knownMap.vaults.isWanted = skills.deduces && skills.defuses && !isLate;
    wants.needsGems = this.perception.known.gemsLeft > 0;
    if (wants.needsGems) this.greedEndsAt = world.state.tick + GREED.ticks;
    const isDoneCollecting =
      isLate ||
      this.perception.known.isHatchCounting ||
      world.state.tick > this.greedEndsAt ||
      world.state.depth === world.state.lastDepth;
    wants.greedTicks = isDoneCollecting ? 0 : GREED.detourTicks;
    const { vaults } = this.knownMap;
    const isVaultSafe =
      this.danger.hunters === 0 && !wants.needsGems && !this.perception.known.isHatchCounting;
    wants.vaultTicks = isVaultSafe && vaults.isWanted && vaults.isAnyKnown ? GREED.vaultTicks : 0;
    wants.needsBombs = skills.bombs && bombs < mostBombs(world, this.miner);
    wants.needsDefusals = skills.defuses && this.perception.known.isFriendDown;
    if (!canBlast || !wants.needsGems) wants.blastPenalty = NEVER;
    else if (isLate) wants.blastPenalty = BLAST_PENALTY.hurried;
    else wants.blastPenalty = skills.defuses && skills.deduces ? NEVER : BLAST_PENALTY.stuck;
  }

  private chooseGoal(here: number): void {
    const { routes, goals, wants, skills } = this;
    const now = this.world.state.tick;
    routes.isHurried = false;
    routes.dirtRisk = this.fight.isOn ? LAIR_DIRT_RISK : 0;
    if (this.fight.isOn) {
      this.fight.update();
      this.follower.digsMines = this.fight.digsMines;
      routes.mayGamble = routes.isThorough = !skills.onlyFlees && !(skills.deduces && skills.defuses);
      goals.chooseInFight(here, this.fight, now);
      return;
    }
    if (skills.onlyFlees) {
      goals.choose(here, undefined, now);
      return;
    }
    // A bot that cannot deduce must gamble. One that cannot defuse gambles once the wisp has come.
    routes.mayGamble =
      wants.needsGems && (!skills.deduces || (!skills.defuses && ticksToHaunt(this.world) < 0));
    goals.choose(here, wants, now);
    if (
      !routes.isThorough &&
      goals.kind === GoalKind.none &&
      this.knownMap.tiles.open[this.knownMap.cells.tile[here]]
    ) {
      routes.isThorough = true;
      goals.choose(here, wants, now);
    }
    if (goals.kind === GoalKind.refuge) {
      routes.isHurried = true;
      goals.choose(here, undefined, now);
      return;
    }
    // With every skill, probing always leads to a deduction. With fewer it may never, so such a bot gambles instead.
    const isHopeless =
      goals.kind === GoalKind.probe &&
      this.knownMap.buriedGems.size > 0 &&
      !(skills.defuses && skills.deduces);
    if (
      !isHopeless &&
      (goals.kind !== GoalKind.none || !this.knownMap.tiles.open[this.knownMap.cells.tile[here]])
    )
      return;
    routes.mayGamble = true;
    goals.choose(here, wants, now);
  }

  private chooseRefuge(here: number): void {
    const now = this.world.state.tick;
    this.fight.work.clear();
    if (this.fight.isOn) this.goals.chooseInFight(here, this.fight, now);
    else this.goals.choose(here, undefined, now);
  }

  /** Commits to a bomb here, if there is a way out of its blast, and no friend is near that. */
  private tryBomb(here: number): boolean {
    const { world, danger, routes, goals } = this;
    const now = world.state.tick;
    const ticks = plannedFuseOf(world, this.miner);
    const { pierces } = effectsOf(world, this.miner);
    if (this.wouldShatterVault(here, pierces)) return false;
    const blockedUntil = danger.blockedUntil[here];
    this.spareFlames.copy(danger.flames);
    danger.flames.addBomb(
      { cell: here, cause: Source.miner, range: blastRangeOf(world, this.miner), pierces, ticks },
      now,
      now,
    );
    danger.blockedUntil[here] = now + ticks;
    routes.mayGamble = false;
    routes.isHurried = true;
    const endangersFriend = this.isFriendNearNewFlames();
    if (!endangersFriend) this.chooseRefuge(here);
    if (
      !endangersFriend &&
      goals.kind === GoalKind.refuge &&
      routes.risk[goals.cell] < HURT >> 3 &&
      routes.leadAt(goals.cell) > -ticks
    ) {
      this.nextBombAt = now + ticks + world.rules.flameTicks + 2 * REACTION_TICKS;
      return true;
    }
    danger.flames.copy(this.spareFlames);
    danger.blockedUntil[here] = blockedUntil;
    return false;
  }

  /** On its last heart, it would rather live than have the relic. */
  private wouldShatterVault(here: number, pierces: number): boolean {
    const { world, knownMap, miner } = this;
    if (!knownMap.vaults.isWanted || world.components.Health.hearts[miner] === 1) return false;
    let reaches = false;
    forEachCellOfCross(knownMap, here, blastRangeOf(world, miner), pierces, (cell) => {
      reaches ||= knownMap.vaults.isInside[cell] === 1;
    });
    return reaches;
  }

  /** It looks afresh, as a person would before pressing the button. */
  private isFriendNearNewFlames(): boolean {
    const { world, spareFlames } = this;
    const { until } = this.danger.flames;
    const isNew = (cell: number): boolean => until[cell] !== spareFlames.until[cell];
    return standingMiners(world).some(
      (miner) =>
        miner !== this.miner &&
        squareAround(this.knownMap.map, cellOf(world, miner), FRIEND_MARGIN).some(isNew),
    );
  }
}
