import { NO_ENTITY } from '../ecs/entities.ts';
import type { World } from '../ecs/world.ts';
import type { EventSink } from '../engine/events.ts';
import { NO_CELL } from '../grid/grid.ts';
import { type BlastWorld, isBurning } from './blast.ts';
import type { ObstacleWorld } from './obstacles.ts';
import { cellOf, placeAt } from './position.ts';

export const FUSE_SCHEMA = {
  /** A bomb, and the seat that laid it. While it is `aloft` it is on no cell, and its fuse waits. */
  components: { Fuse: { ticks: 'u16', range: 'u8', seat: 'u8', pierces: 'u8', aloft: 'u8' } },
} as const;

export type FuseWorld = World<typeof FUSE_SCHEMA> & BlastWorld & ObstacleWorld;

/** The detail of `detonated` is 1 if another blast set the bomb off. */
export type FuseEvent = 'detonated';

/** Returns the bomb, or NO_ENTITY if the cell already holds one or the world is full. */
export function layBomb(world: FuseWorld, cell: number, fuseTicks: number, range: number): number {
  const { Position, Fuse } = world.components;
  const bomb = world.cells.hasBomb[cell] ? NO_ENTITY : world.entities.spawn(Position, Fuse);
  if (bomb === NO_ENTITY) return NO_ENTITY;
  placeAt(world, bomb, cell);
  Fuse.ticks[bomb] = fuseTicks;
  Fuse.range[bomb] = range;
  world.cells.hasBomb[cell] = 1;
  return bomb;
}

/** NO_ENTITY if the cell holds none. */
export function bombAt(world: FuseWorld, cell: number): number {
  const { Fuse } = world.components;
  if (cell === NO_CELL || !world.cells.hasBomb[cell]) return NO_ENTITY;
  for (const bomb of world.entities.inIdOrder(Fuse))
    if (!Fuse.aloft[bomb] && cellOf(world, bomb) === cell) return bomb;
  return NO_ENTITY;
}

/** Runs after blasts spread, so a bomb goes off in the tick that a flame reaches it. */
export function burnFuses(world: FuseWorld, events: EventSink<FuseEvent>): void {
  burnFusesWithDelay(world, events, 0);
}

/** A flame cuts a fuse down to `chainTicks`, so that a chain can be watched link by link. */
export function burnFusesWithDelay(world: FuseWorld, events: EventSink<FuseEvent>, chainTicks: number): void {
  const { Fuse, Blast } = world.components;
  const bombs = world.entities.inIdOrder(Fuse);
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    if (Fuse.aloft[bomb]) continue;
    const cell = cellOf(world, bomb);
    const isChained = isBurning(world, cell);
    Fuse.ticks[bomb] = isChained ? Math.min(chainTicks, Fuse.ticks[bomb] - 1) : Fuse.ticks[bomb] - 1;
    if (Fuse.ticks[bomb] > 0) continue;
    world.entities.add(bomb, Blast);
    Blast.range[bomb] = Fuse.range[bomb];
    Blast.seat[bomb] = Fuse.seat[bomb];
    Blast.pierces[bomb] = Fuse.pierces[bomb];
    world.entities.remove(bomb, Fuse);
    world.cells.hasBomb[cell] = 0;
    events.emit('detonated', bomb, cell, isChained ? 1 : 0);
  }
}
