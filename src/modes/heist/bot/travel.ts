import { defineCache } from '../../../ecs/world.ts';
import { DistanceMap } from '../../../grid/distance-map.ts';
import { cellCosts, cellsWhere, cellTest, createGrid, DIRECTIONS, NO_CELL } from '../../../grid/grid.ts';
import { AStar } from '../../../grid/paths/a-star.ts';
import { Sight } from '../../../systems/run-state.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { adjacentCell } from '../sim/geometry.ts';
import { stepInput } from '../sim/input.ts';
import { previewStep } from '../sim/player/moves.ts';
import { isMinerCaged } from '../sim/quest.ts';
import { endsWatched, watchedCells } from '../sim/sight/watched-cells.ts';
import { IS_WALL, Item, TILES, Tile } from '../sim/tiles.ts';
import { allGuards, type HeistWorld, heartsOf, isInView, isPlayerSeen, playerCellOf } from '../sim/world.ts';

const NOISY_COST = 6;
const WATCHED_COST = 40;

/** What a known tile costs to cross. No way leads over stairs, which would take the player off the floor. */
export const TRAVEL_COSTS = cellCosts((tile) => {
  const kind = TILES.kinds[tile];
  if (!kind || kind.solid || kind.harmful || kind.isExit) return 0;
  return kind.stepNoise ? NOISY_COST : kind.needsPrivacy ? 2 : 1;
});
export const CELL_IS_COST = cellCosts((cost) => cost);
const IS_OPEN = cellTest((cost) => cost > 0);
const IS_UNWATCHED = cellTest((cost) => cost > 0 && cost < WATCHED_COST);

const plannerOf = defineCache((world: HeistWorld) => {
  const costGrid = createGrid(world.width, world.height);
  return { costGrid, finder: new AStar(costGrid, CELL_IS_COST), flood: new DistanceMap(costGrid) };
});

/** Fills the cost grid, from only what the player knows. */
function plan(world: HeistWorld): ReturnType<typeof plannerOf> {
  const planner = plannerOf(world);
  const costs = planner.costGrid.cells;
  const { sight, knownTile } = world.cells;
  const watched = watchedCells(world);
  for (let cell = 0; cell < costs.length; cell++) {
    costs[cell] = sight[cell] === Sight.unknown ? 0 : TRAVEL_COSTS[knownTile[cell]];
    if (costs[cell] > 0 && watched[cell]) costs[cell] += WATCHED_COST;
  }
  for (const guard of allGuards(world))
    if (isInView(world, guard)) costs[world.components.GridPosition.cell[guard]] = 0;
  costs[playerCellOf(world)] = 1;
  return planner;
}

/**
 * The cells to a known goal, without the start, round watched cells where it can. The last may be something to
 * walk into, such as a chest or a guard. Empty if there is no known way.
 */
export function pathTo(world: HeistWorld, goal: number): number[] {
  const { sight, knownTile } = world.cells;
  if (!sight[goal] || IS_WALL[knownTile[goal]]) return [];
  const { costGrid, finder } = plan(world);
  costGrid.cells[goal] = 1;
  const path = finder.find(playerCellOf(world), goal);
  return path ? Array.from(path.cells.subarray(1, path.count)) : [];
}

export function bordersUnknown(world: HeistWorld, cell: number): boolean {
  return DIRECTIONS.some(
    (direction) => world.cells.sight[adjacentCell(world, cell, direction)] === Sight.unknown,
  );
}

/** The way to the nearest cell beside the unknown, by breadth-first search: an unwatched way if there is one. */
export function explorePath(world: HeistWorld): number[] {
  const { costGrid, flood } = plan(world);
  for (const passable of [IS_UNWATCHED, IS_OPEN]) {
    const { reached, reachedCount } = flood.clear().addSource(playerCellOf(world)).spread(costGrid, passable);
    const edge = reached.subarray(1, reachedCount).find((cell) => bordersUnknown(world, cell));
    if (edge !== undefined) return flood.pathFrom(edge).reverse().slice(1);
  }
  return [];
}

