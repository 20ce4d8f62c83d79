import { createGrid, DIRECTIONS, type Grid, NO_CELL } from '../../../grid/grid.ts';
import { DijkstraMap } from '../../../grid/paths/dijkstra-map.ts';
import { Sight } from '../../../systems/run-state.ts';
import { Mood } from '../sim/components.ts';
import { adjacentCell } from '../sim/geometry.ts';
import { IS_SHADY, TILES } from '../sim/tiles.ts';
import { type HeistWorld, playerCellOf } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import { CELL_IS_COST, TRAVEL_COSTS } from './travel.ts';

export const STEP_COST = 2;
const LIT_COST = 6;
/** For a cell that is always watched. */
const WATCHED_COST = 24;
/** For a guard that stays where it is. */
const GUARD_COST = 40;
const HUNTER_COST = 60;
const NO_WAY = 10_000;

/** A Dijkstra map: the cost of the route from each known cell to the bot's goal. */
export class RouteMap {
  /** What it costs to cross each cell, or 0 if it cannot be. */
  readonly costGrid: Grid;
  /** The goal, if the player is done once it is walked into: stairs, or a thing to use. */
  finalCell = NO_CELL;
  private readonly world: HeistWorld;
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
    const { lit, wariness } = danger;
    const costs = this.costGrid.cells;
    for (let cell = 0; cell < costs.length; cell++) {
      const base = sight[cell] === Sight.unknown ? 0 : TRAVEL_COSTS[knownTile[cell]];
      const lightCost = lit[cell] && !IS_SHADY[knownTile[cell]] ? LIT_COST : 0;
      costs[cell] = base && base * STEP_COST + lightCost + caution * WATCHED_COST * wariness[cell];
    }
    const raise = (cell: number, by: number): void => {
      if (costs[cell] > 0) costs[cell] = Math.min(255, costs[cell] + by);
    };
    for (const { cell, mood, keepsPost } of danger.memory.sightings)
      if (keepsPost || mood === Mood.asleep) raise(cell, GUARD_COST);
    for (const { cell } of danger.hunters) {
      raise(cell, HUNTER_COST);
      for (const direction of DIRECTIONS) raise(adjacentCell(world, cell, direction), HUNTER_COST / 2);
    }
    costs[playerCellOf(world)] ||= STEP_COST;
  }

  /** Returns the cheapest of the goals to reach, or NO_CELL. `handicapOf` adds to a goal's cost. */
  planTo(goals: readonly number[], handicapOf?: (goal: number) => number): number {
    const { toGoal } = this;
    toGoal.clear();
    for (const goal of goals)
      if (goal !== NO_CELL) toGoal.addSource(goal, goals.length > 1 ? handicapOf?.(goal) : 0);
    const goal =
      toGoal.spread(this.costGrid, CELL_IS_COST).pathFrom(playerCellOf(this.world)).at(-1) ?? NO_CELL;
    if (goals.length > 1 && goal !== NO_CELL) return this.planTo([goal]);
    const { isExit, solid } = TILES.kinds[this.world.cells.knownTile[goal]] ?? {};
    this.finalCell = isExit || solid ? goal : NO_CELL;
    // No route leads over such a cell, but this one must be able to end there.
    if (isExit || solid) this.costGrid.cells[goal] = STEP_COST;
    return goal;
  }

  /** From the player's cell to the goal. */
  way(): number[] {
    return this.toGoal.pathFrom(playerCellOf(this.world));
  }

  isGoal(cell: number): boolean {
    return this.toGoal.costs[cell] === 0;
  }

  /** Includes the cost of the cell itself. */
  costFrom(cell: number): number {
    return Math.min(this.toGoal.costs[cell], NO_WAY) + (this.isGoal(cell) ? 0 : this.costGrid.cells[cell]);
  }
}
