import { defineCache } from '../../../ecs/world.ts';
import { cellCosts, createGrid, NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { AStar } from '../../../grid/paths/a-star.ts';
import { JumpPointSearch } from '../../../grid/paths/jump-point-search.ts';
import type { Path } from '../../../grid/paths/path.ts';
import { kindOfGuard, PASSABLE_BY } from './guards.ts';
import { TILES } from './tiles.ts';
import { guardAt, guardsOf, type HeistWorld, Mood } from './world.ts';

/** A way through water or a hole is taken only for want of another, and ends at its edge. */
const BARRIER_COST = 60;
const CROWD_COST = 6;
/** For each cell on the way that a nearer hunter will take. */
const TRAIL_COST = 2;
const AS_WRITTEN = cellCosts((cost) => cost);
const COSTS_BY_GAIT = PASSABLE_BY.map((passable) =>
  cellCosts((tile) => (passable[tile] ? 1 : TILES.solid[tile] ? 0 : BARRIER_COST)),
);

/** The ways of one gait, kept in step with the map. */
class Roads {
  readonly costs: Uint8Array;
  readonly finder: JumpPointSearch;
  private readonly world: HeistWorld;
  private readonly costOf: Uint8Array;
  private mapVersion: number;

  constructor(world: HeistWorld, gait: number) {
    const { width, height, cells } = world;
    this.world = world;
    this.costOf = COSTS_BY_GAIT[gait];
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
const roadsByGait = defineCache((_world: HeistWorld): Roads[] => []);
const crowdOf = defineCache((world: HeistWorld) => {
  const grid = createGrid(world.width, world.height);
  return { costs: grid.cells, finder: new AStar(grid, AS_WRITTEN) };
});

function roadsFor(world: HeistWorld, guard: number): Roads {
  const { gait } = kindOfGuard(world, guard);
  const roads = roadsByGait(world);
  roads[gait] ??= new Roads(world, gait);
  return roads[gait].refreshed();
}

function plainWay(world: HeistWorld, guard: number): Path | undefined {
  const { cell, target } = world.components.Guard;
  return roadsFor(world, guard).finder.find(cell[guard], target[guard]);
}

/** Round other guards and, for a hunter, round the ways of those who are nearer, so as to cut the player off. */
function crowdedWay(world: HeistWorld, guard: number): Path | undefined {
  const { cell, target, mood } = world.components.Guard;
  const { costs, finder } = crowdOf(world);
  costs.set(roadsFor(world, guard).costs);
  const distance = rookDistance(world, cell[guard], target[guard]);
  for (const other of guardsOf(world)) {
    if (other === guard) continue;
    costs[cell[other]] += CROWD_COST;
    if (mood[guard] !== Mood.hunting || mood[other] !== Mood.hunting) continue;
    const trail =
      rookDistance(world, cell[other], target[other]) < distance ? plainWay(world, other) : undefined;
    if (!trail) continue;
    for (let index = 1; index < trail.count - 1; index++)
      costs[trail.cells[index]] = Math.min(255 - CROWD_COST, costs[trail.cells[index]] + TRAIL_COST);
  }
  costs[target[guard]] = 1;
  return finder.find(cell[guard], target[guard]);
}

/** The next cell towards the guard's target, which another may stand on. NO_CELL if it can get no nearer. */
export function nextCellFor(world: HeistWorld, guard: number): number {
  const { cell, target, mood } = world.components.Guard;
  if (cell[guard] === target[guard]) return NO_CELL;
  let way = mood[guard] === Mood.hunting ? undefined : plainWay(world, guard);
  if (!way || guardAt(world, way.cells[1])) way = crowdedWay(world, guard);
  return way && canStand(world, guard, way.cells[1]) ? way.cells[1] : NO_CELL;
}

export function canStand(world: HeistWorld, guard: number, cell: number): boolean {
  return PASSABLE_BY[kindOfGuard(world, guard).gait][world.cells.tile[cell]] === 1;
}
