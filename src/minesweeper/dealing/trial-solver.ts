import { type Random, randomBelow } from '../../core/random.ts';
import type { Board } from '../board.ts';
import { COVERED, Verdict } from '../position.ts';
import { Deducer } from '../rules/deducer.ts';
import { NO_PADDED, WorkQueue } from '../rules/padded-grid.ts';
import { Walls } from './walls.ts';

/** A sparse set of padded indices, with adding, removing and a random draw in constant time. */
class SparseSet {
  readonly items: number[] = [];
  private readonly places: Int32Array;

  constructor(capacity: number) {
    this.places = new Int32Array(capacity);
  }

  get size(): number {
    return this.items.length;
  }

  add(padded: number): void {
    this.places[padded] = this.items.push(padded) - 1;
  }

  remove(padded: number): void {
    const last = this.items[this.items.length - 1];
    this.items[this.places[padded]] = last;
    this.places[last] = this.places[padded];
    this.items.pop();
  }

  /** The first member that passes, starting from a random one, or NO_PADDED. */
  pick(random: Random, passes: (padded: number) => boolean = () => true, mostTries = Infinity): number {
    const { items } = this;
    const first = randomBelow(random, items.length);
    for (let count = 0; count < items.length && count < mostTries; count++) {
      const padded = items[(first + count) % items.length];
      if (passes(padded)) return padded;
    }
    return NO_PADDED;
  }
}

/** Plays a board by logic, opening each cell that it proves safe. The mines can be moved as it goes. */
export class TrialSolver extends Deducer {
  readonly board: Board;
  readonly walls: Walls;
  /** The unknown cells, by what they really hold. */
  readonly hiddenMines: SparseSet;
  readonly hiddenSafe: SparseSet;
  /** Holds every clue that has unknown neighbours once the rules have run, and some that no longer do. */
  readonly stalled: WorkQueue;
  /** Cells settled, including those that were later undone. */
  work = 0;

  constructor(board: Board, click: number) {
    super(board);
    const { width, height, mines } = board;
    this.board = board;
    this.walls = new Walls(this.grid);
    this.hiddenMines = new SparseSet(this.grid.count);
    this.hiddenSafe = new SparseSet(this.grid.count);
    this.stalled = new WorkQueue(this.grid);
    this.load({ width, height, cells: new Int8Array(mines.length).fill(COVERED) });
    for (let cell = 0; cell < mines.length; cell++) {
      const padded = this.grid.toPadded(cell);
      (mines[cell] ? this.hiddenMines : this.hiddenSafe).add(padded);
      this.walls.isSolid[padded] = mines[cell];
      if (mines[cell]) this.addNeed(padded, 1);
    }
    this.settle(this.grid.toPadded(click), Verdict.Safe);
  }

  /** With no mine left to find, the counter says that the rest is safe. */
  get isCleared(): boolean {
    return this.hiddenSafe.size === 0 || this.hiddenMines.size === 0;
  }

  hasMine(padded: number): boolean {
    return this.walls.isSolid[padded] === 1;
  }

  override settle(padded: number, verdict: Verdict, mineClue = NO_PADDED, safeClue = NO_PADDED): void {
    super.settle(padded, verdict, mineClue, safeClue);
    this.work++;
    (verdict === Verdict.Mine ? this.hiddenMines : this.hiddenSafe).remove(padded);
    if (verdict === Verdict.Mine) return;
    this.isClue[padded] = 1;
    this.singles.push(padded);
  }

  protected override compareWithPartners(clue: number): boolean {
    this.stalled.push(clue);
    return super.compareWithPartners(clue);
  }

  /**
   * Adds or removes the mine at an unknown cell. Every earlier deduction stays valid: a rule leaves unknown only
   * the cells that its two numbers share, and a change there alters both numbers alike.
   */
  flip(padded: number): void {
    const hadMine = this.hasMine(padded);
    this.board.mines[this.grid.toCell(padded)] = this.walls.isSolid[padded] = hadMine ? 0 : 1;
    (hadMine ? this.hiddenMines : this.hiddenSafe).remove(padded);
    (hadMine ? this.hiddenSafe : this.hiddenMines).add(padded);
    this.addNeed(padded, hadMine ? -1 : 1);
  }

  /** Undoes every verdict of the last rule that was applied. */
  undoLastRule(): void {
    const { trail, mineClues, safeClues } = this;
    const last = trail[this.settledCount - 1];
    for (
      let padded = last;
      mineClues[padded] === mineClues[last] && safeClues[padded] === safeClues[last];
    ) {
      this.unsettle(padded);
      padded = trail[--this.settledCount - 1];
    }
  }

  private unsettle(padded: number): void {
    const mines = this.hasMine(padded) ? 1 : 0;
    (mines ? this.hiddenMines : this.hiddenSafe).add(padded);
    this.verdicts[padded] = Verdict.Unknown;
    this.isClue[padded] = 0;
    this.unknownCount++;
    this.mineCount -= mines;
    this.addNeed(padded, mines);
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = padded - this.grid.steps[direction];
      this.unknowns[neighbour] |= 1 << direction;
      if (this.isClue[neighbour]) this.stalled.push(neighbour);
    }
  }

  private addNeed(padded: number, mines: number): void {
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = padded + this.grid.steps[direction];
      this.needs[neighbour] += mines;
      if (this.isClue[neighbour]) this.singles.push(neighbour);
    }
  }
}
