// The chase system. One breadth-first search from the targets gives every cell its distance to the nearest: a flow
// field. Each chaser then steps to a neighbour that is nearer, so a thousand chasers cost one search.

import { defineQuery } from '../ecs/query.ts';
import { defineCache, type World } from '../ecs/world.ts';
import { DistanceMap, UNREACHED } from '../grid/distance-map.ts';
import { EAST, NO_CELL, NORTH, SOUTH, squaredDistance, WEST, xOf, yOf } from '../grid/grid.ts';
import type { CHASE_SCHEMA } from './components.ts';
import { isInviting, type StrideWorld, strideTo } from './move-striders.ts';
import { editsOf, mapOf, type TileWorld } from './tiles.ts';

export interface ChaseRules {
  /** Where two directions both lead downhill, take the diagonal between them. */
  readonly chasersBlend: boolean;
}

export type ChaseWorld = World<typeof CHASE_SCHEMA> & StrideWorld & { readonly rules: ChaseRules };

const chasers = defineQuery(({ Strider, Chaser }: ChaseWorld['components']) => [Strider, Chaser]);

export const flowFieldOf = defineCache((world: TileWorld) => ({
  distances: new DistanceMap(world),
  targets: [] as readonly number[],
  mapVersion: 0,
  rebuilds: 0,
}));

/**
 * The field is rebuilt only when a target changes cell, or an edit closes a way. Edits that only open cells are
 * patched into it.
 */
export function flowTowards(world: TileWorld, targets: readonly number[]): DistanceMap {
  const field = flowFieldOf(world);
  const { distances } = field;
  const missed = world.state.mapVersion - field.mapVersion;
  const isKept =
    areSameCells(field.targets, targets) && (missed === 0 || patchField(world, distances, missed));
  if (!isKept) {
    distances.clear();
    for (const target of targets) distances.addSource(target);
    distances.spread(mapOf(world), world.tiles.safe);
    field.targets = [...targets];
    field.rebuilds++;
  }
  field.mapVersion = world.state.mapVersion;
  return distances;
}

function areSameCells(a: readonly number[], b: readonly number[]): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return a.length === b.length;
}

/** Returns false if it cannot: some of the `missed` edits are no longer listed, or one closed a way. */
function patchField(world: TileWorld, distances: DistanceMap, missed: number): boolean {
  const edits = editsOf(world);
  const map = mapOf(world);
  const { safe } = world.tiles;
  if (edits.length !== missed) return false;
  for (const cell of edits) if (!safe[map.cells[cell]] && distances.steps[cell] !== UNREACHED) return false;
  for (const cell of edits) if (safe[map.cells[cell]]) distances.open(cell, map, safe);
  return true;
}

/** Starts each eager chaser at rest on its next stride. One whose way is taken waits its turn. */
export function chaseTarget(world: ChaseWorld, targets: readonly number[]): void {
  const { Chaser, Strider } = world.components;
  const field = flowTowards(world, targets);
  for (const eid of chasers(world)) {
    if (!Chaser.eager[eid] || Strider.unitsLeft[eid] > 0) continue;
    const next = nextCell(world, eid, field, targets);
    if (next !== NO_CELL) strideTo(world, eid, next);
  }
}

function nextCell(world: ChaseWorld, eid: number, field: DistanceMap, targets: readonly number[]): number {
  const cell = world.components.Strider.goal[eid];
  const sideways = downhillOnAxis(world, eid, field, EAST, WEST);
  const upOrDown = downhillOnAxis(world, eid, field, SOUTH, NORTH);
  if (sideways === NO_CELL) return upOrDown;
  if (upOrDown === NO_CELL) return sideways;

  const diagonal = sideways + upOrDown - cell;
  const blends = world.rules.chasersBlend && field.steps[diagonal] < field.steps[sideways];
  if (blends && isInviting(world, eid, diagonal)) return diagonal;
  // Closing the longer gap first looks like heading straight for the target.
  const target = nearestOf(world, cell, targets);
  const gapX = Math.abs(xOf(world, target) - xOf(world, cell));
  const gapY = Math.abs(yOf(world, target) - yOf(world, cell));
  return gapX >= gapY ? sideways : upOrDown;
}

function nearestOf(world: ChaseWorld, cell: number, targets: readonly number[]): number {
  let nearest = targets[0];
  for (let index = 1; index < targets.length; index++)
    if (squaredDistance(world, cell, targets[index]) < squaredDistance(world, cell, nearest))
      nearest = targets[index];
  return nearest;
}

function downhillOnAxis(
  world: ChaseWorld,
  eid: number,
  field: DistanceMap,
  forth: number,
  back: number,
): number {
  const cell = world.components.Strider.goal[eid];
  const first = field.downhill(cell, forth);
  if (isInviting(world, eid, first)) return first;
  const second = field.downhill(cell, back);
  return isInviting(world, eid, second) ? second : NO_CELL;
}
