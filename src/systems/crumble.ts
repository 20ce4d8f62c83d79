import { NO_ENTITY } from '../ecs/entities.ts';
import type { World } from '../ecs/world.ts';
import type { EventSink } from '../engine/events.ts';
import { type BlastWorld, scorchedOf } from './blast.ts';
import { kindAt, setTile } from './tiles.ts';

export const CRUMBLE_SCHEMA = {
  components: { Crumble: { cell: 'i32', ticks: 'u16' } },
  /** The tile that a cell reveals when it has crumbled, in place of the usual one. 0 for none. */
  secretCells: { hidden: 'u8' },
} as const;

export type CrumbleWorld = World<typeof CRUMBLE_SCHEMA> & BlastWorld;

/** The detail of `scorched` is the tile that was there. */
export type CrumbleEvent = 'scorched';

const ascending = (a: number, b: number): number => a - b;

/**
 * Applies this tick's flames to the map. A wall crumbles for as long as a blast lasts, which is why one blast
 * breaks only the first wall in its path. `onScorch` hears of each cell, in ascending order, before it changes.
 */
export function crumbleTiles<W extends CrumbleWorld>(
  world: W,
  events: EventSink<CrumbleEvent>,
  onScorch?: (world: W, cell: number) => void,
): void {
  const { Crumble } = world.components;
  const timers = world.entities.inIdOrder(Crumble);
  for (let index = 0; index < timers.length; index++) {
    const eid = timers[index];
    Crumble.ticks[eid]--;
    if (Crumble.ticks[eid] > 0) continue;
    finishCrumbling(world, Crumble.cell[eid]);
    world.entities.despawn(eid);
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
  const { Crumble } = world.components;
  const eid = world.entities.spawn(Crumble);
  if (eid === NO_ENTITY) {
    // With no room for a timer, a wall that goes at once is better than one that never goes.
    finishCrumbling(world, cell);
    return;
  }
  Crumble.cell[eid] = cell;
  Crumble.ticks[eid] = world.rules.flameTicks;
}

function finishCrumbling(world: CrumbleWorld, cell: number): void {
  const { crumblesInto } = kindAt(world, cell);
  const { hidden } = world.secretCells;
  if (crumblesInto) setTile(world, cell, hidden[cell] || world.tiles.id[crumblesInto]);
  hidden[cell] = 0;
}
