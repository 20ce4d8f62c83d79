import { type Random, randomBelow } from '../core/random.ts';
import { type Board, type BoardSize, neighboursOf } from './board.ts';
import { Rehearsal } from './rehearsal.ts';
import { BITS_IN, NO_SPOT } from './spots.ts';
import { type Change, Trader } from './trader.ts';
import { dealWithoutWalls } from './walls.ts';

/** How many stalled numbers are compared, to find one that few moved mines will free. */
const NUMBERS_COMPARED = 8;
/** Counts as this many more moved mines against a change that takes the unknown cells further from the board's density. */
const DRIFT_COST = 1.5;
const ATTEMPTS = 8;
/** An attempt may settle this many cells, and a few more for each cell of the board. */
const WORK = { least: 20_000, perCell: 4 };

/** Every cell but those of the first click's opening. */
export function mostNoGuessMines(width: number, height: number): number {
  return width * height - Math.min(3, width) * Math.min(3, height);
}

/** Why `dealNoGuess` will not even try, or undefined if it will. */
export function noGuessRefusal({ width, height, mines }: BoardSize): string | undefined {
  const most = mostNoGuessMines(width, height);
  if (mines > most)
    return `too many mines: a no-guess ${width}×${height} board holds at most ${most}, so that the first click has an opening`;
  if ((width === 2 || height === 2) && mines % 2 === 1)
    return 'a no-guess board with a side of 2 needs an even number of mines, since no number can tell the two cells across it apart';
  return undefined;
}

/** Whether filling a number's unknown neighbours might cut safe cells off. */
function wouldWall(play: Rehearsal, clue: number): boolean {
  const { walls } = play;
  const safe = play.spots.around(clue, play.unknowns[clue]).filter((spot) => !play.hasMine(spot));
  let divides = false;
  for (const spot of safe) {
    divides ||= walls.wouldDivide(spot);
    walls.isSolid[spot] = 1;
  }
  for (const spot of safe) walls.isSolid[spot] = 0;
  return divides;
}

/** Goes round the stalled numbers, oldest first, so that pockets are mended while there are cells to trade with. */
function chooseChange(play: Rehearsal, density: number, mayFill: boolean): Change | undefined {
  const { stalled, hiddenMines, hiddenSafe } = play;
  const isCrowded = hiddenMines.size > density * play.unknownCount;
  const seen: number[] = [];
  let best: Change | undefined;
  let leastCost = Infinity;
  while (!best || seen.length < NUMBERS_COMPARED) {
    const clue = stalled.pop();
    if (clue === NO_SPOT) break;
    const cells = BITS_IN[play.unknowns[clue]];
    if (!play.isClue[clue] || cells === 0) continue;
    seen.push(clue);
    for (const fills of [false, true]) {
      const moved = fills ? cells - play.needs[clue] : play.needs[clue];
      const cost = moved + (fills === isCrowded ? 0 : DRIFT_COST);
      const isPossible = fills ? mayFill && hiddenMines.size >= cells : hiddenSafe.size >= cells;
      if (moved === 0 || !isPossible || cost >= leastCost) continue;
      if (fills && wouldWall(play, clue)) continue;
      best = { clue, fills };
      leastCost = cost;
    }
  }
  for (const clue of seen) stalled.push(clue);
  play.work += seen.length >> 2;
  return best;
}

/** Moves mines until the rules clear the board. Returns false if that takes too much work. */
function mend(play: Rehearsal, openingCells: number, random: Random): boolean {
  const cells = play.board.mines.length;
  const density = play.hiddenMines.size / Math.max(1, cells - openingCells);
  const trader = new Trader(play, random);
  let fewestSafe = Infinity;
  let setbacks = 0;
  while (!play.applyPairs().isCleared) {
    if (play.work++ > WORK.least + WORK.perCell * cells) return false;
    let change = chooseChange(play, density, setbacks === 0);
    if (!change) {
      // Mines wall the way, or too few cells are left to trade. Each failure to get further goes further back.
      setbacks = play.hiddenSafe.size < fewestSafe ? 1 : setbacks + 1;
      fewestSafe = Math.min(fewestSafe, play.hiddenSafe.size);
      trader.writeOffHiddenSafe();
      for (
        let steps = 1 + randomBelow(random, setbacks);
        steps > 0 && play.settledCount > openingCells;
        steps--
      )
        play.takeBack();
      change = chooseChange(play, density, false);
    }
    if (change) trader.make(change);
    else scatter(play, setbacks, random);
  }
  return true;
}

function scatter(play: Rehearsal, mines: number, random: Random): void {
  for (let count = 0; count < mines; count++) {
    const mine = play.hiddenMines.pick(random);
    play.flip(play.hiddenSafe.pick(random));
    play.flip(mine);
  }
  play.work += mines;
}

/**
 * A board with an opening at `click`, from which one number or two at a time, and at last the counter, clear it.
 * Undefined if `noGuessRefusal` has a reason, or if the bounded work runs out.
 */
export function dealNoGuess(size: BoardSize, click: number, random: Random): Board | undefined {
  if (noGuessRefusal(size) !== undefined) return undefined;
  const opening = [click, ...neighboursOf(size, click)];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const board = dealWithoutWalls(size, opening, random);
    if (!mend(new Rehearsal(board, click), opening.length, random)) continue;
    if (new Rehearsal(board, click).applyPairs().isCleared) return board;
  }
  return undefined;
}
