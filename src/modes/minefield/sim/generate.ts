import { InputError } from '../../../core/input-error.ts';
import { type Random, randomBelow, seedRandom } from '../../../core/random.ts';
import { createWorld } from '../../../ecs/world.ts';
import { dayOf } from '../../../engine/daily.ts';
import type { LevelPicture } from '../../../engine/mode.ts';
import { NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { type Board, countsOf, MAX_SIDE, neighboursOf } from '../../../minesweeper/board.ts';
import { rowsOf } from '../../../minesweeper/board-files.ts';
import { dealNoGuess, noGuessRefusal } from '../../../minesweeper/dealing/no-guess.ts';
import { TrialSolver } from '../../../minesweeper/dealing/trial-solver.ts';
import { dealUniform } from '../../../minesweeper/dealing/uniform.ts';
import { COVERED } from '../../../minesweeper/position.ts';
import type { MinefieldRules } from './rules.ts';
import { boardOf, MINEFIELD_SCHEMA, type MinefieldWorld, Phase } from './world.ts';

const START = '@';
/** How many of a board's openings are tried, in search of one from which it needs no guess. */
const OPENINGS_TRIED = 24;

interface FixedBoard {
  readonly board: Board;
  readonly start: number;
}

/** Undefined if no board that keeps the rules' promise was found. */
export function deal(rules: MinefieldRules, click: number, random: Random): Board | undefined {
  return (rules.neverGuess ? dealNoGuess : dealUniform)(rules, click, random);
}

function checkSize(rules: MinefieldRules): void {
  const { width, height, mines, neverGuess } = rules;
  const refusal = neverGuess ? noGuessRefusal(rules) : undefined;
  if (refusal) throw new InputError(refusal);
  if (mines >= width * height)
    throw new InputError(`too many mines: a ${width}×${height} board holds at most ${width * height - 1}`);
}

/** A board that does not depend on the first click, so that everyone with the seed gets the same. */
function dealFixed(rules: MinefieldRules, random: Random): FixedBoard {
  const start = randomBelow(random, rules.width * rules.height);
  const board = deal(rules, start, random);
  if (!board) throw new InputError(`no no-guess board with ${rules.mines} mines was found; try fewer`);
  return { board, start };
}

function clears(board: Board, start: number): boolean {
  return new TrialSolver(board, start).applyPairs().isCleared;
}

/** One cell of each opening, the largest first. */
function openingsOf(board: Board): number[] {
  const counts = countsOf(board);
  const isDone = board.mines.map((mine, cell) => Number(mine === 1 || counts[cell] > 0));
  const openings: number[][] = [];
  for (let first = 0; first < isDone.length; first++) {
    if (isDone[first]) continue;
    const zeros = [first];
    isDone[first] = 1;
    for (const zero of zeros) {
      for (const next of neighboursOf(board, zero)) {
        if (!isDone[next]) zeros.push(next);
        isDone[next] = 1;
      }
    }
    openings.push(zeros);
  }
  return openings.sort((a, b) => b.length - a.length).map((zeros) => zeros[zeros.length >> 1]);
}

export function readLevel(picture: LevelPicture): FixedBoard {
  const { rows } = picture;
  const [width, height] = [rows[0].length, rows.length];
  if (Math.max(width, height) > MAX_SIDE)
    throw picture.error(`the board is ${width}×${height}; the most is ${MAX_SIDE}×${MAX_SIDE}`);
  const symbols = rows.join('');
  const refuseAt = (cell: number, cause: string): InputError =>
    picture.error(cause, cell % width, (cell / width) | 0);
  const strange = symbols.search(/[^*.@]/);
  if (strange >= 0) throw refuseAt(strange, `a board is made of * and ., with ${START} for the first click`);
  const marked = symbols.indexOf(START);
  if (marked !== symbols.lastIndexOf(START))
    throw refuseAt(symbols.lastIndexOf(START), 'there is a second start');
  if (!/[.@]/.test(symbols)) throw picture.error('every cell is a mine, so there is nothing to open');

  const board = { width, height, mines: Uint8Array.from(symbols, (symbol) => Number(symbol === '*')) };
  if (marked >= 0) return { board, start: marked };
  const openings = openingsOf(board).slice(0, OPENINGS_TRIED);
  return {
    board,
    start: openings.find((cell) => clears(board, cell)) ?? openings[0] ?? symbols.indexOf('.'),
  };
}

export function generate(asked: MinefieldRules, seed: string, picture?: LevelPicture): MinefieldWorld {
  const level = picture && readLevel(picture);
  const rules = level
    ? { ...asked, ...level.board, mines: level.board.mines.reduce((sum, mine) => sum + mine, 0) }
    : asked;
  if (!level) checkSize(rules);
  const world = Object.assign(createWorld(MINEFIELD_SCHEMA, { ...rules, entities: 0 }), { rules });
  seedRandom(world.random, seed);
  world.cells.shown.fill(COVERED);
  world.state.safeLeft = rules.width * rules.height - rules.mines;
  world.state.startCell = NO_CELL;
  const fixed = level ?? (dayOf(seed) ? dealFixed(rules, world.random) : undefined);
  if (fixed) {
    world.secretCells.mine.set(fixed.board.mines);
    world.state.startCell = fixed.start;
    world.state.isProved = Number(clears(fixed.board, fixed.start));
  }
  return world;
}

export function isDealt({ state }: MinefieldWorld): boolean {
  return state.phase !== Phase.ready || state.startCell !== NO_CELL;
}

/** A level has no first click to wait for, so it is dealt as a daily board is. */
export function drawLevel(world: MinefieldWorld): string[] {
  const { board, start } = isDealt(world)
    ? { board: boardOf(world), start: world.state.startCell }
    : dealFixed(world.rules, world.random.slice());
  return rowsOf(board).map((row, y) =>
    start !== NO_CELL && y === yOf(board, start) ? [...row].with(xOf(board, start), START).join('') : row,
  );
}
