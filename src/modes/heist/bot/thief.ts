import { clamp } from '../../../core/numbers.ts';
import { DIRECTIONS, NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { kickInput, stepInput, WAIT } from '../sim/input.ts';
import { type Move, previewStep } from '../sim/player/moves.ts';
import { type HeistTile, TILES } from '../sim/tiles.ts';
import { cloakTurnsOf, type HeistWorld, playerCellOf } from '../sim/world.ts';
import { DangerMap, Threat } from './danger-map.ts';
import { EscapePlanner } from './escape-planner.ts';
import { chooseGadgetInput } from './gadget-use.ts';
import { Goals, isHidingPlace } from './goals.ts';
import { RouteMap } from './route-map.ts';

/** By Threat: what it costs to end this turn on a cell. */
const RISKS = [0, 6, 16, 120, 300];
/** By the steps to the nearest hunter. */
const HUNTER_RISKS = [400, 400, 4];
const FOOTSTEP_RISK = 40;
const FIRE_RISK = 1000;
const LEAP_COST = 12;
const FRESH_TURNS = 30;
/** For how long it waits because of a mere chance of being seen. */
const HESITANT_TURNS = 4;
/** When stalled for this many turns it tries, in order: dousing lights, another goal, a gadget, and no caution. */
const DOUSE_TURNS = 6;
const GIVE_UP_TURNS = 12;
const GADGET_TURNS = 16;
const RECKLESS_TURNS = 44;
/** After this many turns without progress it rushes for its goal, even in a chase. */
const BORED_TURNS = 140;
const RUSH_TURNS = 30;
/** For how long after a chase it lies low. */
const LIE_LOW_TURNS = 2;

interface Option {
  readonly input: number;
  readonly cell: number;
  readonly cost: number;
}

/** Plays one floor. Each turn it scores every move by the cost of the remaining route plus the risk. */
export class ThiefBot {
  private readonly world: HeistWorld;
  private readonly danger: DangerMap;
  private readonly goals: Goals;
  private readonly routes: RouteMap;
  private readonly escape: EscapePlanner;
  private goal = NO_CELL;
  /** The last turn in which it stood on each cell. */
  private readonly visitedTurns: Int32Array;
  private stalledTurns = 0;
  /** The stalled turns that were spent on the current goal. */
  private waitedTurns = 0;
  private lieLowTurns = 0;
  private way: readonly number[] = [];

  constructor(world: HeistWorld) {
    this.world = world;
    this.danger = new DangerMap(world);
    this.goals = new Goals(world, this.danger);
    this.routes = new RouteMap(world);
    this.visitedTurns = new Int32Array(world.width * world.height).fill(-FRESH_TURNS - 1);
    this.escape = new EscapePlanner(world);
  }

  input(): number {
    const { world, danger } = this;
    const playerCell = playerCellOf(world);
    danger.observe();
    this.goals.observe();
    this.routes.updateCosts(danger, this.caution);
    const isChased = danger.distanceToHunter(playerCell) < Infinity;
    this.trackProgress(isChased);
    if (this.lieLowTurns > 0 && isHidingPlace(world, playerCell) && !this.isBruteNear()) return WAIT;
    this.way = isChased && this.caution > 0 ? this.routes.planTo([this.escape.bestCell(danger)]) : [];
    if (this.way.length === 0) this.pursueGoal();

    const best = this.options(isChased).reduce((least, option) =>
      option.cost < least.cost ? option : least,
    );
    const isBlocked = this.stalledTurns === GADGET_TURNS;
    const situation = isChased ? 'chased' : isBlocked ? 'blocked' : 'free';
    return chooseGadgetInput(world, situation, this.way) ?? best.input;
  }

  private get caution(): number {
    const spent = Math.max(
      this.stalledTurns / RECKLESS_TURNS,
      (this.goals.turnsWithoutProgress % (BORED_TURNS + RUSH_TURNS)) / BORED_TURNS,
    );
    return clamp(3 - 3 * spent, 0, 1);
  }

  private kindAt(cell: number): HeistTile {
    return TILES.kinds[this.world.cells.knownTile[cell]];
  }

  /** It keeps its goal while that is among the best, so that it does not flip between two. */
  private pursueGoal(): void {
    for (const cells of this.goals.inOrder()) {
      const way =
        cells.length === 0 ? [] : this.routes.planTo(cells.includes(this.goal) ? [this.goal] : cells);
      if (way.length === 0) continue;
      this.way = way;
      this.waitedTurns =
        this.goal === way[way.length - 1] && this.stalledTurns > 0 ? this.waitedTurns + 1 : 0;
      this.goal = way[way.length - 1];
      if (this.waitedTurns === GIVE_UP_TURNS && this.caution === 1) this.goals.avoidAround(this.goal);
      if (this.stalledTurns >= DOUSE_TURNS) this.goals.chooseLightsToDouse();
      return;
    }
  }

  /** Counts stalled turns: those spent on recently visited cells. A chase makes it give up its goal. */
  private trackProgress(isChased: boolean): void {
    const { turns } = this.world.state;
    const playerCell = playerCellOf(this.world);
    const isFresh = turns - this.visitedTurns[playerCell] > FRESH_TURNS;
    this.visitedTurns[playerCell] = turns;
    if (isChased && this.lieLowTurns === 0 && this.goal !== NO_CELL) this.goals.avoidAround(this.goal);
    if (isFresh) this.stalledTurns = Math.max(0, this.stalledTurns - 3);
    else if (!isChased) this.stalledTurns = (this.stalledTurns + 1) % (RECKLESS_TURNS + RUSH_TURNS);
    this.lieLowTurns = isChased ? LIE_LOW_TURNS : Math.max(0, this.lieLowTurns - 1);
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

  private riskAt(cell: number, isChased: boolean): number {
    const { world, danger } = this;
    if (this.kindAt(cell).harmful) return FIRE_RISK;
    if (this.isSafe(cell)) return 0;
    const threat = danger.threat[cell];
    const watched = threat < Threat.soon && this.stalledTurns >= HESITANT_TURNS ? 0 : RISKS[threat];
    if (isChased) return (HUNTER_RISKS[danger.distanceToHunter(cell)] ?? 0) + watched / 100;
    const fromSteps = Math.min(...danger.footsteps.map((steps) => rookDistance(world, steps, cell)));
    return this.caution * (watched + (FOOTSTEP_RISK * Math.max(0, 6 - fromSteps)) / 3);
  }

  private options(isChased: boolean): Option[] {
    const { world, routes } = this;
    const playerCell = playerCellOf(world);
    const options = [
      {
        input: WAIT,
        cell: playerCell,
        cost: routes.costFrom(playerCell) + this.riskAt(playerCell, isChased),
      },
    ];
    const weigh = (input: number, { action, cell, target }: Move): void => {
      if (action === 'refused' || !isVisible(world, cell)) return;
      const isBump = cell === playerCell;
      if (isBump && !routes.isGoal(target)) return;
      const isOverKey = action === 'vault' && target === this.danger.keyCell;
      const way = isBump || isOverKey ? -RISKS[Threat.soon] : routes.costFrom(cell);
      const leap = action === 'walk' || isBump || isChased ? 0 : LEAP_COST;
      // A guard who is vaulted loses a turn.
      const risk = this.riskAt(cell, isChased) / (action === 'vault' && isChased ? 10 : 1);
      options.push({ input, cell, cost: way + leap + risk });
    };
    for (const direction of DIRECTIONS) {
      weigh(stepInput(direction), previewStep(world, direction));
      if (this.danger.threat[playerCell] >= Threat.soon)
        weigh(kickInput(direction), previewStep(world, direction, true));
    }
    return options;
  }
}
