import { NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { Mood } from '../sim/components.ts';
import { PASSABLE_BY } from '../sim/guards/kinds.ts';
import { WAIT } from '../sim/input.ts';
import type { Forecast } from '../sim/sight/forecast.ts';
import { type HeistTile, TILES } from '../sim/tiles.ts';
import { cloakTurnsOf, type HeistWorld, playerCellOf } from '../sim/world.ts';
import { DangerMap } from './danger-map.ts';
import { EscapePlanner } from './escape-planner.ts';
import { useFixture } from './fixture-use.ts';
import { chooseGadgetInput, hidesAtOnce, type Situation } from './gadget-use.ts';
import { Goals, isHidingPlace } from './goals.ts';
import type { Sighting } from './guard-memory.ts';
import { type Option, optionsOf } from './moves.ts';
import { RouteMap } from './route-map.ts';
import { SneakPlanner } from './sneak-planner.ts';

/** What it costs to be seen, against 2 for a turn. Each stalled turn leaves this share of the fear of a mere chance. */
const SIGHTING_COST = 200;
const FEAR_KEPT = 0.96;
const STRIKE_COST = 400;
const FIRE_COST = 1000;
const LEAP_COST = 10;
const USE_BONUS = 40;
/** In a chase: for ending a step outside a hunter's reach, and for ending in sight. */
const CLOSE_COST = 4;
const IN_SIGHT_COST = 3;
/** A route is kept for this long, unless its goal is near. */
const ROUTE_TURNS = 3;
/** A turn is stalled if it is spent on a cell that was visited within this many turns. */
const FRESH_TURNS = 30;
/** When stalled for this many turns it tries, in order: dousing lights, a gadget, another goal, and a dash. */
const DOUSE_TURNS = 8;
const GADGET_TURNS = 14;
const GIVE_UP_TURNS = 24;
const DASH_TURNS = 80;
/** For this long after a gadget has cleared its way, it is as bold as after that many stalled turns. */
const BOLD_TURNS = 7;
const BOLDNESS = 55;
/** After this many turns without progress it dashes too. A dash goes on through a chase. */
const BORED_TURNS = 250;
const DASH_LENGTH = 30;

const cheapest = (options: readonly Option[], costOf: (option: Option) => number): Option => {
  const costs = options.map(costOf);
  return options[costs.indexOf(Math.min(...costs))];
};

/** Plays one floor. It sneaks towards a goal, or flees while it is hunted. */
export class ThiefBot {
  private readonly world: HeistWorld;
  private readonly usesGadgets: boolean;
  private readonly danger: DangerMap;
  private readonly goals: Goals;
  private readonly routes: RouteMap;
  private readonly sneaking: SneakPlanner;
  private readonly escape: EscapePlanner;
  private goal = NO_CELL;
  private replanTurn = 0;
  /** The last turn in which it stood on each cell. */
  private readonly visitedTurns: Int32Array;
  private stalledTurns = 0;
  /** The stalled turns that were spent on the current goal. */
  private waitedTurns = 0;
  private gadgetTurn = 0;
  private wasChased = false;

  constructor(world: HeistWorld, usesGadgets: boolean) {
    this.world = world;
    this.usesGadgets = usesGadgets;
    this.danger = new DangerMap(world);
    this.goals = new Goals(world, this.danger, usesGadgets);
    this.routes = new RouteMap(world);
    this.sneaking = new SneakPlanner(world, this.danger, this.routes);
    this.escape = new EscapePlanner(world);
    this.visitedTurns = new Int32Array(world.width * world.height).fill(-FRESH_TURNS - 1);
  }

  /** `forecast` is the one that the player is shown. The bot knows nothing else of what the guards intend. */
  input(forecast: Forecast): number {
    this.danger.observe(forecast);
    const isChased = this.danger.hunters.length > 0;
    this.trackProgress(isChased);
    const situation = { world: this.world, danger: this.danger, isStalled: this.stalledTurns >= DOUSE_TURNS };
    const use = this.usesGadgets ? useFixture(situation, forecast) : undefined;
    return use ?? (isChased ? this.flee(forecast) : this.sneak(forecast));
  }

  private get isDashing(): boolean {
    return (
      this.stalledTurns >= DASH_TURNS ||
      this.goals.turnsWithoutProgress % (BORED_TURNS + DASH_LENGTH) >= BORED_TURNS
    );
  }

  private sneak(forecast: Forecast): number {
    const { world, sneaking, isDashing } = this;
    const here = playerCellOf(world);
    const isGoalNear = this.goal === NO_CELL || rookDistance(world, here, this.goal) <= 2;
    if (world.state.turns >= this.replanTurn || isGoalNear) this.pursueGoal();
    const options = optionsOf(world, this.routes);
    const hasClearedWay = world.state.turns < this.gadgetTurn - GADGET_TURNS + BOLD_TURNS;
    const stalled = hasClearedWay ? Math.max(BOLDNESS, this.stalledTurns) : this.stalledTurns;
    let fear = isDashing ? 0 : SIGHTING_COST;
    for (let turn = 0; turn < stalled; turn++) fear *= FEAR_KEPT;
    sneaking.plan(
      options.map(({ cell }) => cell),
      fear,
    );
    const costs = options.map(
      ({ cell, isUse, isLeap }) =>
        sneaking.costOfEnding(cell) +
        (isLeap ? LEAP_COST : 0) -
        (isUse ? USE_BONUS : 0) +
        (this.kindAt(cell).harmful ? FIRE_COST : 0),
    );
    // To play a move out is costly, so only the best is tried, until one holds.
    const seen = new Set<Option>();
    const costOf = (option: Option): number =>
      costs[options.indexOf(option)] + (seen.has(option) ? SIGHTING_COST : 0);
    let best = cheapest(options, costOf);
    while (!isDashing && !seen.has(best) && forecast.isSeenAfter(best.input)) {
      seen.add(best);
      best = cheapest(options, costOf);
    }
    if (best.isUse) return best.input;
    const isBlocked =
      seen.has(best) || (this.stalledTurns >= GADGET_TURNS && world.state.turns >= this.gadgetTurn);
    const input = this.gadgetInput(isBlocked ? 'blocked' : 'free');
    if (input === undefined || (forecast.isSeenAfter(WAIT) && !(seen.has(best) && hidesAtOnce(world, input))))
      return best.input;
    if (isBlocked) this.gadgetTurn = world.state.turns + GADGET_TURNS;
    this.replanTurn = 0;
    return input;
  }

  private gadgetInput(situation: Situation): number | undefined {
    return this.usesGadgets ? chooseGadgetInput(this.world, situation, this.routes.way()) : undefined;
  }

  private flee(forecast: Forecast): number {
    const { world, danger, routes } = this;
    if (isHidingPlace(world, playerCellOf(world)) && !this.isBruteNear()) return WAIT;
    routes.updateCosts(danger, 0);
    if (this.isDashing || routes.planTo([this.escape.bestCell(danger)]) === NO_CELL) this.pursueGoal();
    this.replanTurn = 0;
    const best = cheapest(optionsOf(world, routes), (option) => {
      const { cell, isUse } = option;
      const exposure = this.isSafe(cell)
        ? 0
        : this.chaseCostOf(option) + (forecast.isWatched(cell) ? IN_SIGHT_COST : 0);
      return (
        routes.costFrom(cell) +
        exposure -
        (isUse ? USE_BONUS : 0) +
        (this.kindAt(cell).harmful ? FIRE_COST : 0)
      );
    });
    const isCaught = !this.isSafe(best.cell) && this.chaseCostOf(best) >= STRIKE_COST;
    // A hunter that is alongside and yet cannot strike is not worth a charge.
    const isSpared = !isCaught && danger.distanceToHunter(playerCellOf(world)) === 1;
    return (isSpared ? undefined : this.gadgetInput('chased')) ?? best.input;
  }

  private chaseCostOf({ action, cell, target }: Option): number {
    let cost = 0;
    for (const hunter of this.danger.hunters) {
      // A guard who is vaulted loses a turn.
      if (action === 'vault' && hunter.cell === target) continue;
      const gap = rookDistance(this.world, hunter.cell, cell) - this.reachOf(hunter);
      cost += gap <= 0 ? STRIKE_COST : gap === 1 ? CLOSE_COST : 0;
    }
    return cost;
  }

  /** From how far a hunter can strike in this turn: one cell for each action that the forecast shows. */
  private reachOf({ next, turn, kind }: Sighting): number {
    const { world } = this;
    if (!next || turn < world.state.turns) return 1;
    const isHeldUp =
      next.mood === Mood.hunting && PASSABLE_BY[kind.locomotion][world.cells.knownTile[playerCellOf(world)]];
    return Math.max(next.steps.length, isHeldUp ? 0 : 1);
  }

  private kindAt(cell: number): HeistTile {
    return TILES.kinds[this.world.cells.knownTile[cell]];
  }

  /** It keeps its goal while that is among the best, so that it does not flip between two. */
  private pursueGoal(): void {
    const { goals, routes } = this;
    goals.observe();
    routes.updateCosts(this.danger, this.isDashing ? 0 : 1);
    const givesUp = this.waitedTurns >= GIVE_UP_TURNS && this.goal !== NO_CELL;
    if (givesUp) goals.avoidAround(this.goal);
    if (this.stalledTurns >= DOUSE_TURNS) goals.chooseLightsToDouse();
    let goal = NO_CELL;
    for (const cells of goals.inOrder()) {
      if (!givesUp && cells.includes(this.goal)) goal = routes.planTo([this.goal]);
      if (goal === NO_CELL && cells.length > 0) goal = routes.planTo(cells, (cell) => goals.handicapOf(cell));
      if (goal !== NO_CELL) break;
    }
    if (givesUp || goal !== this.goal) this.waitedTurns = 0;
    this.goal = goal;
    this.replanTurn = this.world.state.turns + (goal === this.danger.keyCell ? 1 : ROUTE_TURNS);
  }

  /** A chase makes it give up its goal for a while. */
  private trackProgress(isChased: boolean): void {
    const { turns } = this.world.state;
    const playerCell = playerCellOf(this.world);
    const isFresh = turns - this.visitedTurns[playerCell] > FRESH_TURNS;
    this.visitedTurns[playerCell] = turns;
    if (isChased && !this.wasChased && this.goal !== NO_CELL) {
      this.goals.avoidAround(this.goal);
      this.goal = NO_CELL;
    }
    this.wasChased = isChased;
    if (isFresh && !this.isDashing) this.stalledTurns = Math.max(0, this.stalledTurns - 3);
    else if (!isChased || this.isDashing)
      this.stalledTurns = (this.stalledTurns + 1) % (DASH_TURNS + DASH_LENGTH);
    this.waitedTurns = Math.max(0, this.waitedTurns + (isFresh ? -1 : 1));
  }

  private isBruteNear(): boolean {
    const { world } = this;
    const playerCell = playerCellOf(world);
    const isFlimsy = this.kindAt(playerCell).smashedInto !== undefined;
    return (
      isFlimsy &&
      this.danger.inView.some(({ kind, cell }) => kind.smashes && rookDistance(world, cell, playerCell) <= 2)
    );
  }

  private isSafe(cell: number): boolean {
    const { world } = this;
    return (
      this.kindAt(cell).isExit ||
      isHidingPlace(world, cell) ||
      cloakTurnsOf(world) > 1 ||
      world.cells.smokeTurns[cell] > 1
    );
  }
}
