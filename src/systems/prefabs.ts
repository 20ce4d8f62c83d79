// A prefab assembles one kind of entity: it spawns the components and fills in their fields.

import { NO_ENTITY } from '../ecs/entities.ts';
import type { World } from '../ecs/world.ts';
import { occupyCell } from './bomb-cells.ts';
import type { FuseWorld } from './burn-fuses.ts';
import type { CRUMBLE_SCHEMA, LIFETIME_SCHEMA } from './components.ts';
import { placeAt } from './position.ts';

/** See `Fuse` for what each means. */
export interface BombSpec {
  readonly fuseTicks: number;
  readonly range: number;
  readonly owner?: number;
  readonly cause?: number;
  readonly pierces?: boolean;
}

/** Returns the bomb, or NO_ENTITY if the cell already holds one or the world is full. */
export function spawnBomb(world: FuseWorld, cell: number, spec: BombSpec): number {
  const { Position, Fuse } = world.components;
  const bomb = world.cells.hasBomb[cell] ? NO_ENTITY : world.entities.spawn(Position, Fuse);
  if (bomb === NO_ENTITY) return NO_ENTITY;
  placeAt(world, bomb, cell);
  Fuse.ticks[bomb] = spec.fuseTicks;
  Fuse.range[bomb] = spec.range;
  Fuse.owner[bomb] = spec.owner ?? NO_ENTITY;
  Fuse.cause[bomb] = spec.cause ?? 0;
  Fuse.pierces[bomb] = spec.pierces ? 1 : 0;
  occupyCell(world, bomb);
  return bomb;
}

/** NO_ENTITY if the world is full. */
export function spawnCrumble(
  world: World<typeof CRUMBLE_SCHEMA & typeof LIFETIME_SCHEMA>,
  cell: number,
  ticks: number,
): number {
  const { Crumble, Lifetime } = world.components;
  const eid = world.entities.spawn(Crumble, Lifetime);
  if (eid === NO_ENTITY) return NO_ENTITY;
  Crumble.cell[eid] = cell;
  Lifetime.ticks[eid] = ticks;
  return eid;
}
