// The chase system. One breadth-first search from the targets gives every cell its distance to the nearest: a flow
// field. Each chaser then steps to a neighbour that is nearer, so a thousand chasers cost one search.

import { defineQuery } from '../ecs/query.ts';
import { defineCache, type World } from '../ecs/world.ts';
import { DistanceMap, UNREACHED } from '../grid/distance-map.ts';
import { squaredDistance, xOf, yOf } from '../grid/grid.ts';
import type { CHASE_SCHEMA } from './components.ts';
import { isInviting, type StrideWorld, strideBy } from './move-striders.ts';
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
 * The field is mended where it can be: after edits that only open cells, and after a lone target has moved. It is
 * rebuilt when an edit closes a way, or one of several targets changes cell.
 */
export function flowTowards(world: TileWorld, targets: readonly number[]): DistanceMap {
  const field = flowFieldOf(world);
  const { distances } = field;
  const missed = world.state.mapVersion - field.mapVersion;
  const hasMoved = !areSameCells(field.targets, targets);
  const isMended =
    (!hasMoved || canFollow(world, distances, field.targets, targets)) &&
    (missed === 0 || patchField(world, distances, missed));
  if (!isMended) {
    distances.clear();
    for (const target of targets) distances.addSource(target);
    distances.spread(mapOf(world), world.tiles.safe);
    field.rebuilds++;
  } else if (hasMoved) distances.moveSource(targets[0], mapOf(world), world.tiles.safe);
  if (hasMoved) field.targets = [...targets];
  field.mapVersion = world.state.mapVersion;
  return distances;
}

/** Whether a lone target could walk back from where it is to where it was. */
function canFollow(
  world: TileWorld,
  distances: DistanceMap,
  was: readonly number[],
  is: readonly number[],
): boolean {
  if (was.length !== 1 || is.length !== 1) return false;
  return world.tiles.safe[world.cells.tile[was[0]]] === 1 && distances.steps[is[0]] !== UNREACHED;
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
  const { eager } = world.components.Chaser;
  const { unitsLeft } = world.components.Strider;
  const { steps } = flowTowards(world, targets);
  const list = chasers(world);
  for (let index = 0; index < list.length; index++) {
    const eid = list[index];
    if (unitsLeft[eid] === 0 && eager[eid] !== 0) strideDownhill(world, eid, steps, targets);
  }
}

function strideDownhill(world: ChaseWorld, eid: number, steps: Int32Array, targets: readonly number[]): void {
  const { width, height } = world;
  const cell = world.components.Strider.goal[eid];
  const y = yOf(world, cell);
  const x = cell - y * width;
  let dx = 0;
  let dy = 0;
  const here = steps[cell];
  if (x + 1 < width && steps[cell + 1] < here && isInviting(world, eid, cell + 1)) dx = 1;
  else if (x > 0 && steps[cell - 1] < here && isInviting(world, eid, cell - 1)) dx = -1;
  if (y + 1 < height && steps[cell + width] < here && isInviting(world, eid, cell + width)) dy = 1;
  else if (y > 0 && steps[cell - width] < here && isInviting(world, eid, cell - width)) dy = -1;
  if (dx === 0 && dy === 0) return;

  if (dx !== 0 && dy !== 0) {
    const diagonal = cell + dx + dy * width;
    const blends = world.rules.chasersBlend && steps[diagonal] < steps[cell + dx];
    if (!blends || !isInviting(world, eid, diagonal)) {
      // Closing the longer gap first looks like heading straight for the target.
      const target = nearestOf(world, cell, targets);
      if (Math.abs(xOf(world, target) - x) >= Math.abs(yOf(world, target) - y)) dy = 0;
      else dx = 0;
    }
  }
  strideBy(world, eid, dx, dy);
}

function nearestOf(world: ChaseWorld, cell: number, targets: readonly number[]): number {
  let nearest = targets[0];
  for (let index = 1; index < targets.length; index++)
    if (squaredDistance(world, cell, targets[index]) < squaredDistance(world, cell, nearest))
      nearest = targets[index];
  return nearest;
}
