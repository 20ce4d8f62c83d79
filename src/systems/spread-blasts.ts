// The blast system. For `flameTicks` a blast feeds a new flame into each of its four arms, and in every tick each
// flame moves one cell outward. A flame enters a wall and ends there; bombs and bodies never stop it. Flames are bits
// of their arm, not entities, and they stamp the cells that they cover for other systems to read with `isBurning`.

import { type BitSet, createBitSet, lowestBit, setBit } from '../core/bit-set.ts';
import { defineQuery } from '../ecs/query.ts';
import { defineCache, type World } from '../ecs/world.ts';
import { DX, DY, type Size, wrappedNeighbour } from '../grid/grid.ts';
import type { BLAST_SCHEMA } from './components.ts';
import { CELL, type PositionWorld } from './position.ts';
import { FLAME_BREAKS, mapOf, type TileWorld } from './tiles.ts';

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
  const { x, y } = world.components.Position;
  const { ageTicks } = world.components.Blast;
  const blasts = spreadingBlasts(world);
  if (blasts.length === 0) return;
  const { flameTicks } = world.rules;
  const fire = fireOf(world);
  fire.until = world.state.tick + 1;
  for (let index = 0; index < blasts.length; index++) {
    const eid = blasts[index];
    const isFed = ageTicks[eid]++ < flameTicks;
    if (!fire.spread(eid, (x[eid] / CELL) | 0, (y[eid] / CELL) | 0, isFed)) world.entities.despawn(eid);
  }
  fire.burnReached();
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
  private readonly flameBits: Uint8Array;
  private readonly tile: Uint8Array;
  private readonly burnsUntil: Int32Array;
  private readonly burntBy: Uint8Array;
  private readonly scorched: number[];
  private readonly size: Size;
  /**
   * By cause, the open cells that flames have reached in this tick. Blasts lie all over the map, so it is quicker to
   * note their cells in these small sets, and then to stamp the large columns in order.
   */
  private readonly reached: (BitSet | undefined)[] = [];

  constructor(world: BlastWorld) {
    this.blast = world.components.Blast;
    this.arms = armsOf(world);
    this.flameBits = world.tiles.flameBits;
    this.tile = world.cells.tile;
    this.burnsUntil = world.cells.burnsUntil;
    this.burntBy = world.cells.burntBy;
    this.scorched = scorchedOf(world);
    this.size = mapOf(world);
  }

  /** Returns whether the blast has any flame left. */
  spread(eid: number, column: number, row: number, isFed: boolean): boolean {
    const { blast, size, tile, flameBits } = this;
    const { width, height } = size;
    const cause = blast.cause[eid];
    this.reached[cause] ??= createBitSet(width * height);
    const reached = this.reached[cause];
    const reach = blast.range[eid] - 1;
    const endsFlame = 1 << blast.pierces[eid];
    // Away from the edges a step is one addition, with no wrapping round to check for.
    const mayWrap = column < reach || row < reach || column + reach >= width || row + reach >= height;
    const origin = row * width + column;
    const originBits = flameBits[tile[origin]];
    if (isFed && originBits & FLAME_BREAKS) this.burn(origin, 1 << cause);
    else if (isFed) setBit(reached, origin);

    let anyFlames = 0;
    for (let direction = 0; direction < 4; direction++) {
      const arms = this.arms[direction];
      const arm = arms[eid] | 0;
      const stride = DX[direction] + DY[direction] * width;
      let moved = isFed ? 1 : 0;
      let cell = origin;
      let bits = originBits;
      for (let step = 0; step < reach && arm >> step !== 0; step++) {
        const moves = (arm >> step) & 1 && !(bits & endsFlame);
        cell = mayWrap ? wrappedNeighbour(size, cell, direction) : cell + stride;
        bits = flameBits[tile[cell]];
        if (!moves) continue;
        moved |= 2 << step;
        if (bits & FLAME_BREAKS) this.burn(cell, 1 << cause);
        else setBit(reached, cell);
      }
      arms[eid] = moved;
      anyFlames |= moved;
    }
    return anyFlames !== 0;
  }

  burnReached(): void {
    for (let cause = 0; cause < this.reached.length; cause++) {
      const reached = this.reached[cause];
      if (!reached) continue;
      for (let word = 0; word < reached.length; word++) {
        for (let rest = reached[word]; rest !== 0; rest &= rest - 1)
          this.stamp(32 * word + lowestBit(rest), 1 << cause);
        reached[word] = 0;
      }
    }
  }

  burn(cell: number, causeBit: number): void {
    if (this.flameBits[this.tile[cell]] & FLAME_BREAKS && this.burnsUntil[cell] !== this.until)
      this.scorched.push(cell);
    this.stamp(cell, causeBit);
  }

  private stamp(cell: number, causeBit: number): void {
    const { burnsUntil, burntBy, until } = this;
    burntBy[cell] = burnsUntil[cell] === until ? burntBy[cell] | causeBit : causeBit;
    burnsUntil[cell] = until;
  }
}
