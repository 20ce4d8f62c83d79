// Deals boards that logic alone can clear, by solving and perturbing. A solver plays a random board. Where it
// stalls, the unknown neighbours of one number are made all safe or all mines, by swapping with unknown cells
// elsewhere, and it goes on. If no swap is possible, it backtracks.
import { type Fault, fault } from '../../core/fault.ts';
import { type Random, randomBelow } from '../../core/random.ts';
import { type Board, type BoardSize, neighboursOf } from '../board.ts';
import { BITS_IN, NO_PADDED } from '../rules/padded-grid.ts';
import { MineSwapper, type Perturbation } from './mine-swapper.ts';
import { TrialSolver } from './trial-solver.ts';
import { dealWithoutWalls } from './walls.ts';

/** How many stalled numbers are compared, to find one that needs few mines moved. */
const NUMBERS_COMPARED = 8;
/** The penalty, in moved mines, for a perturbation that takes the unknown cells further from the board's density. */
const DRIFT_COST = 1.5;
const ATTEMPTS = 8;
/** An attempt may settle this many cells, and a few more for each cell of the board. */
const WORK = { least: 20_000, perCell: 4 };

/** Every cell but those of the first click's opening. */
export function mostNoGuessMines(width: number, height: number): number {
  return width * height - Math.min(3, width) * Math.min(3, height);
}

/** Why `dealNoGuess` will not even try, or undefined if it will. */
export function noGuessRefusal({ width, height, mines }: BoardSize): Fault | undefined {
  const most = mostNoGuessMines(width, height);
  if (mines > most) return fault('setup-many-mines.no-guess', { width, height, most });
  if ((width === 2 || height === 2) && mines % 2 === 1) return fault('setup-odd-mines');
  return undefined;
}

/** Whether filling a number's unknown neighbours might cut safe cells off. */
function wouldWall(solver: TrialSolver, clue: number): boolean {
  const { walls } = solver;
  const safe = solver.grid.around(clue, solver.unknowns[clue]).filter((padded) => !solver.hasMine(padded));
  let divides = false;
  for (const padded of safe) {
    divides ||= walls.wouldDivide(padded);
    walls.isSolid[padded] = 1;
  }
  for (const padded of safe) walls.isSolid[padded] = 0;
  return divides;
}

/** Takes the stalled numbers oldest first, so that pockets are fixed while there are still cells to swap with. */
function choosePerturbation(
  solver: TrialSolver,
  density: number,
  mayFill: boolean,
): Perturbation | undefined {
  const { stalled, hiddenMines, hiddenSafe } = solver;
  const isCrowded = hiddenMines.size > density * solver.unknownCount;
  const seen: number[] = [];
  let best: Perturbation | undefined;
  let leastCost = Infinity;
  while (!best || seen.length < NUMBERS_COMPARED) {
    const clue = stalled.pop();
    if (clue === NO_PADDED) break;
    const cells = BITS_IN[solver.unknowns[clue]];
    if (!solver.isClue[clue] || cells === 0) continue;
    seen.push(clue);
    for (const fills of [false, true]) {
      const moved = fills ? cells - solver.needs[clue] : solver.needs[clue];
      const cost = moved + (fills === isCrowded ? 0 : DRIFT_COST);
      const isPossible = fills ? mayFill && hiddenMines.size >= cells : hiddenSafe.size >= cells;
      if (moved === 0 || !isPossible || cost >= leastCost) continue;
      if (fills && wouldWall(solver, clue)) continue;
      best = { clue, fills };
      leastCost = cost;
    }
  }
  for (const clue of seen) stalled.push(clue);
  solver.work += seen.length >> 2;
  return best;
}

/** Moves mines until the rules clear the board. Returns false if that takes too much work. */
function perturbUntilSolvable(solver: TrialSolver, openingCells: number, random: Random): boolean {
  const cells = solver.board.mines.length;
  const density = solver.hiddenMines.size / Math.max(1, cells - openingCells);
  const swapper = new MineSwapper(solver, random);
  let fewestSafe = Infinity;
  let setbacks = 0;
  while (!solver.applyPairs().isCleared) {
    if (solver.work++ > WORK.least + WORK.perCell * cells) return false;
    let change = choosePerturbation(solver, density, setbacks === 0);
    if (!change) {
      // Mines block the way, or too few cells are left to swap. Each failure to get further backtracks further.
      setbacks = solver.hiddenSafe.size < fewestSafe ? 1 : setbacks + 1;
      fewestSafe = Math.min(fewestSafe, solver.hiddenSafe.size);
      swapper.markHiddenSafeStranded();
      for (
        let steps = 1 + randomBelow(random, setbacks);
        steps > 0 && solver.settledCount > openingCells;
        steps--
      )
        solver.undoLastRule();
      change = choosePerturbation(solver, density, false);
    }
    if (change) swapper.apply(change);
    else scatter(solver, setbacks, random);
  }
  return true;
}

function scatter(solver: TrialSolver, mines: number, random: Random): void {
  for (let count = 0; count < mines; count++) {
    const mine = solver.hiddenMines.pick(random);
    solver.flip(solver.hiddenSafe.pick(random));
    solver.flip(mine);
  }
  solver.work += mines;
}

/**
 * A board with an opening at `click`, which the one- and two-number rules and the mine counter can clear.
 * Undefined if `noGuessRefusal` has a reason, or if the work limit is reached.
 */
export function dealNoGuess(size: BoardSize, click: number, random: Random): Board | undefined {
  if (noGuessRefusal(size) !== undefined) return undefined;
  const opening = [click, ...neighboursOf(size, click)];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const board = dealWithoutWalls(size, opening, random);
    if (!perturbUntilSolvable(new TrialSolver(board, click), opening.length, random)) continue;
    if (new TrialSolver(board, click).applyPairs().isCleared) return board;
  }
  return undefined;
}
