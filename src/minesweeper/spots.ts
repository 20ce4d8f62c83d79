import type { Size } from '../grid/grid.ts';

/** Wide enough to look two cells past any edge. */
const MARGIN = 2;
/** Lies in the margin, so it is never a cell's. */
export const NO_SPOT = 0;

/** How many bits are set in a mask of neighbours. */
export const BITS_IN = Uint8Array.from(
  { length: 256 },
  (_, mask) => mask.toString(2).replaceAll('0', '').length,
);

/** The direction of the lowest bit in a mask of neighbours. */
export function firstDirection(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The places within `reach` of a cell, in row order. That puts opposites at mirrored indices. */
function placesWithin(reach: number): { dx: number; dy: number }[] {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, index) => ({
    dx: (index % side) - reach,
    dy: Math.floor(index / side) - reach,
  })).filter(({ dx, dy }) => dx !== 0 || dy !== 0);
}

export const NEIGHBOURS = placesWithin(1);
/** Where a number must be to share a neighbour with another. */
const PARTNERS = placesWithin(2);

/** For each partner, the mask of a cell's neighbours that are the partner's too. */
export const SHARED_WITH = Uint8Array.from(PARTNERS, (partner) =>
  NEIGHBOURS.reduce((mask, { dx, dy }, direction) => {
    const distance = Math.max(Math.abs(dx - partner.dx), Math.abs(dy - partner.dy));
    return distance === 1 ? mask | (1 << direction) : mask;
  }, 0),
);

/** Numbers the cells of a board with a margin round it, so that no step needs a check for the edge. */
export class Spots implements Size {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly count: number;
  /** What to add to a spot to reach each neighbour, and each partner. */
  readonly steps: readonly number[];
  readonly partnerSteps: readonly number[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    // One row's right margin is the next row's left.
    this.stride = width + MARGIN;
    this.count = this.stride * (height + 2 * MARGIN) + MARGIN;
    this.steps = NEIGHBOURS.map(({ dx, dy }) => dy * this.stride + dx);
    this.partnerSteps = PARTNERS.map(({ dx, dy }) => dy * this.stride + dx);
  }

  spotOf(cell: number): number {
    return cell + ((cell / this.width) | 0) * MARGIN + MARGIN * this.stride + MARGIN;
  }

  cellOf(spot: number): number {
    const inner = spot - MARGIN * this.stride - MARGIN;
    return inner - ((inner / this.stride) | 0) * MARGIN;
  }

  /** The neighbours of `spot` that `mask` names. */
  around(spot: number, mask: number): number[] {
    const spots: number[] = [];
    for (let rest = mask; rest !== 0; rest &= rest - 1) spots.push(spot + this.steps[firstDirection(rest)]);
    return spots;
  }
}

/** First in, first out. A spot that is already waiting keeps its place. */
export class SpotQueue {
  private readonly next: Int32Array;
  private first = NO_SPOT;
  private last = NO_SPOT;

  constructor(spots: Spots) {
    this.next = new Int32Array(spots.count);
  }

  push(spot: number): void {
    if (this.next[spot] !== NO_SPOT || spot === this.last) return;
    if (this.last === NO_SPOT) this.first = spot;
    else this.next[this.last] = spot;
    this.last = spot;
  }

  /** NO_SPOT when it is empty. */
  pop(): number {
    const spot = this.first;
    this.first = this.next[spot];
    this.next[spot] = NO_SPOT;
    if (spot === this.last) this.last = NO_SPOT;
    return spot;
  }

  clear(): void {
    while (this.first !== NO_SPOT) this.pop();
  }
}
