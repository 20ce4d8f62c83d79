// A safe cell that mines enclose can never be deduced, so a no-guess board must have no closed wall. Safe cells
// connect through corners too, so a wall is a loop of mines that touch by their sides. The board's edge counts as
// mines.
import { type Random, randomBelow } from '../../core/random.ts';
import type { Board, BoardSize } from '../board.ts';
import { BITS_IN, firstDirection, NO_PADDED, PaddedGrid } from '../rules/padded-grid.ts';

/** The directions clockwise from north, so that each side is followed by a corner. */
const RING = [1, 2, 4, 7, 6, 5, 3, 0];

/** For a mask of solid neighbours, one side from each unbroken run of them round the cell. */
const RUNS_IN = Uint8Array.from({ length: 256 }, (_, mask) => {
  const isSolid = (place: number): boolean => ((mask >> RING[(place + 8) % 8]) & 1) === 1;
  const starts = [0, 2, 4, 6].filter((side) => isSolid(side) && !(isSolid(side - 1) && isSolid(side - 2)));
  return starts.reduce((runs, side) => runs | (1 << RING[side]), 0);
});
const SIDES = [1, 3, 4, 6];

/** Which cells are solid, by padded index: the mines, and the margin. */
export class Walls {
  readonly isSolid: Uint8Array;
  private readonly grid: PaddedGrid;

  constructor(grid: PaddedGrid) {
    this.grid = grid;
    this.isSolid = new Uint8Array(grid.count).fill(1);
    for (let y = 0; y < grid.height; y++) {
      const first = grid.toPadded(y * grid.width);
      this.isSolid.fill(0, first, first + grid.width);
    }
  }

  solidAround(padded: number): number {
    let mask = 0;
    for (let direction = 0; direction < 8; direction++) {
      mask |= this.isSolid[padded + this.grid.steps[direction]] << direction;
    }
    return mask;
  }

  /** Whether a mine here would separate the safe cells round it. They may still be joined by a longer way. */
  wouldDivide(padded: number): boolean {
    return BITS_IN[RUNS_IN[this.solidAround(padded)]] > 1;
  }
}

/** Deals at random outside `spared`, but passes over any cell where a mine would close a wall. */
export function dealWithoutWalls(size: BoardSize, spared: readonly number[], random: Random): Board {
  const { width, height } = size;
  const mines = new Uint8Array(width * height);
  const grid = new PaddedGrid(size);
  const walls = new Walls(grid);
  // Union-find over the mines that touch by their sides. The margin starts as one set.
  const parents = new Int32Array(grid.count).fill(NO_PADDED);
  const rootOf = (padded: number): number => {
    let root = padded;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  };
  const closesWall = (padded: number): boolean => {
    const runs = RUNS_IN[walls.solidAround(padded)];
    if (BITS_IN[runs] < 2) return false;
    const roots: number[] = [];
    for (let rest = runs; rest !== 0; rest &= rest - 1)
      roots.push(rootOf(padded + grid.steps[firstDirection(rest)]));
    return roots.some((root, index) => roots.indexOf(root) < index);
  };

  const free: number[] = [];
  for (let cell = 0; cell < mines.length; cell++) if (!spared.includes(cell)) free.push(cell);
  // Some safe cell can always take a mine without closing a wall, so this loop ends.
  for (let minesLeft = size.mines; minesLeft > 0; ) {
    const index = randomBelow(random, free.length);
    const padded = grid.toPadded(free[index]);
    if (closesWall(padded)) continue;
    mines[free[index]] = walls.isSolid[padded] = 1;
    minesLeft--;
    free[index] = free[free.length - 1];
    free.pop();
    parents[padded] = padded;
    for (const side of SIDES) {
      if (walls.isSolid[padded + grid.steps[side]])
        parents[rootOf(padded)] = rootOf(padded + grid.steps[side]);
    }
  }
  return { width, height, mines };
}
