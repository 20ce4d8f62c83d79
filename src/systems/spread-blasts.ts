// The blast system. For `flameTicks` a blast feeds a new flame into each of its four arms, and in every tick each
// flame moves one cell outward. A flame enters a wall and ends there; bombs and bodies never stop it. Flames are bits
// of their arm, not entities, and they stamp the cells that they cover for other systems to read with `isBurning`.

import { defineQuery } from '../ecs/query.ts';
import { defineCache, type World } from '../ecs/world.ts';
import { DX, DY, edgeDistance, type Size, wrappedNeighbour } from '../grid/grid.ts';
import type { BLAST_SCHEMA } from './components.ts';
import { cellOf, type PositionWorld } from './position.ts';
import { mapOf, type TileSet, type TileWorld } from './tiles.ts';

export interface BlastRules {
  /** For how long a blast feeds its arms, and so for how long each cell burns. */
  readonly flameTicks: number;
}

export type BlastWorld = World<typeof BLAST_SCHEMA> &
  TileWorld &
  PositionWorld & { readonly rules: BlastRules };

export const spreadingBlasts = defineQuery(({ Position, Blast }: BlastWorld['components']) => [
  Position,
  Blast,
]);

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

export function spreadBlasts(world: BlastWorld): void {
  const { Blast } = world.components;
  const blasts = spreadingBlasts(world);
  if (blasts.length === 0) return;
  const fire = fireOf(world);
  fire.until = world.state.tick + 1;
  for (let index = 0; index < blasts.length; index++) {
    const eid = blasts[index];
    const isFed = Blast.ageTicks[eid] < world.rules.flameTicks;
    Blast.ageTicks[eid]++;
    if (!fire.spread(eid, cellOf(world, eid), isFed)) world.entities.despawn(eid);
  }
}

/** Sets one cell alight for this tick, for a blast that is not a cross. Call it just after `spreadBlasts`. */
export function burnCell(world: BlastWorld, cell: number, cause: number): void {
  fireOf(world).burn(cell, 1 << cause);
}

const fireOf = defineCache((world: BlastWorld) => new Fire(world));

/** Holds the columns that every flame touches, so that the inner loop looks nothing up through the world. */
class Fire {
  /** What `burnsUntil` is stamped with in this tick. */
  until = 0;
  private readonly blast: BlastWorld['components']['Blast'];
  private readonly arms: readonly Uint32Array[];
  private readonly tiles: TileSet;
  private readonly tile: Uint8Array;
  private readonly burnsUntil: Int32Array;
  private readonly burntBy: Uint8Array;
  private readonly scorched: number[];
  private readonly size: Size;

  constructor(world: BlastWorld) {
    this.blast = world.components.Blast;
    this.arms = armsOf(world);
    this.tiles = world.tiles;
    this.tile = world.cells.tile;
    this.burnsUntil = world.cells.burnsUntil;
    this.burntBy = world.cells.burntBy;
    this.scorched = scorchedOf(world);
    this.size = mapOf(world);
  }

  /** Returns whether the blast has any flame left. */
  spread(eid: number, origin: number, isFed: boolean): boolean {
    const { blast, size, tile } = this;
    const causeBit = 1 << blast.cause[eid];
    const reach = blast.range[eid] - 1;
    const endsFlame = this.tiles.endsFlame[blast.pierces[eid]];
    // Away from the edges a step is one addition, with no wrapping round to check for.
    const mayWrap = edgeDistance(size, origin) < reach;
    if (isFed) this.burn(origin, causeBit);

    let anyFlames = 0;
    for (let direction = 0; direction < 4; direction++) {
      const arm = this.arms[direction][eid] | 0;
      const stride = DX[direction] + DY[direction] * size.width;
      let moved = isFed ? 1 : 0;
      let cell = origin;
      for (let step = 0; step < reach && arm >> step !== 0; step++) {
        const next = mayWrap ? wrappedNeighbour(size, cell, direction) : cell + stride;
        if ((arm >> step) & 1 && !endsFlame[tile[cell]]) {
          moved |= 2 << step;
          this.burn(next, causeBit);
        }
        cell = next;
      }
      this.arms[direction][eid] = moved;
      anyFlames |= moved;
    }
    return anyFlames !== 0;
  }

  burn(cell: number, causeBit: number): void {
    if (this.burnsUntil[cell] === this.until) {
      this.burntBy[cell] |= causeBit;
      return;
    }
    this.burnsUntil[cell] = this.until;
    this.burntBy[cell] = causeBit;
    if (this.tiles.breakable[this.tile[cell]]) this.scorched.push(cell);
  }
}
