// Times the bot's way past the guards. It works back from the horizon, by dynamic programming over cells and turns, to
// find what each nearby cell is worth as the end of this turn's move.

import { DistanceMap } from '../../../grid/distance-map.ts';
import { rookDistance } from '../../../grid/grid.ts';
import { isMinerExposed } from '../sim/miner.ts';
import { TILES } from '../sim/tiles.ts';
import { cloakTurnsOf, type HeistWorld, playerCellOf } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import { HORIZON, RiskField } from './risk-field.ts';
import { type RouteMap, STEP_COST } from './route-map.ts';
import { CELL_IS_COST } from './travel.ts';

/** The risk of a turn on a cell that is often watched, since a guard that is out of mind may come back. */
const LINGER_RISK = 0.02;
/** Each turn costs this share of the route that is left, or it would never be too late to set out. */
const HASTE = 0.1;
/** How much of a sighting it is to be heard, and for the miner to be seen. Either brings a search. */
const NOISE_RISK = 0.4;
const MINER_RISK = 0.4;

export class SneakPlanner {
  private readonly world: HeistWorld;
  private readonly danger: DangerMap;
  private readonly routes: RouteMap;
  private readonly field: RiskField;
  private readonly near: DistanceMap;
  /** By cell: the least cost from there on, without and with the turn that ends there. */
  private readonly values: Float32Array;
  private readonly entries: Float32Array;
  private sightingCost = 0;
  private hasMiner = false;

  constructor(world: HeistWorld, danger: DangerMap, routes: RouteMap) {
    this.world = world;
    this.danger = danger;
    this.routes = routes;
    this.field = new RiskField(world);
    this.near = new DistanceMap(world);
    this.values = new Float32Array(world.width * world.height);
    this.entries = new Float32Array(world.width * world.height);
  }

  /** `ends` are the cells on which this turn's move may end. `sightingCost` is what it costs to be seen. */
  plan(ends: readonly number[], sightingCost: number): void {
    const { world, routes, field, near, values, entries } = this;
    this.sightingCost = sightingCost;
    this.hasMiner = isMinerExposed(world);
    field.update(this.danger);
    near.clear();
    for (const cell of ends) near.addSource(cell);
    const { reached, reachedCount, steps } = near.spread(
      routes.costGrid,
      CELL_IS_COST,
      field.isClear ? 0 : HORIZON - 1,
    );
    for (let index = 0; index < reachedCount; index++)
      values[reached[index]] = routes.costFrom(reached[index]);
    const strides = [-world.width, 1, world.width, -1];
    for (let turn = HORIZON, count = reachedCount; turn > 1 && !field.isClear; turn--) {
      for (let index = 0; index < count; index++)
        entries[reached[index]] = this.costOfTurn(turn, reached[index]) + values[reached[index]];
      while (steps[reached[count - 1]] > turn - 2) count--;
      for (let index = 0; index < count; index++) {
        const cell = reached[index];
        const trail = this.trailCostAt(turn, cell);
        let least = entries[cell];
        for (let direction = 0; direction < 4; direction++) {
          const next = cell + strides[direction];
          if (steps[next] < turn) least = Math.min(least, entries[next] + trail + this.noiseCostAt(next));
        }
        values[cell] = least;
      }
    }
  }

  /** The least cost of the rest of the floor, after a move that ends on one of `ends`. */
  costOfEnding(cell: number): number {
    if (this.field.isClear) return this.values[cell];
    const here = playerCellOf(this.world);
    const moving = cell === here ? 0 : this.noiseCostAt(cell) + this.trailCostAt(1, here);
    return this.costOfTurn(1, cell) + moving + this.values[cell];
  }

  private costOfTurn(turn: number, cell: number): number {
    const { world, routes } = this;
    if (cell === routes.finalCell) return 0;
    const isHidden = cloakTurnsOf(world) > turn || world.cells.smokeTurns[cell] > turn;
    const lingering = routes.isGoal(cell) ? 0 : LINGER_RISK * this.danger.wariness[cell];
    const risk = isHidden ? 0 : this.field.riskAt(turn, cell) + lingering;
    return STEP_COST + HASTE * routes.costFrom(cell) + this.sightingCost * risk;
  }

  /** The miner ends a turn on the cell that the player left. */
  private trailCostAt(turn: number, cell: number): number {
    return this.hasMiner ? MINER_RISK * this.sightingCost * Math.min(1, this.field.layers[turn][cell]) : 0;
  }

  private noiseCostAt(cell: number): number {
    const { world } = this;
    const { stepNoise } = TILES.kinds[world.cells.knownTile[cell]];
    if (!stepNoise) return 0;
    const isHeard = this.danger.memory.sightings.some(
      (sighting) => rookDistance(world, sighting.cell, cell) <= stepNoise + sighting.kind.hearing,
    );
    return isHeard ? NOISE_RISK * this.sightingCost : 0;
  }
}
