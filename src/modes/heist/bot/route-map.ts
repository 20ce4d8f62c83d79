import { createGrid, DIRECTIONS, type Grid, NO_CELL } from '../../../grid/grid.ts';
import { DijkstraMap } from '../../../grid/paths/dijkstra-map.ts';
import { Sight } from '../../../systems/run-state.ts';
import { Mood } from '../sim/components.ts';
import { adjacentCell } from '../sim/geometry.ts';
import { IS_SHADY } from '../sim/tiles.ts';
import { type HeistWorld, playerCellOf } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import { CELL_IS_COST, TRAVEL_COSTS } from './travel.ts';

const STEP_COST = 2;
const LIT_COST = 2;
const WATCHED_COST = 10;
const GUARD_COST = 50;
const HUNTER_COST = 60;
/** A watched cell stays costly for this long, so that a route does not flip when a guard goes out of view. */
const WARY_TURNS = 30;
const NO_WAY = 10_000;

/** A Dijkstra map: the cost of the route from each known cell to the bot's goal. */
export class RouteMap {
  private readonly world: HeistWorld;
  private readonly costGrid: Grid;
  private readonly toGoal: DijkstraMap;

  constructor(world: HeistWorld) {
    this.world = world;
    this.costGrid = createGrid(world.width, world.height);
    this.toGoal = new DijkstraMap(world);
  }

  /** `caution` is from 0 to 1. */
  updateCosts(danger: DangerMap, caution: number): void {
    const { world } = this;
    const { sight, knownTile } = world.cells;
    const costs = this.costGrid.cells;
    const watchedCost = Math.floor(caution * WATCHED_COST);
    const warySince = world.state.turns - WARY_TURNS;
    for (let cell = 0; cell < costs.length; cell++) {
      const base = sight[cell] === Sight.unknown ? 0 : TRAVEL_COSTS[knownTile[cell]];
      const lightCost = danger.lit[cell] && !IS_SHADY[knownTile[cell]] ? LIT_COST : 0;
      costs[cell] =
        base && base * STEP_COST + lightCost + (danger.watchedTurns[cell] > warySince ? watchedCost : 0);
    }
    const raise = (cell: number, by: number): void => {
      if (costs[cell] > 0) costs[cell] = Math.min(255, costs[cell] + by);
    };
    for (const { cell, mood } of danger.inView) {
      raise(cell, mood === Mood.hunting ? HUNTER_COST : GUARD_COST);
      if (mood === Mood.hunting)
        for (const direction of DIRECTIONS) raise(adjacentCell(world, cell, direction), HUNTER_COST / 2);
    }
    costs[playerCellOf(world)] ||= STEP_COST;
  }

  /** Returns the way to the cheapest of the goals, from the player's cell. It is empty if there is none. */
  planTo(goals: readonly number[]): number[] {
    this.toGoal.clear();
    for (const goal of goals) if (goal !== NO_CELL) this.toGoal.addSource(goal);
    return this.toGoal.spread(this.costGrid, CELL_IS_COST).pathFrom(playerCellOf(this.world));
  }

  isGoal(cell: number): boolean {
    return this.toGoal.costs[cell] === 0;
  }

  /** Includes the cost of the cell itself. */
  costFrom(cell: number): number {
    return Math.min(this.toGoal.costs[cell], NO_WAY) + (this.costGrid.cells[cell] || 1);
  }
}
