// How a guard finds its next step. Jump point search serves while the path is clear. A hunter, or a guard that another
// blocks, uses A* with extra costs.

import { defineCache } from '../../../../ecs/world.ts';
import { cellCosts, createGrid, NO_CELL, rookDistance } from '../../../../grid/grid.ts';
import { AStar } from '../../../../grid/paths/a-star.ts';
import { JumpPointSearch } from '../../../../grid/paths/jump-point-search.ts';
import type { Path } from '../../../../grid/paths/path.ts';
import { Mood } from '../components.ts';
import { TILES } from '../tiles.ts';
import { allGuards, guardAt, type HeistWorld } from '../world.ts';
import { kindOfGuard, PASSABLE_BY } from './kinds.ts';

/** A path crosses water or a hole only if there is no other, and the guard then stops at its edge. */
const BARRIER_COST = 60;
const CROWD_COST = 6;
/** Added to each cell on the path of a hunter that is nearer to the player. */
const TRAIL_COST = 2;
const CELL_IS_COST = cellCosts((cost) => cost);
const COSTS_BY_LOCOMOTION = PASSABLE_BY.map((passable) =>
  cellCosts((tile) => (passable[tile] ? 1 : TILES.solid[tile] ? 0 : BARRIER_COST)),
);

/** The step costs and the pathfinder for one Locomotion, updated when the map changes. */
class NavigationGrid {
  readonly costs: Uint8Array;
  readonly finder: JumpPointSearch;
  private readonly world: HeistWorld;
  private readonly costOf: Uint8Array;
  private mapVersion: number;

  constructor(world: HeistWorld, locomotion: number) {
    const { width, height, cells } = world;
    this.world = world;
    this.costOf = COSTS_BY_LOCOMOTION[locomotion];
    this.costs = cells.tile.map((tile) => this.costOf[tile]);
    this.finder = new JumpPointSearch({ width, height, cells: this.costs }, IS_CLEAR);
    this.mapVersion = world.state.mapVersion;
  }

  refreshed(): this {
    const { world, costs, costOf } = this;
    if (this.mapVersion === world.state.mapVersion) return this;
    this.mapVersion = world.state.mapVersion;
    const { tile } = world.cells;
    for (let cell = 0; cell < tile.length; cell++) {
      if (costs[cell] === costOf[tile[cell]]) continue;
      costs[cell] = costOf[tile[cell]];
      this.finder.refresh(cell);
    }
    return this;
  }
}

const IS_CLEAR = cellCosts((cost) => (cost === 1 ? 1 : 0));
const gridsByLocomotion = defineCache((_world: HeistWorld): NavigationGrid[] => []);
const crowdSearchOf = defineCache((world: HeistWorld) => {
  const grid = createGrid(world.width, world.height);
  return { costs: grid.cells, finder: new AStar(grid, CELL_IS_COST) };
});

function navigationFor(world: HeistWorld, guard: number): NavigationGrid {
  const { locomotion } = kindOfGuard(world, guard);
  const grids = gridsByLocomotion(world);
  grids[locomotion] ??= new NavigationGrid(world, locomotion);
  return grids[locomotion].refreshed();
}

function shortestPath(world: HeistWorld, guard: number): Path | undefined {
  const { GridPosition, Destination } = world.components;
  return navigationFor(world, guard).finder.find(GridPosition.cell[guard], Destination.cell[guard]);
}

/** Avoids other guards. A hunter also avoids the paths of nearer hunters, so that they surround the player. */
function pathAroundGuards(world: HeistWorld, guard: number): Path | undefined {
  const { GridPosition, Destination, Guard } = world.components;
  const { costs, finder } = crowdSearchOf(world);
  costs.set(navigationFor(world, guard).costs);
  const distance = rookDistance(world, GridPosition.cell[guard], Destination.cell[guard]);
  for (const other of allGuards(world)) {
    if (other === guard) continue;
    costs[GridPosition.cell[other]] += CROWD_COST;
    if (Guard.mood[guard] !== Mood.hunting || Guard.mood[other] !== Mood.hunting) continue;
    const trail =
      rookDistance(world, GridPosition.cell[other], Destination.cell[other]) < distance
        ? shortestPath(world, other)
        : undefined;
    if (!trail) continue;
    for (let index = 1; index < trail.count - 1; index++)
      costs[trail.cells[index]] = Math.min(255 - CROWD_COST, costs[trail.cells[index]] + TRAIL_COST);
  }
  costs[Destination.cell[guard]] = 1;
  return finder.find(GridPosition.cell[guard], Destination.cell[guard]);
}

/** The next cell towards the guard's Destination, which may hold another guard. NO_CELL if it can get no nearer. */
export function nextCellFor(world: HeistWorld, guard: number): number {
  const { GridPosition, Destination, Guard } = world.components;
  if (GridPosition.cell[guard] === Destination.cell[guard]) return NO_CELL;
  let path = Guard.mood[guard] === Mood.hunting ? undefined : shortestPath(world, guard);
  if (!path || guardAt(world, path.cells[1])) path = pathAroundGuards(world, guard);
  return path && canStand(world, guard, path.cells[1]) ? path.cells[1] : NO_CELL;
}

export function canStand(world: HeistWorld, guard: number, cell: number): boolean {
  return PASSABLE_BY[kindOfGuard(world, guard).locomotion][world.cells.tile[cell]] === 1;
}
