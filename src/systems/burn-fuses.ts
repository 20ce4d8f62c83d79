// The fuse system. It counts bombs down, and turns each into a blast by swapping its Fuse for a Blast.

import { hasBit } from '../core/bit-set.ts';
import { defineQuery, Not } from '../ecs/query.ts';
import type { World } from '../ecs/world.ts';
import type { EventSink } from '../engine/events.ts';
import type { FUSE_SCHEMA } from './components.ts';
import type { ObstacleWorld } from './obstacles.ts';
import { cellAtPoint } from './position.ts';
import { type BlastWorld, fireOf, isBurning } from './spread-blasts.ts';

export type FuseWorld = World<typeof FUSE_SCHEMA> & BlastWorld & ObstacleWorld;
type BombComponents = FuseWorld['components'];

/** The detail of `detonated` is 1 if another blast set the bomb off. */
export type FuseEvent = 'detonated';

export const burningBombs = defineQuery(({ Position, Fuse, Aloft }: BombComponents) => [
  Position,
  Fuse,
  Not(Aloft),
]);

/** Runs after blasts spread, so a bomb goes off in the tick that a flame reaches it. */
export function burnFuses(world: FuseWorld, events: EventSink<FuseEvent>): void {
  burnFusesWithDelay(world, events, 0, 0);
}

/**
 * A flame cuts a fuse down to `chainTicks`, so that a chain can be watched link by link. It also sets the bits of
 * `chainCause` in the bomb's cause.
 */
export function burnFusesWithDelay(
  world: FuseWorld,
  events: EventSink<FuseEvent>,
  chainTicks: number,
  chainCause: number,
): void {
  const bombs = burningBombs(world);
  if (bombs.length === 0) return;
  const { x, y } = world.components.Position;
  const { ticks, cause } = world.components.Fuse;
  const { mayBurn } = fireOf(world);
  const { width } = world;
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    const cell = cellAtPoint(width, x[bomb], y[bomb]);
    const isChained = hasBit(mayBurn, cell) && isBurning(world, cell);
    if (isChained) cause[bomb] |= chainCause;
    const ticksLeft = isChained ? Math.min(chainTicks, ticks[bomb] - 1) : ticks[bomb] - 1;
    ticks[bomb] = ticksLeft;
    if (ticksLeft !== 0) continue;
    detonate(world, bomb, cell);
    events.emit('detonated', bomb, cell, isChained ? 1 : 0);
  }
}

function detonate(world: FuseWorld, bomb: number, cell: number): void {
  const { Fuse, Blast } = world.components;
  world.entities.add(bomb, Blast);
  Blast.owner[bomb] = Fuse.owner[bomb];
  Blast.cause[bomb] = Fuse.cause[bomb];
  Blast.pierces[bomb] = Fuse.pierces[bomb];
  Blast.range[bomb] = Fuse.range[bomb];
  world.entities.remove(bomb, Fuse);
  world.cells.hasBomb[cell] = 0;
}
