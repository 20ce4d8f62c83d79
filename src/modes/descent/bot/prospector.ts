import type { Bot } from '../../../engine/mode.ts';
import { NO_CELL, neighbour, xOf, yOf } from '../../../grid/grid.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { cellOf, centreOf } from '../../../systems/position.ts';
import { BOMB, STEER, steer } from '../../../systems/steering.ts';
import { HAS_GEM, IS_OPEN, Tile } from '../sim/tiles.ts';
import { type DescentWorld, MINER, Sight } from '../sim/world.ts';
import { Routes } from './routes.ts';
import { NEVER, Threats } from './threats.ts';

/** Leads over the monsters to try for, from a comfortable one down to a desperate one. */
const LEAD_TICKS = [22, 14, 6, -NEVER];
/** A prize with this lead on arrival is as safe as any. */
const FULL_LEAD_TICKS = 70;
const EXPLORE_PENALTY_TICKS = 150;
const PROSPECT_PENALTY_TICKS = 1500;
const RETHINK_TICKS = 8;
/** A follower this far behind walks up to a bomb and is still there when it goes off. */
const BOMB_LEAD_TICKS = { least: 30, most: 80 };

/**
 * Plays Descent from what the miner has seen: goes for the nearest prize that it can reach ahead of the
 * monsters, and otherwise runs. It thinks again at every cell.
 */
export function createProspector(world: DescentWorld): Bot {
  const threats = new Threats(world);
  const routes = new Routes(world, threats);
  let waypoint = cellOf(world, MINER);
  let plannedAtTick = -RETHINK_TICKS;
  let plannedAtCell = NO_CELL;

  return () => {
    const here = cellOf(world, MINER);
    const course = steerTo(world, waypoint);
    const isHeldUp = course === STEER || isBlocked(world, waypoint);
    const isStale = here !== plannedAtCell || world.state.tick - plannedAtTick >= RETHINK_TICKS;
    if (!isHeldUp || !isStale) return course;

    plannedAtTick = world.state.tick;
    plannedAtCell = here;
    threats.survey();
    const dropsBomb = wouldBomb(world, threats, routes, here);
    if (dropsBomb) threats.addBomb(here, world.rules.fuseTicks);
    waypoint = routes.firstStepTo(chooseGoal(world, threats, routes, here));
    return steerTo(world, waypoint) | (dropsBomb ? BOMB : 0);
  };
}

function steerTo(world: DescentWorld, cell: number): number {
  const { Position } = world.components;
  const dx = centreOf(xOf(world, cell)) - Position.x[MINER];
  const dy = centreOf(yOf(world, cell)) - Position.y[MINER];
  if (Math.max(Math.abs(dx), Math.abs(dy)) <= world.rules.minerSpeed / 2) return STEER;
  return Math.abs(dx) > Math.abs(dy) ? steer(dx, 0) : steer(0, dy);
}

function wouldBomb(world: DescentWorld, threats: Threats, routes: Routes, here: number): boolean {
  const { Miner, Fuse } = world.components;
  const lead = threats.monsterAt[here];
  if (Miner.bombs[MINER] === 0 || world.entities.inIdOrder(Fuse).length > 0) return false;
  if (lead < BOMB_LEAD_TICKS.least || lead > BOMB_LEAD_TICKS.most) return false;
  routes.search(here, LEAD_TICKS[0]);
  return routes.ticksTo[routes.reached[routes.reachedCount - 1]] > world.rules.fuseTicks;
}

function chooseGoal(world: DescentWorld, threats: Threats, routes: Routes, here: number): number {
  for (const lead of LEAD_TICKS) {
    routes.search(here, lead);
    const prize = lead > 0 ? bestOf(routes, (cell) => prizeWorth(world, threats, routes, cell)) : NO_CELL;
    if (prize !== NO_CELL) return prize;
    const refuge = bestOf(routes, (cell) => refugeWorth(threats, routes, cell, lead > 0));
    const isRoomy = refuge !== NO_CELL && routes.caughtAt[refuge] > 2 * FULL_LEAD_TICKS;
    if (isRoomy || (lead < 0 && refuge !== NO_CELL)) return refuge;
  }
  return here;
}

/** NO_CELL if nothing is worth more than -NEVER. */
function bestOf({ reached, reachedCount }: Routes, worthOf: (cell: number) => number): number {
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

function prizeWorth(world: DescentWorld, threats: Threats, routes: Routes, cell: number): number {
  const tile = world.cells.tile[cell];
  if (threats.burnsUntil[cell] > routes.ticksTo[cell]) return -NEVER;
  const worth = 3 * Math.min(routes.leadAt(cell), FULL_LEAD_TICKS) - routes.ticksTo[cell];
  if (world.state.gemsLeft > 0 ? HAS_GEM[tile] : tile === Tile.openHatch) return worth;
  if (!world.rules.isDark || !bordersTheUnknown(world, cell)) return -NEVER;
  return worth - (IS_OPEN[tile] ? EXPLORE_PENALTY_TICKS : PROSPECT_PENALTY_TICKS);
}

function bordersTheUnknown(world: DescentWorld, cell: number): boolean {
  for (let direction = 0; direction < 4; direction++) {
    if (world.cells.sight[neighbour(world, cell, direction)] === Sight.unknown) return true;
  }
  return false;
}

/** The best refuge is the one where the miner lasts longest. When cornered, it is the one he has most lead at. */
function refugeWorth(threats: Threats, routes: Routes, cell: number, isAhead: boolean): number {
  if (threats.burnsUntil[cell] > routes.ticksTo[cell]) return -NEVER;
  return isAhead ? routes.caughtAt[cell] : routes.leadAt(cell);
}
