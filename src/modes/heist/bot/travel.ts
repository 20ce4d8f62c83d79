import { defineCache } from '../../../ecs/world.ts';
import { cellCosts, cellsWhere, createGrid, DIRECTIONS, NO_CELL } from '../../../grid/grid.ts';
import { AStar } from '../../../grid/paths/a-star.ts';
import { DijkstraMap } from '../../../grid/paths/dijkstra-map.ts';
import { Sight } from '../../../systems/run-state.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { adjacentCell } from '../sim/geometry.ts';
import { stepInput, WAIT } from '../sim/input.ts';
import { readyFixtureOn } from '../sim/player/fixtures.ts';
import { previewStep } from '../sim/player/moves.ts';
import { isMinerCaged } from '../sim/quest.ts';
import { Forecast } from '../sim/sight/forecast.ts';
import { IS_WALL, Item, TILES, Tile } from '../sim/tiles.ts';
import {
  allGuards,
  type HeistWorld,
  heartsOf,
  isHunted,
  isInView,
  isPlayerSeen,
  playerCellOf,
} from '../sim/world.ts';
import { DangerMap } from './danger-map.ts';
import type { Encounters } from './encounters.ts';
import { RiskField } from './risk-field.ts';

const WARY_COST = 5;
const NOISY_COST = 6;
const WATCHED_COST = 40;
/** Exploring looks this many turns ahead, or it would get cornered. */
const MARGIN_TURNS = 3;
/** It treats a cell that is likely to be watched by then as watched, and pays WARY_COST for a slight chance. */
const LIKELY_RISK = 0.3;
const SLIGHT_RISK = 0.06;
/** To stand on one cell more often than this, with nothing new seen, is to go in circles. */
const MOST_VISITS = 2;

/** What a known tile costs to cross. No way leads over stairs, which would take the player off the floor. */
export const TRAVEL_COSTS = cellCosts((tile) => {
  const kind = TILES.kinds[tile];
  if (!kind || kind.solid || kind.harmful || kind.isExit) return 0;
  return kind.stepNoise ? NOISY_COST : kind.needsPrivacy ? 2 : 1;
});
export const CELL_IS_COST = cellCosts((cost) => cost);
/** What exploring will cross, in the order that it tries: quiet and unwatched cells, then watched ones, then rubble. */
const EXPLORE_COSTS = [
  cellCosts((cost) => (cost < NOISY_COST ? cost : 0)),
  cellCosts((cost) => (cost % WATCHED_COST < NOISY_COST ? cost : 0)),
  CELL_IS_COST,
];

const plannerOf = defineCache((world: HeistWorld) => {
  const costGrid = createGrid(world.width, world.height);
  return { costGrid, finder: new AStar(costGrid, CELL_IS_COST), flood: new DijkstraMap(costGrid) };
});

