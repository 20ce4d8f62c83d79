import { defineCache, type World } from '../engine/world.ts';
import { DistanceMap } from '../grid/distance-map.ts';
import { EAST, NO_CELL, NORTH, SOUTH, WEST, xOf, yOf } from '../grid/grid.ts';
import { isInviting, type StrideWorld, strideTo } from './stride.ts';
import { mapOf, type TileWorld } from './tiles.ts';

export const CHASE_SCHEMA = {
  /** A strider that follows the flow field while `eager` is 1. */
  components: { Chaser: { eager: 'u8' } },
} as const;

export interface ChaseRules {
  /** Where two directions both lead downhill, take the diagonal between them. */
  readonly chasersBlend: boolean;
}

export type ChaseWorld = World<typeof CHASE_SCHEMA> & StrideWorld & { readonly rules: ChaseRules };

export const flowFieldOf = defineCache((world: TileWorld) => ({
  distances: new DistanceMap(world),
  target: NO_CELL,
  mapVersion: 0,
  rebuilds: 0,
}));

/** One field serves every chaser, and is rebuilt only when the target changes cell or the map changes. */
export function flowTowards(world: TileWorld, target: number): DistanceMap {
  const field = flowFieldOf(world);
  if (field.target !== target || field.mapVersion !== world.state.mapVersion) {
    field.distances.clear().addSource(target).spread(mapOf(world), world.tiles.safe);
    field.target = target;
    field.mapVersion = world.state.mapVersion;
    field.rebuilds++;
  }
  return field.distances;
}

/** Starts each eager chaser at rest on its next stride. One whose way is taken waits its turn. */
export function chase(world: ChaseWorld, target: number): void {
  const { Chaser, Strider } = world.components;
  const field = flowTowards(world, target);
  for (const eid of world.entities.inIdOrder(Chaser)) {
    if (!Chaser.eager[eid] || Strider.moving[eid]) continue;
    const next = nextCell(world, eid, field, target);
    if (next !== NO_CELL) strideTo(world, eid, next);
  }
}

function nextCell(world: ChaseWorld, eid: number, field: DistanceMap, target: number): number {
  const cell = world.components.Strider.goal[eid];
  const sideways = downhillOnAxis(world, eid, field, EAST, WEST);
  const upOrDown = downhillOnAxis(world, eid, field, SOUTH, NORTH);
  if (sideways === NO_CELL) return upOrDown;
  if (upOrDown === NO_CELL) return sideways;

  const diagonal = sideways + upOrDown - cell;
  const blends = world.rules.chasersBlend && field.steps[diagonal] < field.steps[sideways];
  if (blends && isInviting(world, eid, diagonal)) return diagonal;
  // Closing the longer gap first looks like heading straight for the target.
  const gapX = Math.abs(xOf(world, target) - xOf(world, cell));
  const gapY = Math.abs(yOf(world, target) - yOf(world, cell));
  return gapX >= gapY ? sideways : upOrDown;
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
