import { defineCache, type World } from '../engine/world.ts';
import { wrappedNeighbour } from '../grid/grid.ts';
import { cellOf, type PositionWorld } from './position.ts';
import type { TileWorld } from './tiles.ts';

export const BLAST_SCHEMA = {
  components: {
    /**
     * A cross of flame. `range` counts the bomb's own cell, and is 32 at most: each arm is a bit set, in which
     * bit k is a flame k cells out.
     */
    Blast: { range: 'u8', ageTicks: 'u16', north: 'u32', east: 'u32', south: 'u32', west: 'u32' },
  },
  /** The first tick at which a cell no longer burns. A stamp saves clearing the map every tick. */
  cells: { burnsUntil: 'i32' },
} as const;

export interface BlastRules {
  /** For how long a blast feeds its arms, and so for how long each cell burns. */
  readonly flameTicks: number;
}

export type BlastWorld = World<typeof BLAST_SCHEMA> &
  TileWorld &
  PositionWorld & { readonly rules: BlastRules };

/** The Blast columns, by direction. */
export const armsOf = defineCache((world: BlastWorld): readonly Uint32Array[] => {
  const { north, east, south, west } = world.components.Blast;
  return [north, east, south, west];
});

/** The breakable cells that flames have reached, until the crumble system takes them in the same tick. */
export const scorchedOf = defineCache((_world: BlastWorld): number[] => []);

export function isBurning(world: BlastWorld, cell: number): boolean {
  return world.cells.burnsUntil[cell] > world.state.tick;
}

/** Every flame moves one cell outward. It enters a solid cell and ends there; bombs and bodies never stop it. */
export function spreadBlasts(world: BlastWorld): void {
  const { Blast } = world.components;
  const arms = armsOf(world);
  for (const eid of world.entities.inIdOrder(Blast)) {
    const origin = cellOf(world, eid);
    const isFed = Blast.ageTicks[eid] < world.rules.flameTicks;
    Blast.ageTicks[eid]++;
    if (isFed) burn(world, origin);
    let anyFlames = 0;
    for (let direction = 0; direction < 4; direction++) {
      const moved = pushFlames(world, arms[direction][eid], origin, direction, Blast.range[eid]);
      arms[direction][eid] = isFed ? moved | 1 : moved;
      anyFlames |= arms[direction][eid];
    }
    if (anyFlames === 0) world.entities.despawn(eid);
  }
}

function pushFlames(
  world: BlastWorld,
  arm: number,
  origin: number,
  direction: number,
  range: number,
): number {
  let moved = 0;
  let cell = origin;
  for (let step = 0; step < range - 1 && arm >>> step !== 0; step++) {
    const next = wrappedNeighbour(world, cell, direction);
    if ((arm >>> step) & 1 && !world.tiles.solid[world.cells.tile[cell]]) {
      moved |= 2 << step;
      burn(world, next);
    }
    cell = next;
  }
  return moved;
}

function burn(world: BlastWorld, cell: number): void {
  if (isBurning(world, cell)) return;
  world.cells.burnsUntil[cell] = world.state.tick + 1;
  if (world.tiles.breakable[world.cells.tile[cell]]) scorchedOf(world).push(cell);
}

/** Calls `visit` for each open cell that a blast from `origin` would burn on the map as it stands. */
export function forEachCellInReach(
  world: TileWorld,
  origin: number,
  range: number,
  visit: (cell: number) => void,
): void {
  visit(origin);
  for (let direction = 0; direction < 4; direction++) {
    let cell = origin;
    for (let step = 1; step < range; step++) {
      cell = wrappedNeighbour(world, cell, direction);
      if (world.tiles.solid[world.cells.tile[cell]]) break;
      visit(cell);
    }
  }
}
