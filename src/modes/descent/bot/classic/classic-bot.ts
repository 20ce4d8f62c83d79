import type { Bot } from '../../../../engine/mode.ts';
import { NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import { isBlocked } from '../../../../systems/obstacles.ts';
import { cellOf, centreOf } from '../../../../systems/position.ts';
import { STEER, steer } from '../../../../systems/steering.ts';
import { HAS_GEM } from '../../sim/tables/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { DangerMap, NEVER } from './danger-map.ts';
import { RoutePlanner } from './route-planner.ts';

/** Leads over the monsters to try for, from a comfortable one down to a desperate one. */
const LEAD_TICKS = [22, 14, 6, -NEVER];
/** A prize with this lead on arrival is as safe as any. */
const FULL_LEAD_TICKS = 70;
const RETHINK_TICKS = 8;

/**
 * Plays the classic rules, which hide nothing: goes for the nearest prize that it can reach ahead of the
 * monsters, and otherwise runs. It thinks again at every cell.
 */
export function createClassicBot(world: DescentWorld, miner: number): Bot {
  const danger = new DangerMap(world);
  const routes = new RoutePlanner(world, danger);
  let waypoint = cellOf(world, miner);
  let plannedAtTick = -RETHINK_TICKS;
  let plannedAtCell = NO_CELL;

  return () => {
    const here = cellOf(world, miner);
    const course = steerTo(world, miner, waypoint);
    const isHeldUp = course === STEER || isBlocked(world, waypoint);
    const isStale = here !== plannedAtCell || world.state.tick - plannedAtTick >= RETHINK_TICKS;
    if (!isHeldUp || !isStale) return course;

    plannedAtTick = world.state.tick;
    plannedAtCell = here;
    danger.update();
    waypoint = routes.firstStepTo(chooseGoal(world, routes, here));
    return steerTo(world, miner, waypoint);
  };
}

function steerTo(world: DescentWorld, miner: number, cell: number): number {
  const { Position } = world.components;
  const dx = centreOf(xOf(world, cell)) - Position.x[miner];
  const dy = centreOf(yOf(world, cell)) - Position.y[miner];
  if (Math.max(Math.abs(dx), Math.abs(dy)) <= world.rules.minerSpeed / 2) return STEER;
  return Math.abs(dx) > Math.abs(dy) ? steer(dx, 0) : steer(0, dy);
}

function chooseGoal(world: DescentWorld, routes: RoutePlanner, here: number): number {
  for (const lead of LEAD_TICKS) {
    routes.search(here, lead);
    const prize = lead > 0 ? bestOf(routes, (cell) => prizeWorth(world, routes, cell)) : NO_CELL;
    if (prize !== NO_CELL) return prize;
    const refuge = bestOf(routes, (cell) => refugeWorth(routes, cell, lead > 0));
    const isRoomy = refuge !== NO_CELL && routes.caughtAt[refuge] > 2 * FULL_LEAD_TICKS;
    if (isRoomy || (lead < 0 && refuge !== NO_CELL)) return refuge;
  }
  return here;
}

/** NO_CELL if nothing is worth more than -NEVER. */
function bestOf({ reached, reachedCount }: RoutePlanner, worthOf: (cell: number) => number): number {
  let best = NO_CELL;
  let bestWorth = -NEVER;
  for (let index = 0; index < reachedCount; index++) {
    const cell = reached[index];
    const worth = worthOf(cell);
    if (worth <= bestWorth) continue;
    best = cell;
    bestWorth = worth;
  }
  return best;
}

function prizeWorth(world: DescentWorld, routes: RoutePlanner, cell: number): number {
  if (!HAS_GEM[world.cells.tile[cell]]) return -NEVER;
  return 3 * Math.min(routes.leadAt(cell), FULL_LEAD_TICKS) - routes.ticksTo[cell];
}

/** The best refuge is the one where the miner lasts longest. When cornered, it is the one he has most lead at. */
function refugeWorth(routes: RoutePlanner, cell: number, isAhead: boolean): number {
  return isAhead ? routes.caughtAt[cell] : routes.leadAt(cell);
}
