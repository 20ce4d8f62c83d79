import type { Size } from '../../grid/grid.ts';

/** Wide enough to look two cells past any edge. */
const MARGIN = 2;
/** Lies in the margin, so no cell has this index. */
export const NO_PADDED = 0;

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
/** A cell's partners: the cells near enough to share a neighbour with it. */
const PARTNERS = placesWithin(2);

/** For each partner, the mask of a cell's neighbours that are the partner's too. */
export const SHARED_WITH = Uint8Array.from(PARTNERS, (partner) =>
  NEIGHBOURS.reduce((mask, { dx, dy }, direction) => {
    const distance = Math.max(Math.abs(dx - partner.dx), Math.abs(dy - partner.dy));
    return distance === 1 ? mask | (1 << direction) : mask;
  }, 0),
);

/**
 * Indexes a board with a margin round it, so that a step to a neighbour needs no bounds check. In this folder and
 * its users, `padded` is such an index, and `cell` is the plain `y * width + x`.
 */
export class PaddedGrid implements Size {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly count: number;
  /** What to add to a padded index to reach each neighbour, and each partner. */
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

  toPadded(cell: number): number {
    return cell + ((cell / this.width) | 0) * MARGIN + MARGIN * this.stride + MARGIN;
  }

  toCell(padded: number): number {
    const inner = padded - MARGIN * this.stride - MARGIN;
    return inner - ((inner / this.stride) | 0) * MARGIN;
  }

  /** The neighbours of `padded` that `mask` names. */
  around(padded: number, mask: number): number[] {
    const found: number[] = [];
    for (let rest = mask; rest !== 0; rest &= rest - 1) found.push(padded + this.steps[firstDirection(rest)]);
    return found;
  }
}

/** A first-in, first-out queue of padded indices, as a linked list. One that is already queued keeps its place. */
export class WorkQueue {
  private readonly next: Int32Array;
  private first = NO_PADDED;
  private last = NO_PADDED;

  constructor(grid: PaddedGrid) {
    this.next = new Int32Array(grid.count);
  }

  push(padded: number): void {
    if (this.next[padded] !== NO_PADDED || padded === this.last) return;
    if (this.last === NO_PADDED) this.first = padded;
    else this.next[this.last] = padded;
    this.last = padded;
  }

  /** NO_PADDED when it is empty. */
  pop(): number {
    const padded = this.first;
    this.first = this.next[padded];
    this.next[padded] = NO_PADDED;
    if (padded === this.last) this.last = NO_PADDED;
    return padded;
  }

  clear(): void {
    while (this.first !== NO_PADDED) this.pop();
  }
}