/** Fills the cost grid, from only what the player knows. */
function plan(world: HeistWorld, forecast: Forecast): ReturnType<typeof plannerOf> {
  const planner = plannerOf(world);
  const costs = planner.costGrid.cells;
  const { sight, knownTile } = world.cells;
  for (let cell = 0; cell < costs.length; cell++) {
    costs[cell] = sight[cell] === Sight.unknown ? 0 : TRAVEL_COSTS[knownTile[cell]];
    if (costs[cell] > 0 && forecast.isWatched(cell)) costs[cell] += WATCHED_COST;
  }
  // A step may give the player away by its noise, though its cell is not watched.
  for (const direction of DIRECTIONS) {
    const cell = adjacentCell(world, playerCellOf(world), direction);
    if (costs[cell] > 0 && costs[cell] < WATCHED_COST && forecast.isSeenAfter(stepInput(direction)))
      costs[cell] += WATCHED_COST;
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
export function pathTo(world: HeistWorld, goal: number, forecast = new Forecast(world)): number[] {
  const { sight, knownTile } = world.cells;
  if (!sight[goal] || IS_WALL[knownTile[goal]]) return [];
  const { costGrid, finder } = plan(world, forecast);
  costGrid.cells[goal] = 1;
  const path = finder.find(playerCellOf(world), goal);
  return path ? Array.from(path.cells.subarray(1, path.count)) : [];
}

export function bordersUnknown(world: HeistWorld, cell: number): boolean {
  return DIRECTIONS.some(
    (direction) => world.cells.sight[adjacentCell(world, cell, direction)] === Sight.unknown,
  );
}

/**
 * The way to the nearest cell beside the unknown, at the same costs as travel. It also avoids what
 * `danger` remembers that they watched a moment ago.
 */
export function explorePath(
  world: HeistWorld,
  danger = new DangerMap(world),
  forecast = new Forecast(world),
  field = new RiskField(world),
): number[] {
  const { costGrid, flood } = plan(world, forecast);
  danger.observe(forecast);
  field.update(danger);
  for (const [cell, cost] of costGrid.cells.entries()) {
    if (cost === 0 || cost >= WATCHED_COST) continue;
    const risk = field.riskAt(MARGIN_TURNS, cell);
    if (risk >= LIKELY_RISK) costGrid.cells[cell] += WATCHED_COST;
    else if (cost < NOISY_COST && risk + danger.wariness[cell] > SLIGHT_RISK)
      costGrid.cells[cell] = WARY_COST;
  }
  for (const costs of EXPLORE_COSTS) {
    const { reached, reachedCount } = flood.clear().addSource(playerCellOf(world)).spread(costGrid, costs);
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

/** Whether the player knows of something on the cell that is worth a stop, and a mark on the map. */
export function isFind(world: HeistWorld, cell: number): boolean {
  const { sight, knownTile, item } = world.cells;
  if (sight[cell] === Sight.unknown) return false;
  return (
    item[cell] !== Item.none ||
    TILES.kinds[knownTile[cell]].notable === true ||
    readyFixtureOn(world, cell) !== undefined
  );
}

/** Whether a player on the cell can expect to stay unseen from that turn until MARGIN_TURNS. */
function hasWayOn(world: HeistWorld, field: RiskField, cell: number, turn: number): boolean {
  if (turn > MARGIN_TURNS) return true;
  return [cell, ...DIRECTIONS.map((direction) => adjacentCell(world, cell, direction))].some(
    (next) =>
      TRAVEL_COSTS[world.cells.knownTile[next]] > 0 &&
      field.riskAt(turn, next) < LIKELY_RISK &&
      hasWayOn(world, field, next, turn + 1),
  );
}

/** If a wait would be seen: a quiet step that would not. Exploring does not leave the player where a guard is turning. */
function stepToSafety(world: HeistWorld, forecast: Forecast): number | undefined {
  if (!forecast.isSeenAfter(WAIT)) return undefined;
  const direction = DIRECTIONS.find((way) => {
    const { action, cell } = previewStep(world, way);
    const cost = TRAVEL_COSTS[world.cells.knownTile[cell]];
    return action === 'walk' && cost > 0 && cost < NOISY_COST && !forecast.isSeenAfter(stepInput(way));
  });
  return direction === undefined ? undefined : stepInput(direction);
}

export type StopReason =
  | 'arrived'
  | 'newFloor'
  | 'noWay'
  | 'explored'
  | 'guard'
  | 'footsteps'
  | 'find'
  | 'seen'
  | 'hurt'
  | 'watched'
  | 'miner'
  | 'circling'
  | 'noisy'
  | 'hunted';

/** Travel to a goal or, with none, auto-explore. It only reads the world: step each input before the next call. */
export class AutoTravel {
  /** After a stop for a `find`: its cell. */
  find = NO_CELL;
  private readonly world: HeistWorld;
  private readonly goal: number | undefined;
  private readonly depth: number;
  private readonly encounters: Encounters;
  private readonly danger: DangerMap;
  private readonly field: RiskField;
  private readonly finds: Set<number>;
  /** By cell, since the last time that more of the floor was seen. */
  private readonly visits = new Map<number, number>();
  private knownCount = 0;
  private hearts: number;
  private wasSeen: boolean;
  private hasArrived = false;

  constructor(world: HeistWorld, encounters: Encounters, goal?: number) {
    this.world = world;
    this.goal = goal;
    this.depth = world.state.depth;
    this.hearts = heartsOf(world);
    this.wasSeen = isPlayerSeen(world);
    this.encounters = encounters;
    encounters.update();
    this.danger = new DangerMap(world);
    this.field = new RiskField(world);
    this.finds = new Set(this.knownFinds());
  }

  /** The next input word, or why to stop. */
  next(): number | StopReason {
    const { world, goal } = this;
    const interruption = this.interruption();
    if (interruption) return interruption;
    if (this.hasArrived || goal === playerCellOf(world)) return 'arrived';
    if (goal === undefined && isHunted(world)) return 'hunted';
    if (this.countVisit() > MOST_VISITS) return 'circling';
    const forecast = new Forecast(world);
    const [next] =
      goal === undefined
        ? explorePath(world, this.danger, forecast, this.field)
        : pathTo(world, goal, forecast);
    if (next === undefined) return goal === undefined ? 'explored' : 'noWay';
    const direction = stepTowards(world, next);
    const move = previewStep(world, direction);
    if (move.action === 'refused' && next !== goal) return 'noWay';
    const isTrap = goal === undefined && !hasWayOn(world, this.field, next, 2);
    if (!this.wasSeen && (isTrap || forecast.isSeenAfter(stepInput(direction))))
      return (goal === undefined ? stepToSafety(world, forecast) : undefined) ?? 'watched';
    if (!this.wasSeen && forecast.isMinerSeenAfter(stepInput(direction))) return 'miner';
    if (goal === undefined && TILES.kinds[world.cells.knownTile[next]].stepNoise) return 'noisy';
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
    const encounter = this.encounters.update();
    if (encounter) return encounter;
    this.find = this.knownFinds().find((cell) => !this.finds.has(cell)) ?? NO_CELL;
    return this.find === NO_CELL ? undefined : 'find';
  }

  /** A guard that goes in and out of view can turn the route back and forth for ever. */
  private countVisit(): number {
    const { world, visits } = this;
    const knownCount = world.cells.sight.reduce((count, sight) => count + Number(sight !== Sight.unknown), 0);
    if (knownCount > this.knownCount) visits.clear();
    this.knownCount = knownCount;
    const count = (visits.get(playerCellOf(world)) ?? 0) + 1;
    visits.set(playerCellOf(world), count);
    return count;
  }

  private knownFinds(): number[] {
    return cellsWhere(mapOf(this.world), (cell) => isFind(this.world, cell));
  }
}
