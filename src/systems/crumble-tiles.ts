// The crumble system. It breaks the tiles that this tick's flames have reached. A broken wall stays solid for as
// long as a blast lasts, which is why one blast breaks only the first wall in its path.

import { NO_ENTITY } from '../ecs/entities.ts';
import { defineQuery } from '../ecs/query.ts';
import type { World } from '../ecs/world.ts';
import type { EventSink } from '../engine/events.ts';
import type { CRUMBLE_SCHEMA } from './components.ts';
import { countDownLifetime, type LifetimeWorld } from './lifetime.ts';
import { spawnCrumble } from './prefabs.ts';
import { type BlastWorld, scorchedOf } from './spread-blasts.ts';
import { kindAt, setTile } from './tiles.ts';

export type CrumbleWorld = World<typeof CRUMBLE_SCHEMA> & LifetimeWorld & BlastWorld;

/** The detail of `scorched` is the tile that was there. */
export type CrumbleEvent = 'scorched';

const ascending = (a: number, b: number): number => a - b;

export const crumblingWalls = defineQuery(({ Crumble, Lifetime }: CrumbleWorld['components']) => [
  Crumble,
  Lifetime,
]);

export function crumbleTiles(world: CrumbleWorld, events: EventSink<CrumbleEvent>): void {
  crumbleTilesWith(world, events, undefined);
}

/** `onScorch` is called for each cell that breaks, in ascending order, before it changes. */
export function crumbleTilesWith<W extends CrumbleWorld>(
  world: W,
  events: EventSink<CrumbleEvent>,
  onScorch: ((world: W, cell: number) => void) | undefined,
): void {
  const walls = crumblingWalls(world);
  for (let index = 0; index < walls.length; index++) {
    const wall = walls[index];
    if (!countDownLifetime(world, wall)) continue;
    finishCrumbling(world, world.components.Crumble.cell[wall]);
    world.entities.despawn(wall);
  }

  const scorched = scorchedOf(world);
  if (scorched.length === 0) return;
  for (const cell of scorched.sort(ascending)) {
    const { blastedInto } = kindAt(world, cell);
    if (!blastedInto) continue;
    onScorch?.(world, cell);
    events.emit('scorched', NO_ENTITY, cell, world.cells.tile[cell]);
    setTile(world, cell, world.tiles.id[blastedInto]);
    if (kindAt(world, cell).crumblesInto) startCrumbling(world, cell);
  }
  scorched.length = 0;
}

function startCrumbling(world: CrumbleWorld, cell: number): void {
  // With no room for a timer, a wall that goes at once is better than one that never goes.
  if (spawnCrumble(world, cell, world.rules.flameTicks) === NO_ENTITY) finishCrumbling(world, cell);
}

function finishCrumbling(world: CrumbleWorld, cell: number): void {
  const { crumblesInto } = kindAt(world, cell);
  const { hidden } = world.secretCells;
  if (crumblesInto) setTile(world, cell, hidden[cell] || world.tiles.id[crumblesInto]);
  hidden[cell] = 0;
}
