// With few layouts left, the best guess is found exactly: list the layouts by backtracking, then search every
// line of play (expectimax, with memoisation) for the one that wins the most of them.
import { scramble } from '../../core/hash.ts';
import { NO_CELL } from '../../grid/grid.ts';
import { neighboursOf } from '../board.ts';
import type { Position } from '../position.ts';

/**
 * What a cell shows in a layout where it is a mine. A safe cell shows how many of its doubtful neighbours are
 * mines.
 */
const MINE = 9;
const MOST_CELLS = 100;
const MOST_LISTING_STEPS = 400_000;
const MOST_SEARCH_WORK = 6_000_000;

/** For each layout, 1 for each of the `doubtful` cells that is a mine. Undefined if listing takes too long. */
function listLayouts(position: Position, probability: Float64Array, doubtful: number[], mines: number) {
  const { cells } = position;
  const needs = Int8Array.from(cells);
  const rooms = new Int8Array(cells.length);
  const cluesOf = doubtful.map((cell) => neighboursOf(position, cell).filter((other) => cells[other] >= 0));
  for (const clue of cluesOf.flat()) {
    if (rooms[clue]++ === 0)
      needs[clue] -= neighboursOf(position, clue).filter((cell) => probability[cell] === 1).length;
  }
  const layouts: number[][] = [];
  const layout = doubtful.map(() => 0);
  let steps = 0;
  const place = (index: number, minesLeft: number): void => {
    if (minesLeft < 0 || minesLeft > doubtful.length - index || ++steps > MOST_LISTING_STEPS) return;
    if (index === doubtful.length) {
      layouts.push(layout.slice());
      return;
    }
    const clues = cluesOf[index];
    for (const clue of clues) rooms[clue]--;
    for (let mine = 0; mine <= 1; mine++) {
      if (clues.some((clue) => needs[clue] < mine || needs[clue] - mine > rooms[clue])) continue;
      layout[index] = mine;
      for (const clue of clues) needs[clue] -= mine;
      place(index + 1, minesLeft - mine);
      for (const clue of clues) needs[clue] += mine;
    }
    for (const clue of clues) rooms[clue]++;
  };
  place(0, mines);
  return steps > MOST_LISTING_STEPS ? undefined : layouts;
}

interface Option {
  readonly cell: number;
  /** The layouts in which it is safe. */
  readonly survivors: number;
}

class Search {
  work = 0;
  /** `shows[cell][layout]`. */
  private readonly shows: Uint8Array[];
  private readonly winsByGroup = new Map<number, number>();

  constructor(shows: Uint8Array[]) {
    this.shows = shows;
  }

  /** The cell to open when the layout is one of `group`, and how many of them perfect play then wins. */
  best(group: readonly number[], cells: readonly number[]): { cell: number; wins: number } {
    const options = this.informativeCells(group, cells);
    const informative = options.map(({ cell }) => cell);
    // If no cell can tell the layouts apart, any play wins just one of them.
    let best = { cell: NO_CELL, wins: 1 };
    for (const { cell, survivors } of options) {
      if (survivors <= best.wins || this.work > MOST_SEARCH_WORK) break;
      let wins = survivors;
      for (const part of this.split(group, cell)) {
        wins -= part.length - this.wins(part, informative);
        if (wins <= best.wins) break;
      }
      if (wins > best.wins) best = { cell, wins };
      // A safe cell costs nothing, so no other order can do better.
      if (survivors === group.length) break;
    }
    return best;
  }

  private wins(group: readonly number[], cells: readonly number[]): number {
    if (group.length === 1) return 1;
    let high = 0;
    let low = 0;
    for (const layout of group) {
      high ^= scramble(2 * layout + 1);
      low = (low + scramble(2 * layout + 2)) & 0xfffff;
    }
    const name = high * 0x100000 + low;
    const wins = this.winsByGroup.get(name) ?? this.best(group, cells).wins;
    this.winsByGroup.set(name, wins);
    return wins;
  }

  /** The cells that can show more than one number, safest first. No other is worth a risk, here or deeper. */
  private informativeCells(group: readonly number[], cells: readonly number[]): Option[] {
    const options: Option[] = [];
    for (const cell of cells) {
      const shows = this.shows[cell];
      let numbers = 0;
      let survivors = 0;
      for (const layout of group) {
        if (shows[layout] === MINE) continue;
        numbers |= 1 << shows[layout];
        survivors++;
      }
      if ((numbers & (numbers - 1)) !== 0) options.push({ cell, survivors });
    }
    this.work += (group.length + 12) * cells.length;
    return options.sort((a, b) => b.survivors - a.survivors);
  }

  /** The layouts in which `cell` is safe, by the number that it shows. */
  private split(group: readonly number[], cell: number): number[][] {
    const parts: number[][] = [[], [], [], [], [], [], [], [], [], []];
    for (const layout of group) parts[this.shows[cell][layout]].push(layout);
    this.work += 2 * group.length + 40;
    return parts.filter((part, number) => number !== MINE && part.length > 0);
  }
}

/** The optimal guess. NO_CELL if no guess gives any information, or if the search is too large. */
export function searchEndgame(position: Position, mines: number, probability: Float64Array): number {
  const doubtful: number[] = [];
  let minesLeft = mines;
  for (const [cell, chance] of probability.entries()) {
    if (chance === 1) minesLeft--;
    else if (chance > 0) doubtful.push(cell);
  }
  if (doubtful.length > MOST_CELLS) return NO_CELL;
  // Cells next to numbers go first, so that the backtracking fails early.
  const isInterior = (cell: number): number =>
    +neighboursOf(position, cell).every((other) => position.cells[other] < 0);
  doubtful.sort((a, b) => isInterior(a) - isInterior(b));
  const layouts = listLayouts(position, probability, doubtful, minesLeft);
  if (!layouts) return NO_CELL;
  const shows = doubtful.map((cell, index) => {
    const neighbours = neighboursOf(position, cell)
      .map((other) => doubtful.indexOf(other))
      .filter((other) => other >= 0);
    return Uint8Array.from(
      layouts.map((layout) =>
        layout[index] ? MINE : neighbours.reduce((sum, other) => sum + layout[other], 0),
      ),
    );
  });
  const search = new Search(shows);
  const { cell } = search.best([...layouts.keys()], [...doubtful.keys()]);
  return cell === NO_CELL || search.work > MOST_SEARCH_WORK ? NO_CELL : doubtful[cell];
}
