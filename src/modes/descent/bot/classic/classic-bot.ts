import type { Bot } from '../../../../engine/mode.ts';
import { NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import { isBlocked } from '../../../../systems/obstacles.ts';
import { cellOf, centreOf } from '../../../../systems/position.ts';
import { STEER, steer } from '../../../../systems/steering.ts';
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
    const prize = { cell: NO_CELL, worth: -NEVER };
    const refuge = { cell: NO_CELL, worth: -NEVER };
    routes.begin(here, lead);
    for (let cell = routes.next(); cell !== NO_CELL; cell = routes.next()) {
      // Cells come soonest first, so no later prize could be better.
      if (worthOfPrize(FULL_LEAD_TICKS, routes.ticksTo[cell]) <= prize.worth) break;
      if (lead > 0 && world.tiles.hasGem[world.cells.tile[cell]])
        keepBetter(prize, cell, worthOfPrize(routes.leadAt(cell), routes.ticksTo[cell]));
      keepBetter(refuge, cell, refugeWorth(routes, cell, lead > 0));
    }
    if (prize.cell !== NO_CELL) return prize.cell;
    if (refuge.cell !== NO_CELL && (lead < 0 || routes.caughtAt[refuge.cell] > 2 * FULL_LEAD_TICKS))
      return refuge.cell;
  }
  return here;
}

function keepBetter(best: { cell: number; worth: number }, cell: number, worth: number): void {
  if (worth <= best.worth) return;
  best.cell = cell;
  best.worth = worth;
}

function worthOfPrize(leadTicks: number, ticksAway: number): number {
  return 3 * Math.min(leadTicks, FULL_LEAD_TICKS) - ticksAway;
}

/** The best refuge is the one where the miner lasts longest. When cornered, it is the one he has most lead at. */
function refugeWorth(routes: RoutePlanner, cell: number, isAhead: boolean): number {
  return isAhead ? routes.caughtAt[cell] : routes.leadAt(cell);
}