/** Known stairs that can be taken now, or NO_CELL. */
export function exitCell(world: HeistWorld): number {
  const { knownTile } = world.cells;
  const down = knownTile.indexOf(Tile.stairsDown);
  return down !== NO_CELL || isMinerCaged(world) ? down : knownTile.indexOf(Tile.stairsUp);
}

export function stepTowards(world: HeistWorld, next: number): number {
  return DIRECTIONS.findIndex((direction) => adjacentCell(world, playerCellOf(world), direction) === next);
}

export const STOP_TEXTS = {
  arrived: '',
  newFloor: '',
  noWay: 'You know no way there.',
  explored: 'There is nothing more that you can walk to.',
  guard: 'A guard comes into view.',
  footsteps: 'You hear footsteps.',
  find: 'You notice something.',
  seen: 'You are seen!',
  hurt: 'You are hurt!',
  watched: 'The next step is watched.',
} as const;

export type StopReason = keyof typeof STOP_TEXTS;

/** Travel to a goal or, with none, auto-explore. It only reads the world: step each input before the next call. */
export class AutoTravel {
  private readonly world: HeistWorld;
  private readonly goal: number | undefined;
  private readonly depth: number;
  private readonly met: Set<number>;
  private readonly heard: Set<number>;
  private readonly finds: Set<number>;
  private hearts: number;
  private wasSeen: boolean;
  private hasArrived = false;

  constructor(world: HeistWorld, goal?: number) {
    this.world = world;
    this.goal = goal;
    this.depth = world.state.depth;
    this.hearts = heartsOf(world);
    this.wasSeen = isPlayerSeen(world);
    this.met = new Set(this.guardsInView());
    this.heard = new Set(this.guardsHeard());
    this.finds = new Set(this.knownFinds());
  }

  /** The next input word, or why to stop. */
  next(): number | StopReason {
    const { world, goal } = this;
    const interruption = this.interruption();
    if (interruption) return interruption;
    if (this.hasArrived || goal === playerCellOf(world)) return 'arrived';
    const [next] = goal === undefined ? explorePath(world) : pathTo(world, goal);
    if (next === undefined) return goal === undefined ? 'explored' : 'noWay';
    const direction = stepTowards(world, next);
    const move = previewStep(world, direction);
    if (move.action === 'refused' && next !== goal) return 'noWay';
    if (!this.wasSeen && endsWatched(world, move)) return 'watched';
    this.hasArrived = next === goal;
    return stepInput(direction);
  }

  private interruption(): StopReason | undefined {
    const { world } = this;
    if (world.state.depth !== this.depth) return 'newFloor';
    const { hearts, wasSeen } = this;
    this.hearts = heartsOf(world);
    this.wasSeen = isPlayerSeen(world);
    if (heartsOf(world) < hearts) return 'hurt';
    if (this.wasSeen && !wasSeen) return 'seen';
    if (this.guardsInView().some((guard) => !this.met.has(guard))) return 'guard';
    if (this.guardsHeard().some((guard) => !this.met.has(guard) && !this.heard.has(guard)))
      return 'footsteps';
    return this.knownFinds().some((cell) => !this.finds.has(cell)) ? 'find' : undefined;
  }

  private guardsInView(): number[] {
    return allGuards(this.world).filter((guard) => isInView(this.world, guard));
  }

  private guardsHeard(): number[] {
    return allGuards(this.world).filter((guard) => this.world.components.LastKnown.isHeard[guard]);
  }

  private knownFinds(): number[] {
    const { sight, knownTile, item } = this.world.cells;
    return cellsWhere(
      mapOf(this.world),
      (cell) =>
        sight[cell] !== Sight.unknown &&
        (item[cell] !== Item.none || TILES.kinds[knownTile[cell]].notable === true),
    );
  }
}
