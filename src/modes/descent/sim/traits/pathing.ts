// How a monster picks its next cell.

import { randomBelow } from '../../../../core/random.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { DistanceMap } from '../../../../grid/distance-map.ts';
import { edgeDistance, NO_CELL, neighbour, squaredDistance } from '../../../../grid/grid.ts';
import { isInviting, isVacant, strideTo } from '../../../../systems/move-striders.ts';
import { cellOf } from '../../../../systems/position.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { hasStandingMiner } from '../queries.ts';
import type { DescentWorld, MonsterKind } from '../world.ts';

/** A monster gives up on a place that is a longer walk than this. */
const LONGEST_WALK = 24;

/** One breadth-first search at a time, reused by every monster. */
export const searchMapOf = defineCache((world: DescentWorld) => new DistanceMap(world));

/** Whether it fits there, harmful or not. */
export function hasRoom(world: DescentWorld, kind: MonsterKind, cell: number): boolean {
  if (kind.gait !== 'drifts') return isVacant(world, cell);
  return cell !== NO_CELL && world.cells.claimed[cell] === 0 && edgeDistance(world, cell) > 0;
}

/** Only a lunge takes a monster into a miner's cell. */
export function wouldStep(world: DescentWorld, monster: number, kind: MonsterKind, cell: number): boolean {
  if (hasStandingMiner(world, cell)) return false;
  return kind.gait === 'drifts' ? hasRoom(world, kind, cell) : isInviting(world, monster, cell);
}

export function stepAnywhere(world: DescentWorld, monster: number, kind: MonsterKind): boolean {
  const cell = neighbour(world, cellOf(world, monster), randomBelow(world.random, 4));
  if (!wouldStep(world, monster, kind, cell)) return false;
  strideTo(world, monster, cell);
  return true;
}

/** Takes a step of a shortest way, the one that looks most direct. False if it is there, or has no way. */
export function stepTowards(
  world: DescentWorld,
  monster: number,
  kind: MonsterKind,
  target: number,
  mostSteps = LONGEST_WALK,
): boolean {
  const from = cellOf(world, monster);
  const search = searchMapOf(world);
  const isStraight = kind.gait === 'drifts';
  if (!isStraight) search.clear().addSource(target).spread(mapOf(world), kind.terrain, mostSteps);
  let best = NO_CELL;
  let bestDistance = isStraight ? squaredDistance(world, from, target) : Number.MAX_SAFE_INTEGER;
  for (let direction = 0; direction < 4; direction++) {
    const cell = isStraight ? neighbour(world, from, direction) : search.downhill(from, direction);
    if (!wouldStep(world, monster, kind, cell) || squaredDistance(world, cell, target) >= bestDistance)
      continue;
    best = cell;
    bestDistance = squaredDistance(world, cell, target);
  }
  if (best !== NO_CELL) strideTo(world, monster, best);
  return best !== NO_CELL;
}

/** Takes the step that leads farthest from a cell. False if it is cornered. */
export function stepAway(world: DescentWorld, monster: number, kind: MonsterKind, threat: number): boolean {
  const from = cellOf(world, monster);
  let best = from;
  for (let direction = 0; direction < 4; direction++) {
    const cell = neighbour(world, from, direction);
    if (!wouldStep(world, monster, kind, cell)) continue;
    if (squaredDistance(world, cell, threat) > squaredDistance(world, best, threat)) best = cell;
  }
  if (best !== from) strideTo(world, monster, best);
  return best !== from;
}
