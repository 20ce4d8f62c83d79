import { type Random, randomBelow } from '../core/random.ts';
import type { Board } from './board.ts';
import { Deducer } from './deducer.ts';
import { COVERED, Verdict } from './position.ts';
import { NO_SPOT, SpotQueue } from './spots.ts';
import { Walls } from './walls.ts';

/** A set of spots from which one can be drawn at random. */
class SpotBag {
  readonly spots: number[] = [];
  private readonly places: Int32Array;

  constructor(spotCount: number) {
    this.places = new Int32Array(spotCount);
  }

  get size(): number {
    return this.spots.length;
  }

  add(spot: number): void {
    this.places[spot] = this.spots.push(spot) - 1;
  }

  remove(spot: number): void {
    const last = this.spots[this.spots.length - 1];
    this.spots[this.places[spot]] = last;
    this.places[last] = this.places[spot];
    this.spots.pop();
  }

  /** The first that passes, going round from a random one, or NO_SPOT. */
  pick(random: Random, passes: (spot: number) => boolean = () => true, mostTries = Infinity): number {
    const { spots } = this;
    const first = randomBelow(random, spots.length);
    for (let count = 0; count < spots.length && count < mostTries; count++) {
      const spot = spots[(first + count) % spots.length];
      if (passes(spot)) return spot;
    }
    return NO_SPOT;
  }
}

/** Plays a board by logic, opening each cell that it proves safe. The mines can be moved as it goes. */
export class Rehearsal extends Deducer {
  readonly board: Board;
  readonly walls: Walls;
  /** The unknown spots, by what they really hold. */
  readonly hiddenMines: SpotBag;
  readonly hiddenSafe: SpotBag;
  /** Holds every clue that has unknown neighbours once the rules have run, and some that no longer do. */
  readonly stalled: SpotQueue;
  /** Spots settled, including those that were later taken back. */
  work = 0;

  constructor(board: Board, click: number) {
    super(board);
    const { width, height, mines } = board;
    this.board = board;
    this.walls = new Walls(this.spots);
    this.hiddenMines = new SpotBag(this.spots.count);
    this.hiddenSafe = new SpotBag(this.spots.count);
    this.stalled = new SpotQueue(this.spots);
    this.load({ width, height, cells: new Int8Array(mines.length).fill(COVERED) });
    for (let cell = 0; cell < mines.length; cell++) {
      const spot = this.spots.spotOf(cell);
      (mines[cell] ? this.hiddenMines : this.hiddenSafe).add(spot);
      this.walls.isSolid[spot] = mines[cell];
      if (mines[cell]) this.addNeed(spot, 1);
    }
    this.settle(this.spots.spotOf(click), Verdict.Safe);
  }

  /** With no mine left to find, the counter says that the rest is safe. */
  get isCleared(): boolean {
    return this.hiddenSafe.size === 0 || this.hiddenMines.size === 0;
  }

  hasMine(spot: number): boolean {
    return this.walls.isSolid[spot] === 1;
  }

  override settle(spot: number, verdict: Verdict, full = NO_SPOT, sated = NO_SPOT): void {
    super.settle(spot, verdict, full, sated);
    this.work++;
    (verdict === Verdict.Mine ? this.hiddenMines : this.hiddenSafe).remove(spot);
    if (verdict === Verdict.Mine) return;
    this.isClue[spot] = 1;
    this.singles.push(spot);
  }

  protected override compareWithPartners(clue: number): boolean {
    this.stalled.push(clue);
    return super.compareWithPartners(clue);
  }

  /**
   * Lays or lifts the mine at an unknown spot. No step taken so far is spoilt: a rule leaves unknown only
   * the cells that its two numbers share, and a change there alters both numbers alike.
   */
  flip(spot: number): void {
    const hadMine = this.hasMine(spot);
    this.board.mines[this.spots.cellOf(spot)] = this.walls.isSolid[spot] = hadMine ? 0 : 1;
    (hadMine ? this.hiddenMines : this.hiddenSafe).remove(spot);
    (hadMine ? this.hiddenSafe : this.hiddenMines).add(spot);
    this.addNeed(spot, hadMine ? -1 : 1);
  }

  /** Takes back the last use of a rule, whole. */
  takeBack(): void {
    const { trail, fullClues, satedClues } = this;
    const last = trail[this.settledCount - 1];
    for (let spot = last; fullClues[spot] === fullClues[last] && satedClues[spot] === satedClues[last]; ) {
      this.unsettle(spot);
      spot = trail[--this.settledCount - 1];
    }
  }

  private unsettle(spot: number): void {
    const mines = this.hasMine(spot) ? 1 : 0;
    (mines ? this.hiddenMines : this.hiddenSafe).add(spot);
    this.verdicts[spot] = Verdict.Unknown;
    this.isClue[spot] = 0;
    this.unknownCount++;
    this.mineCount -= mines;
    this.addNeed(spot, mines);
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = spot - this.spots.steps[direction];
      this.unknowns[neighbour] |= 1 << direction;
      if (this.isClue[neighbour]) this.stalled.push(neighbour);
    }
  }

  private addNeed(spot: number, mines: number): void {
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = spot + this.spots.steps[direction];
      this.needs[neighbour] += mines;
      if (this.isClue[neighbour]) this.singles.push(neighbour);
    }
  }
}
