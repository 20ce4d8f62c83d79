import { createGrid, DIRECTIONS, type Grid, NO_CELL } from '../../../grid/grid.ts';
import { DijkstraMap } from '../../../grid/paths/dijkstra-map.ts';
import { Sight } from '../../../systems/run-state.ts';
import { beside } from '../sim/geometry.ts';
import { IS_SHADY } from '../sim/tiles.ts';
import { type HeistWorld, Mood } from '../sim/world.ts';
import type { Danger } from './danger.ts';
import { AS_WRITTEN, TRAVEL_COSTS } from './travel.ts';

const STEP_COST = 2;
const LIT_COST = 2;
const WATCHED_COST = 10;
const GUARD_COST = 50;
const HUNTER_COST = 60;
/** A cell that was watched stays dear for so long, so that a route does not flip as a guard goes out of view. */
const WARY_TURNS = 30;
const NO_WAY = 10_000;

/** The cost of the way from each known cell to where the bot is going. */
export class Course {
  private readonly world: HeistWorld;
  private readonly chart: Grid;
  private readonly toGoal: DijkstraMap;

  constructor(world: HeistWorld) {
    this.world = world;
    this.chart = createGrid(world.width, world.height);
    this.toGoal = new DijkstraMap(world);
  }

  /** `caution` is from 0 to 1. */
  drawChart(danger: Danger, caution: number): void {
    const { world } = this;
    const { sight, knownTile } = world.cells;
    const costs = this.chart.cells;
    const watchedCost = Math.floor(caution * WATCHED_COST);
    const warySince = world.state.turns - WARY_TURNS;
    for (let cell = 0; cell < costs.length; cell++) {
      const base = sight[cell] === Sight.unknown ? 0 : TRAVEL_COSTS[knownTile[cell]];
      const glare = danger.lit[cell] && !IS_SHADY[knownTile[cell]] ? LIT_COST : 0;
      costs[cell] =
        base && base * STEP_COST + glare + (danger.watchedTurns[cell] > warySince ? watchedCost : 0);
    }
    const raise = (cell: number, by: number): void => {
      if (costs[cell] > 0) costs[cell] = Math.min(255, costs[cell] + by);
    };
    for (const { cell, mood } of danger.inView) {
      raise(cell, mood === Mood.hunting ? HUNTER_COST : GUARD_COST);
      if (mood === Mood.hunting)
        for (const direction of DIRECTIONS) raise(beside(world, cell, direction), HUNTER_COST / 2);
    }
    costs[world.state.playerCell] ||= STEP_COST;
  }

  /** Returns the way to the cheapest of the goals, from the player's cell. It is empty if there is none. */
  aimFor(goals: readonly number[]): number[] {
    this.toGoal.clear();
    for (const goal of goals) if (goal !== NO_CELL) this.toGoal.addSource(goal);
    return this.toGoal.spread(this.chart, AS_WRITTEN).pathFrom(this.world.state.playerCell);
  }

  isGoal(cell: number): boolean {
    return this.toGoal.costs[cell] === 0;
  }

  /** With that of the cell itself. */
  costFrom(cell: number): number {
    return Math.min(this.toGoal.costs[cell], NO_WAY) + (this.chart.cells[cell] || 1);
  }
}
