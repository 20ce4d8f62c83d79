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
    Blast: {
      seat: 'u8',
      pierces: 'u8',
      range: 'u8',
      ageTicks: 'u16',
      north: 'u32',
      east: 'u32',
      south: 'u32',
      west: 'u32',
    },
  },
  cells: {
    /** The first tick at which a cell no longer burns. A stamp saves clearing the map every tick. */
    burnsUntil: 'i32',
    /** A bit for each seat whose flames were last on it. */
    burntBy: 'u8',
  },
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

/** Every flame moves one cell outward. It enters a wall and ends there; bombs and bodies never stop it. */
export function spreadBlasts(world: BlastWorld): void {
  const { Blast } = world.components;
  const arms = armsOf(world);
  for (const eid of world.entities.inIdOrder(Blast)) {
    const origin = cellOf(world, eid);
    const isFed = Blast.ageTicks[eid] < world.rules.flameTicks;
    Blast.ageTicks[eid]++;
    if (isFed) burn(world, origin, eid);
    let anyFlames = 0;
    for (let direction = 0; direction < 4; direction++) {
      const moved = pushFlames(world, eid, arms[direction][eid], origin, direction);
      arms[direction][eid] = isFed ? moved | 1 : moved;
      anyFlames |= arms[direction][eid];
    }
    if (anyFlames === 0) world.entities.despawn(eid);
  }
}

function pushFlames(world: BlastWorld, eid: number, arm: number, origin: number, direction: number): number {
  const { Blast } = world.components;
  const endsFlame = world.tiles.endsFlame[Blast.pierces[eid]];
  let moved = 0;
  let cell = origin;
  for (let step = 0; step < Blast.range[eid] - 1 && arm >>> step !== 0; step++) {
    const next = wrappedNeighbour(world, cell, direction);
    if ((arm >>> step) & 1 && !endsFlame[world.cells.tile[cell]]) {
      moved |= 2 << step;
      burn(world, next, eid);
    }
    cell = next;
  }
  return moved;
}

function burn(world: BlastWorld, cell: number, eid: number): void {
  const { burnsUntil, burntBy, tile } = world.cells;
  if (!isBurning(world, cell)) {
    burnsUntil[cell] = world.state.tick + 1;
    burntBy[cell] = 0;
    if (world.tiles.breakable[tile[cell]]) scorchedOf(world).push(cell);
  }
  burntBy[cell] |= 1 << world.components.Blast.seat[eid];
}

/** Calls `visit` for each open cell that a blast from `origin` would burn on the map as it stands. */
export function forEachCellInReach(
  world: TileWorld,
  origin: number,
  range: number,
  pierces: number,
  visit: (cell: number) => void,
): void {
  const { tile } = world.cells;
  visit(origin);
  for (let direction = 0; direction < 4; direction++) {
    let cell = origin;
    for (let step = 1; step < range && !world.tiles.endsFlame[pierces][tile[cell]]; step++) {
      cell = wrappedNeighbour(world, cell, direction);
      if (!world.tiles.solid[tile[cell]]) visit(cell);
    }
  }
}
