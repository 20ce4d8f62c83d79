// No number can speak of a safe cell that mines wall in. Safe cells touch by corners too, so a wall is a loop
// of mines that touch by sides. The edge of the board counts as one long mine.
import { type Random, randomBelow } from '../core/random.ts';
import type { Board, BoardSize } from './board.ts';
import { BITS_IN, firstDirection, NO_SPOT, Spots } from './spots.ts';

/** The directions clockwise from north, so that each side is followed by a corner. */
const RING = [1, 2, 4, 7, 6, 5, 3, 0];

/** For a mask of solid neighbours, one side from each unbroken run of them round the cell. */
const RUNS_IN = Uint8Array.from({ length: 256 }, (_, mask) => {
  const isSolid = (place: number): boolean => ((mask >> RING[(place + 8) % 8]) & 1) === 1;
  const starts = [0, 2, 4, 6].filter((side) => isSolid(side) && !(isSolid(side - 1) && isSolid(side - 2)));
  return starts.reduce((runs, side) => runs | (1 << RING[side]), 0);
});
const SIDES = [1, 3, 4, 6];

/** The mines of a board, and its margin, by spot. */
export class Walls {
  readonly isSolid: Uint8Array;
  private readonly spots: Spots;

  constructor(spots: Spots) {
    this.spots = spots;
    this.isSolid = new Uint8Array(spots.count).fill(1);
    for (let y = 0; y < spots.height; y++) {
      const first = spots.spotOf(y * spots.width);
      this.isSolid.fill(0, first, first + spots.width);
    }
  }

  solidAround(spot: number): number {
    let mask = 0;
    for (let direction = 0; direction < 8; direction++) {
      mask |= this.isSolid[spot + this.spots.steps[direction]] << direction;
    }
    return mask;
  }

  /** Whether a mine here would part the safe cells round it. They may still be joined a longer way. */
  wouldDivide(spot: number): boolean {
    return BITS_IN[RUNS_IN[this.solidAround(spot)]] > 1;
  }
}

/** Deals at random outside `spared`, but passes over any cell where a mine would close a wall. */
export function dealWithoutWalls(size: BoardSize, spared: readonly number[], random: Random): Board {
  const { width, height } = size;
  const mines = new Uint8Array(width * height);
  const spots = new Spots(size);
  const walls = new Walls(spots);
  // A forest of the mines that touch by sides. The margin starts as one tree.
  const parents = new Int32Array(spots.count).fill(NO_SPOT);
  const rootOf = (spot: number): number => {
    let root = spot;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  };
  const closesWall = (spot: number): boolean => {
    const runs = RUNS_IN[walls.solidAround(spot)];
    if (BITS_IN[runs] < 2) return false;
    const roots: number[] = [];
    for (let rest = runs; rest !== 0; rest &= rest - 1)
      roots.push(rootOf(spot + spots.steps[firstDirection(rest)]));
    return roots.some((root, index) => roots.indexOf(root) < index);
  };

  const free: number[] = [];
  for (let cell = 0; cell < mines.length; cell++) if (!spared.includes(cell)) free.push(cell);
  // The safe cells always have a loose end, so the draws come to one in time.
  for (let minesLeft = size.mines; minesLeft > 0; ) {
    const index = randomBelow(random, free.length);
    const spot = spots.spotOf(free[index]);
    if (closesWall(spot)) continue;
    mines[free[index]] = walls.isSolid[spot] = 1;
    minesLeft--;
    free[index] = free[free.length - 1];
    free.pop();
    parents[spot] = spot;
    for (const side of SIDES) {
      if (walls.isSolid[spot + spots.steps[side]]) parents[rootOf(spot)] = rootOf(spot + spots.steps[side]);
    }
  }
  return { width, height, mines };
}
