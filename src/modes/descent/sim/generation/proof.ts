import { type Grid, ringOffsets } from '../../../../grid/grid.ts';
import { COVERED, NO_CLUE, Verdict } from '../../../../minesweeper/position.ts';
import { deduceFromPairs, deduceFromSingleNumbers } from '../../../../minesweeper/rules/deducer.ts';
import type { DescentTiles } from '../tables/tiles.ts';
import { MAY_HIDE_MINE } from '../tables/tiles.ts';

/**
 * Plays a floor as a careful miner would, with no bomb and no guess. It reads a number only where it has stood,
 * and judges only the eight cells round that, so it uses nothing that a player would not have seen.
 * The map must have an edge of bedrock.
 */
export class FloorSolver {
  /** 1 for each cell that it has stood on. */
  readonly reached: Uint8Array;
  private readonly tiles: DescentTiles;
  private readonly map: Grid;
  private readonly mines: Uint8Array;
  private readonly clues: Int8Array;
  private readonly verdicts: Uint8Array;
  private readonly ring: readonly number[];
  /** The dirt that it has stood beside and not yet entered. */
  private undecided: number[] = [];

  constructor(tiles: DescentTiles, map: Grid, mines: readonly number[], start: number) {
    const { cells } = map;
    this.tiles = tiles;
    this.map = map;
    this.reached = new Uint8Array(cells.length);
    this.verdicts = new Uint8Array(cells.length);
    this.mines = new Uint8Array(cells.length);
    this.clues = new Int8Array(cells.length);
    this.ring = ringOffsets(map);
    for (const mine of mines) this.mines[mine] = 1;
    for (let cell = 0; cell < cells.length; cell++)
      this.clues[cell] = MAY_HIDE_MINE[cells[cell]] ? COVERED : NO_CLUE;
    this.digFrom([start]);
  }

  /** Goes on by deduction. Until this is called, it has dug only beside cells with no number. */
  solve(deduce = deduceFromSingleNumbers): this {
    const { width, height } = this.map;
    do deduce({ width, height, cells: this.clues }, this.verdicts);
    while (this.digFrom([]));
    return this;
  }

  solveWithPairs(): this {
    return this.solve(deduceFromPairs);
  }

  /** Lets it use the number of every open cell, to show that a place is out of reach whatever a player sees. */
  readEveryNumber(): this {
    const { cells } = this.map;
    for (let cell = 0; cell < cells.length; cell++)
      if (this.tiles.open[cells[cell]]) this.clues[cell] = this.numberAt(cell);
    return this;
  }

  private numberAt(cell: number): number {
    let number = 0;
    for (let side = 0; side < 8; side++) number += this.mines[cell + this.ring[side]];
    return number;
  }

  /** Goes wherever the verdicts so far, and the blanks that it finds, let it. Returns whether that is anywhere. */
  private digFrom(queue: number[]): boolean {
    const { reached, verdicts } = this;
    let hasMoved = false;
    for (;;) {
      for (const cell of this.undecided) if (verdicts[cell] !== Verdict.Unknown) queue.push(cell);
      this.undecided = this.undecided.filter((cell) => verdicts[cell] === Verdict.Unknown);
      if (queue.length === 0) return hasMoved;
      for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
        if (reached[cell]) continue;
        hasMoved = true;
        this.enter(cell, queue);
      }
    }
  }

  private enter(cell: number, queue: number[]): void {
    const { tiles, reached, mines, clues, verdicts, ring } = this;
    const { cells } = this.map;
    if (mines[cell]) {
      mines[cell] = 0;
      for (const step of ring) if (clues[cell + step] > 0) clues[cell + step]--;
    }
    reached[cell] = 1;
    const number = this.numberAt(cell);
    clues[cell] = number;
    if (number === 0) for (let side = 0; side < 8; side++) verdicts[cell + ring[side]] = Verdict.Safe;
    for (let side = 0; side < 4; side++) {
      const next = cell + ring[side];
      // A ring would teleport him, so it is no part of any route.
      if (reached[next] || !tiles.workable[cells[next]] || tiles.ring[cells[next]]) continue;
      (clues[next] === COVERED && verdicts[next] === Verdict.Unknown ? this.undecided : queue).push(next);
    }
  }
}
