import { clamp } from '../../../core/numbers.ts';
import { DIRECTIONS, NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { Sight } from '../../../systems/run-state.ts';
import { kickInput, stepInput, WAIT } from '../sim/input.ts';
import { type Move, previewStep } from '../sim/moves.ts';
import { type HeistTile, TILES } from '../sim/tiles.ts';
import type { HeistWorld } from '../sim/world.ts';
import { Course } from './course.ts';
import { Danger, Threat } from './danger.ts';
import { Flight } from './flight.ts';
import { Goals, isRefuge } from './goals.ts';
import { exitCell } from './travel.ts';
import { breakAway, clearTheWay, readMap } from './tricks.ts';

/** By Threat: what it costs to end this turn on a cell. */
const RISKS = [0, 6, 16, 120, 300];
/** By the steps to the nearest hunter. */
const HUNTER_RISKS = [400, 400, 4];
const FOOTSTEP_RISK = 40;
const FIRE_RISK = 1000;
const LEAP_COST = 12;
const FRESH_TURNS = 30;
/** For how long a mere chance of being seen holds it back. */
const HESITANT_TURNS = 4;
/** What it tries after so many turns without progress: the dark, another goal, a gadget, and no caution at all. */
const DOUSE_TURNS = 6;
const SHUN_TURNS = 12;
const GADGET_TURNS = 16;
const RECKLESS_TURNS = 44;
/** After so many turns with nothing new it makes a rush, in which even a chase does not turn it aside. */
const BORED_TURNS = 140;
const RUSH_TURNS = 30;
/** For how long after a chase it lies low. */
const LIE_LOW_TURNS = 2;

interface Option {
  readonly input: number;
  readonly cell: number;
  readonly cost: number;
}

/** Plays one floor from what it has seen: each turn it weighs every move by the way left and by the risk. */
export class Thief {
  private readonly world: HeistWorld;
  private readonly danger: Danger;
  private readonly goals: Goals;
  private readonly course: Course;
  private readonly flight: Flight;
  private goal = NO_CELL;
  /** The last turn in which it stood on each cell. */
  private readonly troddenTurns: Int32Array;
  private stalledTurns = 0;
  /** Those of them spent on the present goal. */
  private waitedTurns = 0;
  private lieLowTurns = 0;
  private hasReadMap = false;

  constructor(world: HeistWorld) {
    this.world = world;
    this.danger = new Danger(world);
    this.goals = new Goals(world, this.danger);
    this.course = new Course(world);
    this.troddenTurns = new Int32Array(world.width * world.height).fill(-FRESH_TURNS - 1);
    this.flight = new Flight(world);
  }

  input(): number {
    const { world, danger } = this;
    const { playerCell } = world.state;
    danger.observe();
    this.goals.observe();
    this.course.drawChart(danger, this.caution);
    const isChased = danger.gapAt(playerCell) < Infinity;
    this.keepTime(isChased);
    if (this.lieLowTurns > 0 && isRefuge(world, playerCell) && !this.isBruteNear()) return WAIT;
    if (!isChased || this.caution === 0 || this.course.aimFor([this.flight.haven(danger)]).length === 0)
      this.pursueGoal();

    const best = this.options(isChased).reduce((least, option) =>
      option.cost < least.cost ? option : least,
    );
    if (isChased) return (this.isInReach(best.cell) ? breakAway(world, danger) : undefined) ?? best.input;
    if (danger.threat[playerCell] > Threat.possibly) return best.input;
    return (
      (this.stalledTurns === GADGET_TURNS ? clearTheWay(world, danger) : this.consultMap()) ?? best.input
    );
  }

  private get caution(): number {
    const spent = Math.max(
      this.stalledTurns / RECKLESS_TURNS,
      (this.goals.dullTurns % (BORED_TURNS + RUSH_TURNS)) / BORED_TURNS,
    );
    return clamp(3 - 3 * spent, 0, 1);
  }

  private kindAt(cell: number): HeistTile {
    return TILES.kinds[this.world.cells.knownTile[cell]];
  }

  private consultMap(): number | undefined {
    const order = this.hasReadMap || exitCell(this.world) !== NO_CELL ? undefined : readMap(this.world);
    this.hasReadMap ||= order !== undefined;
    return order;
  }

  /** It keeps to one goal for as long as that is among the best, so as not to dither between two. */
  private pursueGoal(): void {
    for (const cells of this.goals.inOrder()) {
      const way =
        cells.length === 0 ? [] : this.course.aimFor(cells.includes(this.goal) ? [this.goal] : cells);
      if (way.length === 0) continue;
      this.waitedTurns =
        this.goal === way[way.length - 1] && this.stalledTurns > 0 ? this.waitedTurns + 1 : 0;
      this.goal = way[way.length - 1];
      if (this.waitedTurns === SHUN_TURNS && this.caution === 1) this.goals.shunAround(this.goal);
      if (this.stalledTurns >= DOUSE_TURNS) this.goals.resentLights();
      return;
    }
  }

  /** To tread a cell that it has lately trodden is no progress. A chase makes it try another goal. */
  private keepTime(isChased: boolean): void {
    const { playerCell, turns } = this.world.state;
    const isFresh = turns - this.troddenTurns[playerCell] > FRESH_TURNS;
    this.troddenTurns[playerCell] = turns;
    if (isChased && this.lieLowTurns === 0 && this.goal !== NO_CELL) this.goals.shunAround(this.goal);
    if (isFresh) this.stalledTurns = Math.max(0, this.stalledTurns - 3);
    else if (!isChased) this.stalledTurns = (this.stalledTurns + 1) % (RECKLESS_TURNS + RUSH_TURNS);
    this.lieLowTurns = isChased ? LIE_LOW_TURNS : Math.max(0, this.lieLowTurns - 1);
  }

  private isBruteNear(): boolean {
    const { world } = this;
    const { playerCell } = world.state;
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
      isRefuge(world, cell) ||
      world.state.cloakTurns > 1 ||
      world.cells.smokeTurns[cell] > 1
    );
  }

  private isInReach(cell: number): boolean {
    return !this.isSafe(cell) && this.danger.gapAt(cell) <= 1;
  }

  private riskAt(cell: number, isChased: boolean): number {
    const { world, danger } = this;
    if (this.kindAt(cell).harmful) return FIRE_RISK;
    if (this.isSafe(cell)) return 0;
    const threat = danger.threat[cell];
    const watched = threat < Threat.soon && this.stalledTurns >= HESITANT_TURNS ? 0 : RISKS[threat];
    if (isChased) return (HUNTER_RISKS[danger.gapAt(cell)] ?? 0) + watched / 100;
    const fromSteps = Math.min(...danger.footsteps.map((steps) => rookDistance(world, steps, cell)));
    return this.caution * (watched + (FOOTSTEP_RISK * Math.max(0, 6 - fromSteps)) / 3);
  }

  private options(isChased: boolean): Option[] {
    const { world, course } = this;
    const { playerCell } = world.state;
    const options = [
      {
        input: WAIT,
        cell: playerCell,
        cost: course.costFrom(playerCell) + this.riskAt(playerCell, isChased),
      },
    ];
    const weigh = (input: number, { action, cell, target }: Move): void => {
      if (action === 'refused' || world.cells.sight[cell] !== Sight.visible) return;
      const isBump = cell === playerCell;
      if (isBump && !course.isGoal(target)) return;
      const isOverKey = action === 'vault' && target === this.danger.keyCell;
      const way = isBump || isOverKey ? -RISKS[Threat.soon] : course.costFrom(cell);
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
