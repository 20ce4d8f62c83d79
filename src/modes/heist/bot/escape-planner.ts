import { cellCosts, DIRECTIONS, type Grid, NO_CELL } from '../../../grid/grid.ts';
import { DijkstraMap } from '../../../grid/paths/dijkstra-map.ts';
import { Sight } from '../../../systems/run-state.ts';
import { Mood } from '../sim/components.ts';
import { adjacentCell } from '../sim/geometry.ts';
import { PASSABLE_BY } from '../sim/guards/kinds.ts';
import { statusTurns } from '../sim/player/statuses.ts';
import { TILES } from '../sim/tiles.ts';
import { type HeistWorld, isPlayerSeen, playerCellOf } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import { isHidingPlace } from './goals.ts';
import { exitCell, TRAVEL_COSTS } from './travel.ts';

const MOST_STEPS = 16;
/** A lead longer than this is no better. */
const SAFE_LEAD = 7;
const TURNS_BY_LOCOMOTION = PASSABLE_BY.map((passable) =>
  cellCosts((tile) => passable[tile] && (TILES.kinds[tile].slows ? 2 : 1)),
);

/** Finds where to run: the cell with the best lead over the hunters, by a path that they cannot cut off. */
export class EscapePlanner {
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
  bestCell(danger: DangerMap): number {
    const { world } = this;
    const { sight, knownTile } = world.cells;
    this.findHunterArrivals(danger);
    const exit = statusTurns(world, 'LockedIn') > 0 ? NO_CELL : exitCell(world);
    const steps = new Map([[playerCellOf(world), 0]]);
    let best = NO_CELL;
    let bestScore = -Infinity;
    for (const [cell, taken] of steps) {
      const score = this.scoreOf(cell, taken);
      if (score > bestScore) [best, bestScore] = [cell, score];
      if (taken === MOST_STEPS) continue;
      for (const direction of DIRECTIONS) {
        const next = adjacentCell(world, cell, direction);
        if (next === exit) return exit;
        if (steps.has(next) || sight[next] === Sight.unknown || !TRAVEL_COSTS[knownTile[next]]) continue;
        if (TILES.kinds[knownTile[next]].needsPrivacy && (taken > 0 || isPlayerSeen(world))) continue;
        if (isHidingPlace(world, next) || this.strikeTime(next) > taken + 1) steps.set(next, taken + 1);
      }
    }
    return steps.size > 1 ? best : NO_CELL;
  }

  private findHunterArrivals(danger: DangerMap): void {
    const { arrivals, chase } = this;
    arrivals.fill(Infinity);
    for (const { cell, kind, mood } of new Set([...danger.inView, ...danger.hunters])) {
      if (mood === Mood.asleep) continue;
      chase
        .clear()
        .addSource(cell)
        .spread(this.known, TURNS_BY_LOCOMOTION[kind.locomotion], MOST_STEPS + SAFE_LEAD);
      // A guard that is not hunting yet must first see the player and shout.
      const lag = mood === Mood.hunting ? 0 : 2;
      for (const reached of chase.reached.subarray(0, chase.reachedCount))
        arrivals[reached] = Math.min(arrivals[reached], chase.costs[reached] + lag);
    }
  }

  /** The turn in which a hunter could first strike at a cell. */
  private strikeTime(cell: number): number {
    return (
      1 + Math.min(...DIRECTIONS.map((direction) => this.arrivals[adjacentCell(this.world, cell, direction)]))
    );
  }

  private scoreOf(cell: number, steps: number): number {
    if (isHidingPlace(this.world, cell)) return 10 * (SAFE_LEAD + 1) - 3 * steps;
    const lead = Math.min(SAFE_LEAD, this.strikeTime(cell) - steps);
    const cover = TILES.kinds[this.world.cells.knownTile[cell]].shady ? 5 : 0;
    // If no cell gives a safe lead, the longest run at least delays the strike.
    return 10 * lead + cover + (lead === SAFE_LEAD ? -steps : steps);
  }
}
