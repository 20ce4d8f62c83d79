// The inner loops of the blast system: moving the flames of an arm, and stamping the cells that flames cover.

import { type BitSet, createBitSet, hasBit, lowestBit, setBit } from '../core/bit-set.ts';
import type { World } from '../ecs/world.ts';
import type { BLAST_SCHEMA } from './components.ts';
import { FLAME_BREAKS, type TileWorld } from './tiles.ts';

export type FireWorld = World<typeof BLAST_SCHEMA> & TileWorld;

/**
 * Blasts lie all over the map, and to stamp each flame's cell at once would mostly wait for memory. So the cells
 * are first noted in a small bit set, and then stamped together, in order.
 */
export class Fire {
  /** Holds every cell that burns, and maybe some that no longer do. It spares most look-ups in `burnsUntil`. */
  readonly mayBurn: BitSet;
  /** The highest stamp of any cell in `mayBurn`. */
  private latestUntil = 0;
  private readonly tile: Uint8Array;
  private readonly flameBits: Uint8Array;
  private readonly burnsUntil: Int32Array;
  private readonly burntBy: Uint8Array;
  private readonly scorched: number[];
  /** The cells that are noted, by the cause of the blast. */
  private readonly notedByCause: (BitSet | undefined)[];
  /** The breakable ones among them, in the order that they were reached. Only the first `struckCount` are in use. */
  private readonly struck: number[] = [];
  private struckCount = 0;

  // The blast whose arms are being moved.
  private cause = 0;
  private noted: BitSet;
  private origin = 0;
  private originBits = 0;
  private reach = 0;
  private endsFlame = 0;

  /** It adds to `scorched` each breakable cell that catches fire. */
  constructor(world: FireWorld, scorched: number[]) {
    this.tile = world.cells.tile;
    this.flameBits = world.tiles.flameBits;
    this.burnsUntil = world.cells.burnsUntil;
    this.burntBy = world.cells.burntBy;
    this.scorched = scorched;
    this.noted = createBitSet(this.tile.length);
    this.notedByCause = [this.noted];
    this.mayBurn = createBitSet(this.tile.length);
    const { burnsUntil } = this;
    const { tick } = world.state;
    for (let cell = 0; cell < burnsUntil.length; cell++) {
      if (burnsUntil[cell] <= tick) continue;
      setBit(this.mayBurn, cell);
      this.latestUntil = Math.max(this.latestUntil, burnsUntil[cell]);
    }
  }

  startBlast(origin: number, cause: number, range: number, pierces: number, isFed: boolean): void {
    if (cause !== this.cause) this.setCause(cause);
    this.origin = origin;
    this.originBits = this.flameBits[this.tile[origin]];
    this.reach = range - 1;
    this.endsFlame = 1 << pierces;
    if (!isFed) return;
    if (this.originBits & FLAME_BREAKS) this.struck[this.struckCount++] = origin;
    setBit(this.noted, origin);
  }

  /**
   * Returns the arm with each flame one cell further out. `stride` leads from a cell to the next. After `toEdge`
   * cells the arm goes round the edge of the map, which is `side` cells across that way.
   */
  moveArm(arm: number, stride: number, toEdge: number, side: number): number {
    const { tile, flameBits, noted, reach, endsFlame } = this;
    let moved = 0;
    let cell = this.origin;
    let bits = this.originBits;
    let wrapStep = toEdge;
    for (let step = 0, rest = arm | 0; step < reach && rest !== 0; step++, rest >>= 1) {
      const moves = (rest & 1) === 1 && (bits & endsFlame) === 0;
      if (!moves && rest === 1) break;
      cell += stride;
      if (step === wrapStep) {
        cell -= stride * side;
        wrapStep += side;
      }
      bits = flameBits[tile[cell]];
      if (!moves) continue;
      moved |= 2 << step;
      const word = noted[cell >> 5];
      noted[cell >> 5] = word | (1 << (cell & 31));
      // One test for "breaks, and is newly noted", since the processor can predict neither.
      if ((bits & FLAME_BREAKS & ((~word >> (cell & 31)) << 2)) !== 0) this.struck[this.struckCount++] = cell;
    }
    return moved;
  }

  /** Sets all the noted cells alight until a tick. */
  burnNoted(until: number): void {
    this.forgetBefore(until);
    for (let index = 0; index < this.struckCount; index++) this.burn(this.struck[index], 0, until);
    this.struckCount = 0;
    for (let cause = 0; cause < this.notedByCause.length; cause++) {
      const noted = this.notedByCause[cause];
      if (noted) this.stampAll(noted, 1 << cause, until);
    }
  }

  /** Sets one cell alight at once. */
  burn(cell: number, causeBit: number, until: number): void {
    const { burnsUntil, burntBy, mayBurn } = this;
    this.forgetBefore(until);
    if (hasBit(mayBurn, cell) && burnsUntil[cell] === until) {
      burntBy[cell] |= causeBit;
      return;
    }
    setBit(mayBurn, cell);
    burnsUntil[cell] = until;
    burntBy[cell] = causeBit;
    if (this.flameBits[this.tile[cell]] & FLAME_BREAKS) this.scorched.push(cell);
  }

  /** Empties `mayBurn` at the first flame of a new tick. */
  private forgetBefore(until: number): void {
    if (this.latestUntil >= until) return;
    // On a board of a few words, a call of `fill` would cost more than this loop.
    for (let word = 0; word < this.mayBurn.length; word++) this.mayBurn[word] = 0;
    this.latestUntil = until;
  }

  private setCause(cause: number): void {
    this.cause = cause;
    this.notedByCause[cause] ??= createBitSet(this.tile.length);
    this.noted = this.notedByCause[cause];
  }

  private stampAll(noted: BitSet, causeBit: number, until: number): void {
    const { burnsUntil, burntBy, mayBurn } = this;
    for (let word = 0; word < noted.length; word++) {
      const bits = noted[word];
      if (bits === 0) continue;
      noted[word] = 0;
      const before = mayBurn[word];
      mayBurn[word] = before | bits;
      // Most cells have not caught fire yet in this tick, and need not be read.
      for (let rest = bits & ~before; rest !== 0; rest &= rest - 1) {
        const cell = 32 * word + lowestBit(rest);
        burnsUntil[cell] = until;
        burntBy[cell] = causeBit;
      }
      for (let rest = bits & before; rest !== 0; rest &= rest - 1)
        this.burn(32 * word + lowestBit(rest), causeBit, until);
    }
  }
}
