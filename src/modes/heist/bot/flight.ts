import { cellCosts, DIRECTIONS, type Grid, NO_CELL } from '../../../grid/grid.ts';
import { DijkstraMap } from '../../../grid/paths/dijkstra-map.ts';
import { Sight } from '../../../systems/run-state.ts';
import { beside } from '../sim/geometry.ts';
import { PASSABLE_BY } from '../sim/guards.ts';
import { TILES } from '../sim/tiles.ts';
import { type HeistWorld, Mood } from '../sim/world.ts';
import type { Danger } from './danger.ts';
import { isRefuge } from './goals.ts';
import { exitCell, TRAVEL_COSTS } from './travel.ts';

const MOST_STEPS = 16;
/** A lead longer than this is no better. */
const SAFE_LEAD = 7;
const TURNS_BY_GAIT = PASSABLE_BY.map((passable) =>
  cellCosts((tile) => passable[tile] && (TILES.kinds[tile].slows ? 2 : 1)),
);

/** Finds where to run: the cell with the best lead on the hunters, by a way on which they never get there first. */
export class Flight {
  private readonly world: HeistWorld;
  private readonly known: Grid;
  private readonly chase: DijkstraMap;
  /** The turns until a hunter could stand on each cell. */
  private readonly arrivals: Float64Array;

  constructor(world: HeistWorld) {
    this.world = world;
    this.known = { width: world.width, height: world.height, cells: world.cells.knownTile };
    this.chase = new DijkstraMap(world);
    this.arrivals = new Float64Array(world.width * world.height);
  }

  /** NO_CELL if there is nowhere to run. */
  haven(danger: Danger): number {
    const { world } = this;
    const { sight, knownTile } = world.cells;
    this.timeHunters(danger);
    const exit = exitCell(world);
    const steps = new Map([[world.state.playerCell, 0]]);
    let best = NO_CELL;
    let bestMerit = -Infinity;
    for (const [cell, taken] of steps) {
      const merit = this.meritOf(cell, taken);
      if (merit > bestMerit) [best, bestMerit] = [cell, merit];
      if (taken === MOST_STEPS) continue;
      for (const direction of DIRECTIONS) {
        const next = beside(world, cell, direction);
        if (next === exit) return exit;
        if (steps.has(next) || sight[next] === Sight.unknown || !TRAVEL_COSTS[knownTile[next]]) continue;
        if (TILES.kinds[knownTile[next]].needsPrivacy && (taken > 0 || world.state.isSeen)) continue;
        if (isRefuge(world, next) || this.strikeTime(next) > taken + 1) steps.set(next, taken + 1);
      }
    }
    return steps.size > 1 ? best : NO_CELL;
  }

  private timeHunters(danger: Danger): void {
    const { arrivals, chase } = this;
    arrivals.fill(Infinity);
    for (const { cell, kind, mood } of new Set([...danger.inView, ...danger.hunters])) {
      if (mood === Mood.asleep) continue;
      chase
        .clear()
        .addSource(cell)
        .spread(this.known, TURNS_BY_GAIT[kind.gait], MOST_STEPS + SAFE_LEAD);
      // One that is not hunting yet must first see the player and cry out.
      const lag = mood === Mood.hunting ? 0 : 2;
      for (const reached of chase.reached.subarray(0, chase.reachedCount))
        arrivals[reached] = Math.min(arrivals[reached], chase.costs[reached] + lag);
    }
  }

  /** The turn in which a hunter could first strike at a cell. */
  private strikeTime(cell: number): number {
    return 1 + Math.min(...DIRECTIONS.map((direction) => this.arrivals[beside(this.world, cell, direction)]));
  }

  private meritOf(cell: number, steps: number): number {
    if (isRefuge(this.world, cell)) return 10 * (SAFE_LEAD + 1) - 3 * steps;
    const lead = Math.min(SAFE_LEAD, this.strikeTime(cell) - steps);
    const cover = TILES.kinds[this.world.cells.knownTile[cell]].shady ? 5 : 0;
    // With no good lead to be had, the longest run puts off the blow.
    return 10 * lead + cover + (lead === SAFE_LEAD ? -steps : steps);
  }
}
